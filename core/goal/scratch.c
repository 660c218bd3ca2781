#include "core/goal/scratch.h"

#include "core/base/path.h"
#include "core/cmake/clone.h"
#include "core/goal/source_files.h"
#include "core/run/commands.h"
#include "core/toolchain/builder.h"
#include "core/trace/file_api.h"

const struct trace *configured_trace(struct configured *configured)
{
	if (configured->trace || configured->untraced)
		return configured->trace;

	struct trace *trace = ARENA_NEW(configured->scenario.arena, struct trace);

	configured->untraced = trace_read(configured->scenario.arena, configured->trace_path,
					  configured->scenario.config.store, trace);
	configured->trace = configured->untraced ? NULL : trace;
	return configured->trace;
}

const char *scratch_limit(struct arena *arena, const struct scratch *scratch)
{
	if (scratch->was_stopped)
		return "the search was stopped";
	if (scratch->is_closed)
		return "the commit reached its limit of configures";
	if (scratch->trials >= MOST_TRIALS)
		return arena_printf(arena, "the search reached its limit of %d trials",
				    MOST_TRIALS);
	if (scratch->spent_ms >= MOST_TRIAL_SECONDS * 1000LL)
		return arena_printf(arena, "the search reached its limit of %d s",
				    MOST_TRIAL_SECONDS);
	return NULL;
}

void scratch_report(const struct scratch *scratch, const char *text)
{
	scratch->observer->progress(scratch->observer->data, text);
}

static void ignore_start(void *data, const char *what, const struct command *command)
{
	(void)data, (void)what, (void)command;
}

static void ignore_output(void *data, const char *bytes, size_t size)
{
	(void)data, (void)bytes, (void)size;
}

static bool keep_going(void *data)
{
	struct scratch *scratch = data;

	scratch->was_stopped |= !scratch->observer->keep_going(scratch->observer->data);
	return !scratch->was_stopped &&
	       scratch->spent_ms + clock_ms() - scratch->started_ms < MOST_TRIAL_SECONDS * 1000LL;
}

static bool write_changes(const struct scenario *copy, struct error *error)
{
	struct rendering rendering = copy->config.store->system->render(copy->arena, &copy->config);

	FOR_EACH_STRING(path, rendering.retire)
		folder_remove(path);
	return file_write_unsynced(rendering.files.items, error);
}

static bool run_configure(struct scratch *scratch, const struct scenario *copy,
			  struct configured *configured, struct error *error)
{
	struct arena *arena = copy->arena;
	const char *folder = copy->config.store->folder;
	struct observer quiet = { scratch, scratch->observer->wake_fd, ignore_start, ignore_output,
				  keep_going };
	struct command command = configure_command(copy);

	configured->trace_path = path_join(arena, folder, "trace.json");
	configured->untraced = trace_request(arena, &copy->config, builder_identify(copy).version,
					     configured->trace_path, &command);
	trace_prepare(arena, configured->trace_path);
	file_api_ask(arena, folder, true);
	scratch->started_ms = clock_ms();

	bool ok = process_run(arena, "a configure in a scratch folder", &command,
			      path_join(arena, folder, "configure.log"), &quiet, error);

	scratch->spent_ms += clock_ms() - scratch->started_ms;
	*error->hint = '\0';
	return ok;
}

static bool read_back(const struct scenario *copy, struct configured *configured,
		      struct error *error)
{
	struct arena *arena = copy->arena;
	const struct system *system = copy->config.store->system;
	struct store *store = ARENA_NEW(arena, struct store);
	struct world *world = ARENA_NEW(arena, struct world);
	struct generated *generated = ARENA_NEW(arena, struct generated);
	struct config config = { .store = store,
				 .env = copy->config.env,
				 .kept = changes_merge(arena, copy->config.kept,
						       copy->config.staged) };

	if (!system->load(arena, &copy->config.store->place, store, error))
		return false;
	*generated =
		system->generated(arena, &config, copy->world->targets, copy->world->sought_flag);
	generated->stale = false;
	*world = *copy->world;
	world->generated = generated;
	world->memos = memos_new(arena);
	world->report = NULL;
	configured->scenario = scenario_new(arena, world, &config);
	return true;
}

bool scratch_configure(struct scratch *scratch, const struct scenario *scenario,
		       struct configured *configured, struct error *error)
{
	struct arena *arena = scenario->arena;
	struct store *clone = ARENA_NEW(arena, struct store);
	struct config config = scenario->config;

	*configured = (struct configured){ 0 };
	if (!scratch->root)
		scratch->root = folder_create_scratch(arena, env_get(config.env, "TMPDIR"), error);
	scratch->folders++;
	if (!scratch->root ||
	    !cmake_clone(arena, config.store,
			 arena_printf(arena, "%s/%d", scratch->root, scratch->folders), clone,
			 error))
		return false;
	config.store = clone;

	struct scenario copy = scenario_new(arena, scenario->world, &config);

	if (!write_changes(&copy, error))
		return false;
	if (run_configure(scratch, &copy, configured, error))
		return read_back(&copy, configured, error);

	/* The trace of a failed configure still shows how far it got. */
	configured->scenario = copy;
	return false;
}

bool scratch_configure_baseline(struct scratch *scratch, const struct scenario *scenario,
				struct configured *configured, struct error *error)
{
	scratch_report(scratch, "configuring a scratch folder");

	bool ok = scratch_configure(scratch, scenario, configured, error);
	const struct trace *trace =
		configured->scenario.world ? configured_trace(configured) : NULL;

	if (trace) {
		struct source_files files = source_files_save(scenario->arena, trace);

		source_files_replace(scenario->arena, &files, trace->store->folder,
				     scenario->config.store->folder);
	}
	return ok;
}

void scratch_close(struct scratch *scratch)
{
	if (scratch->root)
		folder_remove(scratch->root);
	scratch->root = NULL;
}
