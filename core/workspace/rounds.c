/* A configure can declare new options. Each round sets those, as part of the same commit. */
#include "core/workspace/follow_up.h"

bool commit_once(struct workspace *workspace, struct arena *arena, const struct plan *plan,
		 const struct observer *observer, struct outcome *outcome, struct error *error)
{
	struct error unreadable;

	if (!commit_run(arena, plan, &workspace->reading->journal, observer, outcome, error))
		return false;
	if (!outcome->rolled_back || plan->undoes)
		workspace->stages.count = workspace->taken_back.count = 0;
	workspace_invalidate(workspace);
	if (!workspace_reload(workspace, &unreadable) && !outcome->failed) {
		outcome->failed = true;
		outcome->failure = unreadable;
	}
	return true;
}

void follow_up_mark_decided(struct follow_up *follow_up, struct changes changes)
{
	FOR_EACH(const struct change, change, changes)
		changes_add(follow_up->arena, &follow_up->decided,
			    change_copy(follow_up->arena, change));
}

bool follow_up_refuses(const struct follow_up *follow_up, const struct scenario *scenario,
		       struct changes changes)
{
	const struct rules *rules = &follow_up->workspace->knowledge->rules;
	struct strings ignored = follow_up->workspace->request.ignored;
	struct scenario trial = scenario_with(scenario, changes);
	struct findings before = rules_check(scenario, rules, ignored),
			after = rules_check(&trial, rules, ignored);
	const struct finding *added =
		follow_up->is_forced ? NULL : findings_added_error(&before, &after);

	for (size_t i = 0; added && i < changes.count; i++) {
		steps_add(follow_up->arena, &follow_up->outcome->steps,
			  step_of_change(follow_up->arena, &scenario->config, &changes.items[i]));
		LAST(follow_up->outcome->steps)->result = (struct step_result){
			.held = NO,
			.why = arena_printf(follow_up->arena,
					    "not written, as it adds an error: %s", added->message)
		};
		follow_up->outcome->later++;
	}
	return added != NULL;
}

/*
 * The journal's pending wishes. After a search the goals are resolved again too, because what it
 * turned on may have declared new options for them.
 */
static struct changes pending_wishes(const struct follow_up *follow_up)
{
	struct changes wishes = { 0 };

	FOR_EACH(const struct change, goal, follow_up->goals)
		if (!goal->implied && follow_up->outcome->reasons.count)
			PUSH(follow_up->arena, &wishes, *goal);
	return changes_merge(follow_up->arena, wishes,
			     follow_up->workspace->reading->journal.pending);
}

static bool stage_pending(struct follow_up *follow_up, struct changes again, struct error *error)
{
	struct workspace *workspace = follow_up->workspace;
	struct resolution resolution = { 0 };
	struct changes changes = { 0 };

	workspace_wait_for_probes(workspace);

	struct scenario scenario = scenario_with(workspace_scenario(workspace), again);

	if (!changes_resolve(&scenario, pending_wishes(follow_up), &resolution, error))
		return false;
	workspace_add_fixes(workspace, &scenario, &resolution);
	FOR_EACH(const struct change, change, resolution.changes)
		if (!changes_find(&follow_up->decided, change->scope, change->name) &&
		    config_differs(&scenario.config, change))
			PUSH(follow_up->arena, &changes, change_copy(follow_up->arena, change));
	follow_up_mark_decided(follow_up, changes);
	if (changes.count && !follow_up_refuses(follow_up, &scenario, changes))
		again = changes_merge(follow_up->arena, again, changes);
	return !again.count || workspace_stage(workspace, again, error);
}

/* Merges the outcome of a later round into that of the whole commit. */
static void merge_outcome(struct arena *arena, struct outcome *whole, const struct outcome *round)
{
	size_t known = whole->steps.count;

	FOR_EACH(const struct step, step, round->steps) {
		struct step *own = steps_find(&whole->steps, &step->change);

		if (!own)
			own = steps_add(arena, &whole->steps, *step);
		else if (!text_equal(own->change.value, step->change.value))
			own->change.value = step->change.value;
		own->result = step->result;
		if (round->rolled_back)
			own->result = (struct step_result){
				.held = NO,
				.why = "configure failed with this change, so it was rolled back"
			};
	}
	whole->later += whole->steps.count - known;
	whole->record = whole->record ? whole->record : round->record;
	whole->written |= round->written;
	whole->failed = round->failed;
	whole->configure_failed = round->configure_failed;
	whole->failure = round->failure;
}

void follow_up_note_configure(struct follow_up *follow_up, const struct plan *plan)
{
	follow_up->untraced = plan->untraced;
	follow_up->has_new_toolchain |=
		plan->rendering.new_toolchain || plan->config.store->awaits_new_toolchain;
	follow_up->are_checks_fresh = plan->rendering.dropped_checks ||
				      plan->rendering.new_toolchain ||
				      !plan->config.store->configured || plan->restores_bytes;
}

/* Returns whether it ran another configure, and that configure succeeded. */
static bool run_round(struct follow_up *follow_up, struct changes changes)
{
	struct outcome *outcome = follow_up->outcome, round;
	struct plan plan;
	bool ok = stage_pending(follow_up, changes, &outcome->failure);

	if (ok && !follow_up->workspace->stages.count)
		return false;
	ok = ok && workspace_plan(follow_up->workspace, follow_up->arena, &plan, &outcome->failure);
	plan.amends = outcome->record;
	plan.goals = follow_up->goals;
	if (ok)
		follow_up_note_configure(follow_up, &plan);
	if (ok && commit_once(follow_up->workspace, follow_up->arena, &plan, follow_up->observer,
			      &round, &outcome->failure))
		merge_outcome(follow_up->arena, outcome, &round);
	else
		outcome->failed = true;
	while (workspace_unstage(follow_up->workspace))
		continue;
	return !outcome->failed;
}

void follow_up_run_rounds(struct follow_up *follow_up, struct changes again)
{
	for (int i = 0; i < MOST_ROUNDS && run_round(follow_up, again); i++)
		again = (struct changes){ 0 };
}

struct configured follow_up_configured(const struct follow_up *follow_up)
{
	workspace_wait_for_probes(follow_up->workspace);
	return (struct configured){ workspace_copy_scenario(follow_up->workspace, follow_up->arena),
				    configure_trace_path(follow_up->arena,
							 follow_up->workspace->journal),
				    follow_up->untraced };
}
