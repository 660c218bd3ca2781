#include "core/base/notify.h"
#include "core/base/path.h"
#include "core/check/builder.h"
#include "core/locate.h"
#include "core/machine/profile.h"
#include "core/workspace_private.h"

static bool open_target(struct workspace *workspace, struct error *error)
{
	const struct knowledge *knowledge = workspace->knowledge;
	const char *name = workspace->request.target;

	return !name || text_equal(name, "host") ||
	       profile_open(knowledge->context, &knowledge->tables, name, &workspace->given_target,
			    error);
}

static bool choose_target(const struct workspace *workspace, struct reading *reading,
			  struct error *error)
{
	const char *given = workspace->request.target;

	reading->world.target = reading->world.host;
	if (given && !text_equal(given, "host"))
		reading->world.target = &workspace->given_target;
	if (given || !reading->journal.target_file.bytes)
		return true;
	reading->world.target = &reading->stored_target;
	return profile_parse(reading->arena, reading->world.tables, &reading->journal.target_file,
			     &reading->stored_target, error);
}

/* setup.py takes any cache for a configured one, so until then the choices wait in the journal. */
static bool use_stand_in(const struct workspace *workspace, struct reading *reading,
			 struct error *error)
{
	struct config config = { .store = &reading->store, .env = workspace->env };
	struct place place = workspace->place;

	if (reading->store.configured || path_exists(place.file))
		return true;

	struct inquiry inquiry = inquiry_new(reading->arena, &reading->world, &config);
	const struct recipe *route = project_first_configure(&inquiry);

	if (!route || route->builds)
		return true;
	place.awaited = place.file;
	place.file = journal_stand_in(reading->arena, &reading->journal, &reading->store);
	return workspace->system->load(reading->arena, &place, &reading->store, error);
}

static bool read_files(const struct workspace *workspace, struct reading *reading,
		       struct error *error)
{
	struct knowledge *knowledge = workspace->knowledge;
	struct arena *arena = reading->arena;
	struct world *world = &reading->world;

	if (!workspace->system->load(arena, &workspace->place, &reading->store, error) ||
	    !journal_load(arena, &knowledge->tables.isas, workspace->place.folder,
			  &reading->journal, error))
		return false;
	*world = (struct world){
		.tables = &knowledge->tables,
		.host = &knowledge->host,
		.survey = knowledge->survey,
		.project = projects_recognise(arena, &knowledge->projects, &reading->store),
		.pending = reading->journal.pending,
		.refound = reading->journal.refound,
		.jobs = workspace->request.jobs,
		.targets = workspace->request.targets,
		.makes_wheel = workspace->request.makes_wheel,
	};
	world->project_version = project_version(arena, world->project, &reading->store);
	world->declared = project_declarations(arena, world->project, &reading->store);
	if (knowledge->rules.count)
		project_pick_options(arena, &reading->store, world);
	return choose_target(workspace, reading, error) && use_stand_in(workspace, reading, error);
}

static void stamp_files(struct reading *reading)
{
	FOR_EACH(const struct image, file, reading->store.files)
		strings_add_once(reading->arena, &reading->paths, file->path);
	FOR_EACH(const struct option, flag, reading->store.flags)
		if (flag->file)
			strings_add_once(reading->arena, &reading->paths, flag->file);
	if (reading->store.place.awaited)
		PUSH(reading->arena, &reading->paths, reading->store.place.awaited);
	PUSH(reading->arena, &reading->paths, reading->journal.choices_file.path);
	PUSH(reading->arena, &reading->paths, reading->journal.target_file.path);
	reading->stamp = files_stamp(reading->arena, reading->paths);
}

struct strings workspace_files(const struct workspace *workspace)
{
	return workspace->reading->paths;
}

bool workspace_is_stale(const struct workspace *workspace)
{
	struct arena *scratch = arena_new();
	bool is_stale = !text_equal(files_stamp(scratch, workspace->reading->paths),
				    workspace->reading->stamp);

	arena_free(scratch);
	return is_stale;
}

bool workspace_reload(struct workspace *workspace, struct error *error)
{
	struct arena *arena = arena_new();
	struct reading *reading = ARENA_NEW(arena, struct reading);

	reading->arena = arena;
	if (!read_files(workspace, reading, error)) {
		arena_free(arena);
		return false;
	}
	workspace_invalidate(workspace);
	if (workspace->reading)
		arena_free(workspace->reading->arena);
	workspace->reading = reading;
	stamp_files(reading);

	/* Should the cache be deleted, its source is still known. */
	if (!workspace->place.source)
		workspace->place.source = arena_strdup(workspace->arena, reading->store.source);
	return true;
}

/* What an rc file means depends on Bazel's version, which may take a probe to learn. */
static bool follow_builder(struct workspace *workspace, struct error *error)
{
	if (!workspace->system->foresee)
		return true;

	const char *version = builder_identify(workspace_inquiry(workspace)).version;

	if (text_equal(version, workspace->invocation.builder_version))
		return true;
	workspace->invocation.builder_version = arena_strdup(workspace->arena, version);
	return workspace_reload(workspace, error);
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
	struct reading *reading = workspace->reading;

	if (!workspace->knowledge->rules.count)
		project_pick_options(reading->arena, &reading->store, &reading->world);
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
	    !follow_builder(new, error) ||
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

	FOR_EACH(const struct finding, finding, *verdict)
		workspace_try_fixes(workspace, finding);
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

bool workspace_is_probing(struct workspace *workspace)
{
	const struct survey *survey = workspace->knowledge->survey;

	return !workspace->reading->world.generated || (survey && survey_busy(survey));
}

static bool read_generated(struct workspace *workspace)
{
	struct reading *reading = workspace->reading;

	if (reading->world.generated)
		return false;
	if (workspace->system->generated)
		reading->generated = workspace->system->generated(reading->arena, &reading->store);
	reading->world.generated = &reading->generated;
	workspace_invalidate(workspace);
	return true;
}

/* If the files have become unreadable meanwhile, the old reading stays and a commit refuses it. */
static void take_answers(struct workspace *workspace)
{
	struct error ignored;

	workspace_invalidate(workspace);
	follow_builder(workspace, &ignored);
	read_generated(workspace);
}

bool workspace_probe(struct workspace *workspace, int wait_ms)
{
	if (read_generated(workspace))
		return true;
	if (!workspace_is_probing(workspace) || !survey_step(workspace->knowledge->survey, wait_ms))
		return false;
	take_answers(workspace);
	return true;
}

/* Reaching a verdict may ask new questions, and their answers may raise more. */
void workspace_settle(struct workspace *workspace)
{
	read_generated(workspace);
	workspace_verdict(workspace);
	while (knowledge_wait(workspace->knowledge)) {
		take_answers(workspace);
		workspace_verdict(workspace);
	}
}
