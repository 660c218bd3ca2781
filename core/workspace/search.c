/* Searching on behalf of a workspace: for the goals of a commit, for one fix, and for --why. */
#include "core/workspace/private.h"

struct changes workspace_goals(const struct workspace *workspace, struct arena *arena)
{
	struct changes wishes = workspace->reading->journal.pending;

	if (!workspace->system->capabilities.has_configure_step)
		return (struct changes){ 0 };
	FOR_EACH(const struct stage, stage, workspace->stages)
		wishes = changes_merge(arena, stage->fix_goals,
				       changes_merge(arena, wishes, stage->open));
	return goals_among(arena, wishes);
}

/* The changes to options that the user named explicitly. A search must not alter those. */
struct changes explicit_changes(struct arena *arena, struct changes staged)
{
	struct changes chosen = { 0 };

	FOR_EACH(const struct change, change, staged)
		if (!change->implied)
			changes_add(arena, &chosen, change_copy(arena, change));
	return chosen;
}

struct change goal_of_fix(const struct finding *finding)
{
	return (struct change){ .scope = SCOPE_SETTING,
				.name = finding->search,
				.value = "for the target",
				.implied = true };
}

bool workspace_stage_found(struct workspace *workspace, const struct search *search,
			   struct error *error)
{
	if (!workspace_stage(workspace, search->found, error))
		return false;
	LAST(workspace->stages)->changes_cpu_flags = search->changes_cpu_flags;
	FOR_EACH_STRING(reason, search->reasons)
		PUSH(workspace->arena, &LAST(workspace->stages)->remarks,
		     arena_strdup(workspace->arena, reason));
	return true;
}

static bool search_for_fix(struct workspace *workspace, struct search *search,
			   const struct change *goal, struct error *error)
{
	if (!scratch_configure_baseline(search->scratch, search->base, &search->now, error))
		return false;
	search_meet(search, goal);
	if (search->found.count)
		return workspace_stage_found(workspace, search, error);
	return fail(error, "%s",
		    search->results.count && search->results.items[0].why
			    ? search->results.items[0].why
			    : "no option needs to change; the next configure will fix it");
}

bool workspace_search_fix(struct workspace *workspace, const struct finding *finding,
			  const struct observer *observer, struct error *error)
{
	struct arena *arena = arena_new();
	struct change goal = goal_of_fix(finding);
	struct scenario scenario = workspace_copy_scenario(workspace, arena);
	struct scratch scratch = { observer };
	struct search search = { &scratch, &scenario,
				 .settled = explicit_changes(arena, scenario.config.staged) };
	bool ok = search_for_fix(workspace, &search, &goal, error);

	scratch_close(&scratch);
	arena_free(arena);
	return ok;
}

bool workspace_why(struct workspace *workspace, struct arena *arena, const char *subject,
		   const struct observer *observer, struct why *why, struct error *error)
{
	workspace_wait_for_probes(workspace);

	const struct finding *blocker = workspace_blocker(workspace);
	struct scenario scenario = workspace_copy_scenario(workspace, arena);

	if (blocker && workspace->system->capabilities.has_configure_step)
		return fail(error, "%s", blocker->message);
	return why_explain(&scenario, subject, observer, why, error);
}
