#include "core/change/script_step.h"

#include "core/base/path.h"
#include "core/project/script.h"
#include "core/run/commands.h"

void script_step_plan(const struct scenario *scenario, struct plan *plan)
{
	const struct script_files *files = scenario->config.store->place.script;

	if (!files)
		return;
	plan->configure = script_command(scenario);
	if (!plan->configure.argv.count)
		return;
	plan->script = (struct script_step){
		.name = files->name,
		.launch = scenario->world->project->script->launch,
		.key = script_key(scenario),
		.is_required = config_store(&scenario->config)->needs_script,
		.is_due = script_cases_hold(scenario, scenario->world->project->script->due),
	};
}

/* A script that builds several wheels prints a command for each, and writes the last one's flags.
 */
static bool record_launch(struct arena *arena, const struct plan *plan, const char *log,
			  struct outcome *outcome)
{
	const struct store *store = plan->config.store;
	struct strings commands =
		regex_capture_all(arena, plan->script.launch, text_or(file_text(arena, log), ""));
	struct image record = { .path = store->place.script->launch };

	if (commands.count)
		record = store->system->record_launch(arena, store->place.script,
						      &outcome->script_file.after, plan->script.key,
						      *LAST(commands));
	return file_ensure(&record, &outcome->failure);
}

bool script_step_run(struct arena *arena, const struct plan *plan, const struct journal *journal,
		     const struct observer *observer, struct outcome *outcome)
{
	const char *path = plan->config.store->place.script->paths.items[0],
		   *log = configure_log_path(arena, journal->folder);
	struct rewrite file;

	outcome->ran_script = true;
	if (!file_read_optional(arena, path, &file.before, &outcome->failure))
		return false;
	if (!process_run(arena, "configure", &plan->configure, log, observer, &outcome->failure)) {
		outcome->configure_failed = !outcome->failure.was_stopped;
		return false;
	}
	if (!file_read_optional(arena, path, &file.after, &outcome->failure))
		return false;
	if (!file.after.size)
		return fail_at(&outcome->failure, path, 0, "%s ended without writing this file",
			       plan->script.name);
	outcome->script_file = file;
	outcome->script_file.before.path = outcome->script_file.after.path =
		arena_strdup(arena, path_within(path, plan->config.store->folder));
	return !plan->script.launch || record_launch(arena, plan, log, outcome);
}

void script_step_qualify(struct arena *arena, const struct plan *plan, const struct store *after,
			 struct outcome *outcome)
{
	if (!plan->script.launch || text_equal(after->launched_with, plan->script.key))
		return;

	const char *why = arena_printf(
		arena, "%s %s, so the flags that it passes to %s are not known", plan->script.name,
		outcome->configured ? "printed no build command" : "has not run",
		after->system->words.title);

	FOR_EACH(struct step, step, outcome->steps)
		if (step->change.scope == SCOPE_OPTION && step->result.held == YES)
			step->result = (struct step_result){ .held = UNKNOWN, .why = why };
}
