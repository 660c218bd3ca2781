#include "core/workspace/workspace.h"

#include "core/base/path.h"
#include "core/machine/profile.h"
#include "core/workspace/locate.h"
#include "core/workspace/private.h"

static bool open_target(struct workspace *workspace, struct error *error)
{
	const struct knowledge *knowledge = workspace->knowledge;
	const char *name = workspace->request.target;

	return !name || text_equal(name, "host") ||
	       profile_open(knowledge->context, &knowledge->tables, name, &workspace->given_target,
			    error);
}

static bool locate_request(struct workspace *workspace, struct error *error)
{
	const struct workspace_request *request = &workspace->request;

	if (request->cmake.first)
		return workspace_locate_by_arguments(workspace, error);
	return locate(workspace->arena, &workspace->knowledge->projects,
		      request->has_no_folder ? NULL : text_or(request->path, "."),
		      &workspace->system, &workspace->place, error);
}

static bool find_place(struct workspace *workspace, struct error *error)
{
	struct knowledge *knowledge = workspace->knowledge;
	const struct workspace_request *request = &workspace->request;

	workspace->invocation =
		(struct invocation){ knowledge->context, request->configs, request->rc_files };
	if (!locate_request(workspace, error))
		return false;
	workspace->place.invocation = &workspace->invocation;
	workspace->journal = path_join(workspace->arena, workspace->place.folder, JOURNAL_NAME);
	workspace->recovery = commit_recover(workspace->arena, workspace->journal);
	if (!workspace->system->foresee)
		return (!request->configs.count && !request->rc_files.count) ||
		       fail_at(error, request->path, 0,
			       "--config and --bazelrc are for Bazel, and this is a CMake build");
	knowledge_want_bazel(knowledge);
	if (knowledge->survey)
		workspace->invocation.builder_path = env_which(
			workspace->arena, knowledge->context->env, workspace->system->name);
	return true;
}

bool workspace_want_wheel(struct workspace *workspace, bool wanted, struct error *error)
{
	if (wanted && !workspace->reading->world.project->wheel.count) {
		error_set(error, workspace->request.path, 0,
			  "no wheel command is known for this project");
		return fail_hinting(
			error,
			"--build runs its build, and a project file can add one: see ptconf(5)");
	}
	workspace->request.makes_wheel = workspace->reading->world.makes_wheel = wanted;
	workspace_invalidate(workspace);
	return true;
}

bool workspace_want_rules(struct workspace *workspace, struct error *error)
{
	workspace_invalidate(workspace);
	return knowledge_want_rules(workspace->knowledge, error);
}

void workspace_forget_jobs(struct workspace *workspace)
{
	workspace->request.jobs = workspace->reading->world.jobs = 0;
	workspace_invalidate(workspace);
}

const char *workspace_recovery(const struct workspace *workspace)
{
	return workspace->recovery;
}

const char *workspace_journal(const struct workspace *workspace)
{
	return workspace->journal;
}

bool workspace_open(struct knowledge *knowledge, const struct workspace_request *request,
		    struct workspace **workspace, struct error *error)
{
	struct arena *arena = arena_new();
	struct workspace *new = ARENA_NEW(arena, struct workspace);

	*new = (struct workspace){ .knowledge = knowledge,
				   .arena = arena,
				   .request = *request,
				   .env = knowledge->context->env };
	if (!find_place(new, error) || !open_target(new, error) || !workspace_reload(new, error) ||
	    !workspace_follow_builder(new, error) ||
	    !workspace_want_wheel(new, request->makes_wheel, error) ||
	    !workspace_stage_arguments(new, error)) {
		workspace_close(new);
		return false;
	}
	*workspace = new;
	return true;
}

void workspace_close(struct workspace *workspace)
{
	if (!workspace)
		return;
	workspace_invalidate(workspace);
	if (workspace->reading)
		arena_free(workspace->reading->arena);
	arena_free(workspace->arena);
}

void workspace_invalidate(struct workspace *workspace)
{
	arena_free(workspace->derived);
	workspace->derived = NULL;
	workspace->verdict = NULL;
}

struct inquiry workspace_written(const struct workspace *workspace, struct arena *arena)
{
	const struct reading *reading = workspace->reading;
	struct config config = { .store = &reading->store,
				 .env = workspace->env,
				 .kept = reading->journal.choices };

	return inquiry_new(arena, &reading->world, &config);
}

const struct inquiry *workspace_inquiry(struct workspace *workspace)
{
	struct changes staged = { 0 };

	if (workspace->derived)
		return &workspace->inquiry;
	workspace->derived = arena_new();
	FOR_EACH(const struct stage, stage, workspace->stages)
		FOR_EACH(const struct change, change, stage->changes)
			changes_put(workspace->derived, &staged, *change);

	struct inquiry written = workspace_written(workspace, workspace->derived);

	workspace->inquiry = inquiry_with(&written, staged);
	return &workspace->inquiry;
}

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
