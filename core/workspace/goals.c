/* Meets a commit's goals, and reruns the cached checks that its new flags have invalidated. */
#include "core/workspace/follow_up.h"

/*
 * Returns whether it staged any change. Stops early once a change is found for the compiler or for
 * CUDA, because the later goals depend on those.
 */
static bool search_goals(struct follow_up *follow_up, struct scratch *scratch)
{
	struct outcome *outcome = follow_up->outcome;
	struct configured now = follow_up_configured(follow_up);
	struct search search = { scratch, &now.scenario, now, follow_up->chosen };

	FOR_EACH(const struct change, goal, follow_up->goals) {
		search_meet(&search, goal);
		if (search.found.count && text_is_one_of(goal->name, "compiler cuda"))
			break;
	}
	outcome->goals = search.results;
	if (scratch->was_stopped) {
		outcome->failed = outcome->failure.was_stopped = true;
		return fail(&outcome->failure, "the search was stopped");
	}
	if (!search.found.count)
		return false;
	if (follow_up_refuses(follow_up, &now.scenario, search.found)) {
		outcome->goals = goals_check(&now.scenario, follow_up->goals);
		return false;
	}
	FOR_EACH_STRING(reason, search.reasons)
		PUSH(follow_up->arena, &outcome->reasons, reason);
	follow_up_mark_decided(follow_up, search.found);
	follow_up->chosen = changes_merge(follow_up->arena, follow_up->chosen, search.found);
	outcome->failed = !workspace_stage_found(follow_up->workspace, &search, &outcome->failure);
	return !outcome->failed;
}

struct changes follow_up_flags_by_target(const struct follow_up *follow_up)
{
	struct arena *arena = follow_up->arena;
	const struct generated *generated = &follow_up->workspace->reading->generated;
	struct changes flags = { 0 };

	workspace_read_generated(follow_up->workspace);
	FOR_EACH(const struct build_target, target, generated->targets) {
		const struct compile_line *line =
			target_most_common(arena, generated, target, false);

		if (line)
			changes_add(
				arena, &flags,
				(struct change){ .name = arena_strdup(arena, target->name),
						 .value = arena_strdup(arena, line->cpu_flags) });
	}
	return flags;
}

static bool scripts_set_check_flags(const struct follow_up *follow_up)
{
	struct configured now = follow_up_configured(follow_up);
	const struct trace *trace = configured_trace(&now);

	return !trace || scripts_mention(follow_up->arena, trace, CHECK_FLAG_CALLS);
}

/*
 * Stages a rerun of the cached checks if the project's scripts have changed the CPU flags, which
 * shows only after a configure. Returns whether it did.
 */
static bool stage_new_checks(struct follow_up *follow_up)
{
	struct workspace *workspace = follow_up->workspace;
	struct changes flags = follow_up_flags_by_target(follow_up);
	struct config config = workspace_scenario(workspace)->config;

	FOR_EACH(const struct change, now, flags) {
		const struct change *then =
			changes_find(&follow_up->checked_flags, SCOPE_OPTION, now->name);

		config.changes_cpu_flags |= then && !text_equal(then->value, now->value);
	}
	follow_up->checked_flags = flags;
	if (follow_up->are_checks_fresh || !config.changes_cpu_flags ||
	    !workspace->system->render(follow_up->arena, &config).dropped_checks ||
	    !scripts_set_check_flags(follow_up))
		return false;
	PUSH(workspace->arena, &workspace->stages, (struct stage){ .changes_cpu_flags = true });
	return true;
}

/* The goals are checked again after each configure, so the results describe the real folder. */
void follow_up_meet_goals(struct follow_up *follow_up)
{
	struct scratch scratch = { follow_up->observer };

	for (int i = 0; !follow_up->outcome->failed; i++) {
		/* The last round only checks the goals, and runs no trial. */
		scratch.is_closed = i == MOST_ROUNDS;
		if (!search_goals(follow_up, &scratch) &&
		    (follow_up->outcome->failed || i >= MOST_ROUNDS ||
		     !stage_new_checks(follow_up)))
			break;
		follow_up_run_rounds(follow_up, (struct changes){ 0 });
	}
	scratch_close(&scratch);
}
