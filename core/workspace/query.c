/* What the front ends ask of an open build folder. Nothing here changes it. */
#include "core/workspace/private.h"
#include "core/workspace/summary.h"

const struct verdict *workspace_findings(struct workspace *workspace)
{
	const struct inquiry *inquiry = workspace_inquiry(workspace);

	if (!workspace->verdict) {
		workspace->verdict = ARENA_NEW(inquiry->arena, struct verdict);
		*workspace->verdict = verdict_reach_quickly(inquiry, &workspace->knowledge->rules,
							    workspace->request.ignored);
	}
	return workspace->verdict;
}

void workspace_try_fixes(struct workspace *workspace, const struct finding *finding)
{
	struct verdict *verdict = workspace->verdict;

	finding_add_fixes(&workspace->inquiry, &workspace->knowledge->rules,
			  workspace->request.ignored, verdict,
			  &verdict->items[finding - verdict->items]);
}

const struct verdict *workspace_verdict(struct workspace *workspace)
{
	const struct verdict *verdict = workspace_findings(workspace);

	verdict_add_fixes(&workspace->inquiry, &workspace->knowledge->rules,
			  workspace->request.ignored, workspace->verdict);
	return verdict;
}

bool workspace_has_edits(struct workspace *workspace)
{
	const struct config *config = &workspace_inquiry(workspace)->config;

	FOR_EACH(const struct change, change, config->staged)
		if (config_differs(config, change))
			return true;
	return false;
}

bool workspace_awaits_configure(const struct workspace *workspace)
{
	return workspace->reading->journal.awaits_configure;
}

struct changes workspace_edits(struct workspace *workspace, struct arena *arena)
{
	const struct inquiry *inquiry = workspace_inquiry(workspace);
	struct changes edits = { 0 };

	if (workspace->stages.count && workspace->stages.items[0].undoes)
		return edits;
	FOR_EACH(const struct change, change, inquiry->config.staged)
		if (config_differs(&inquiry->config, change))
			PUSH(arena, &edits, *change);
	return edits;
}

/* The trials may have questions of their own for the probes. */
struct candidates workspace_candidates(struct workspace *workspace, struct arena *arena)
{
	struct candidates candidates;

	do {
		workspace_invalidate(workspace);
		workspace_settle(workspace);

		struct inquiry inquiry = workspace_lasting_inquiry(workspace, arena);

		candidates = candidates_try(&inquiry, &workspace->knowledge->rules,
					    workspace->request.ignored);
	} while (knowledge_wait(workspace->knowledge));
	return candidates;
}

struct summary workspace_summary(struct workspace *workspace, struct arena *arena)
{
	struct summary summary;

	/* It may ask who a compiler is. */
	do {
		workspace_settle(workspace);

		struct inquiry inquiry = workspace_lasting_inquiry(workspace, arena);

		summary = summary_make(&inquiry);
	} while (knowledge_wait(workspace->knowledge));
	return summary;
}

const struct finding *workspace_blocker(struct workspace *workspace)
{
	return verdict_blocker(workspace_findings(workspace));
}

/* The screen asks at every frame, so the answers must not pile up in the workspace's arena. */
static struct inquiry inquiry_in(struct workspace *workspace, struct arena *arena)
{
	struct inquiry inquiry = workspace ? *workspace_inquiry(workspace) : (struct inquiry){ 0 };

	inquiry.arena = arena;
	return inquiry;
}

struct evidence_list workspace_evidence(struct workspace *workspace, struct arena *arena,
					const struct rule *rule, const char *subject)
{
	struct inquiry inquiry = inquiry_in(workspace, arena);

	return rule_evidence(&inquiry, rule, subject);
}

enum role workspace_role_of(struct workspace *workspace, struct arena *arena, const char *name)
{
	struct inquiry inquiry = inquiry_in(workspace, arena);

	return candidates_role_of(&inquiry, name);
}

const char *workspace_subject_of(struct workspace *workspace, const struct rule *rule)
{
	FOR_EACH(const struct finding, finding, *workspace_verdict(workspace))
		if (finding->rule == rule)
			return finding->subject;

	struct strings subjects = rule_subjects(workspace_inquiry(workspace), rule).list;

	return subjects.count ? subjects.items[0] : NULL;
}

const char *workspace_describe_setting(struct workspace *workspace, const char *name)
{
	return setting_find(name)->describe(workspace_inquiry(workspace));
}

enum fit workspace_preset_fit(struct workspace *workspace, const struct preset *preset,
			      const char **why)
{
	return preset_fit(workspace_inquiry(workspace), preset, why);
}

bool workspace_project_presets(struct workspace *workspace, struct arena *arena,
			       struct project_presets *presets, struct error *error)
{
	const char *source = workspace->reading->store.source;

	return !source || project_presets_read(arena, source, workspace->knowledge->context->env,
					       presets, error);
}
