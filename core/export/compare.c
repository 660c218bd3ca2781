/* Finds the choices exactly, by comparing the build with a scratch configure that lacks them. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/path.h"
#include "core/export/internal.h"
#include "core/project/project.h"
#include "core/run/commands.h"

enum { MOST_ROUNDS = 5 };

struct trial {
	const struct scenario *scenario;
	const struct observer *observer;
	const char *folder;
	struct changes given; /* what every round starts from */
	struct changes found;
	struct changes unstable; /* options that differ whatever they are set to, such as a date */
};

/*
 * What the scratch configure is given: the same tools, and every option that is known to be set
 * from outside. A configure may fail without them.
 */
static struct changes starting_point(const struct scenario *scenario)
{
	const struct config *config = &scenario->config;
	const struct project *project = scenario->world->project;
	const struct regex *tools =
		regex_compile(scenario->arena,
			      "^CMAKE_(COMMAND|GENERATOR|MAKE_PROGRAM|TOOLCHAIN_FILE|(C|CXX|CUDA|"
			      "CUDA_HOST|Fortran)_COMPILER)$",
			      &(struct error){ 0 });
	struct changes given = { 0 };

	FOR_EACH(const struct option, option, config->store->options)
		if (value_is_found(option->value) &&
		    (regex_matches(tools, option->name) ||
		     (type_is_editable(option->type) &&
		      regex_matches(project->self_set, option->name))))
			PUSH(scenario->arena, &given,
			     (struct change){ .name = option->name,
					      .value = option->value,
					      .type = option->type });
	return changes_merge(scenario->arena, given, choices_recorded(scenario));
}

/*
 * Drops the variables that initialise options. Such a variable would give the scratch configure the
 * same value, and hide the choice.
 */
static struct strings plain_environment(const struct scenario *scenario)
{
	struct strings env = { 0 };

	FOR_EACH_STRING(assignment, scenario->config.env) {
		const char *name =
			arena_copy(scenario->arena, assignment, strcspn(assignment, "="));

		if (!changes_find(&scenario->world->project->seeds, SCOPE_ENV, name) &&
		    !text_equal(name, "LDFLAGS") && !config_option(&scenario->config, name))
			PUSH(scenario->arena, &env, assignment);
	}
	return env;
}

static bool configure_scratch(const struct trial *trial, struct store *store, struct error *error)
{
	struct arena *arena = trial->scenario->arena;
	const struct store *real = trial->scenario->config.store;
	const char *folder = path_join(arena, trial->folder, "build");
	struct place place = { folder, path_join(arena, folder, path_base(real->file)),
			       real->source };

	folder_remove(folder);
	if (!folder_create(folder, error) || !real->system->load(arena, &place, store, error))
		return false;

	struct config config = { .store = store,
				 .env = plain_environment(trial->scenario),
				 .kept = config_chosen_env(arena, &trial->scenario->config),
				 .staged = changes_merge(arena, trial->given, trial->found) };

	FOR_EACH(struct change, change, config.staged)
		change->implied = true;

	struct scenario scratch = scenario_new(arena, trial->scenario->world, &config);
	struct command command = configure_command(&scratch);

	if (!file_write(real->system->render(arena, &config).files.items, error))
		return false;
	if (!process_run(arena, "configure", &command, path_join(arena, folder, "log"),
			 trial->observer, error))
		return fail_hinting(error, "this was the scratch configure for --compare-defaults; "
					   "export without that flag to skip it");
	return real->system->load(arena, &place, store, error);
}

static bool differs(const struct scenario *scenario, const struct store *scratch,
		    const struct option *option)
{
	const struct store *real = scenario->config.store;
	const struct option *in_scratch = options_find(&scratch->options, option->name);

	if (!in_scratch || !type_is_editable(option->type) || !type_is_editable(in_scratch->type) ||
	    text_ends(option->value, "NOTFOUND"))
		return false;

	struct change to_default = { .name = option->name,
				     .value = text_replace(
					     scenario->arena, in_scratch->value, scratch->folder,
					     text_or(real->recorded_folder, real->folder)) };

	return config_differs(&scenario->config, &to_default);
}

/* Records the options that differ from the scratch configure. Returns whether any is new. */
static bool take_differences(struct trial *trial, const struct store *scratch)
{
	const struct scenario *scenario = trial->scenario;
	bool any = false;

	FOR_EACH(const struct option, option, scenario->config.store->options) {
		struct change change = { .name = option->name, .value = option->value };

		if (!differs(scenario, scratch, option) ||
		    changes_find(&trial->unstable, SCOPE_OPTION, option->name) ||
		    changes_find(&trial->given, SCOPE_OPTION, option->name))
			continue;
		if (changes_find(&trial->found, SCOPE_OPTION, option->name)) {
			changes_add(scenario->arena, &trial->unstable, change);
		} else {
			changes_add(scenario->arena, &trial->found, change);
			any = true;
		}
	}
	trial->found = changes_without(scenario->arena, trial->found, trial->unstable);
	return any;
}

/*
 * Some projects fail to configure with their defaults. The configure is then tried again with the
 * guessed choices, which are kept without being verified.
 */
static bool configure_first(struct trial *trial, struct store *scratch, struct error *error)
{
	if (configure_scratch(trial, scratch, error))
		return true;
	trial->found = choices_guessed(trial->scenario, false);
	return trial->found.count && !error->was_stopped &&
	       configure_scratch(trial, scratch, error);
}

static bool compare(struct trial *trial, struct error *error)
{
	struct store scratch;

	if (!configure_first(trial, &scratch, error))
		return false;
	for (int i = 1; take_differences(trial, &scratch) && i < MOST_ROUNDS; i++)
		if (!configure_scratch(trial, &scratch, error))
			return false;
	return true;
}

bool defaults_compare(const struct scenario *scenario, const struct observer *observer,
		      struct changes *found, struct error *error)
{
	const struct store *store = scenario->config.store;

	*found = (struct changes){ 0 };
	if (!store->system->capabilities.has_configure_step || !store->configured)
		return true;
	if (!store->source || !path_is_folder(store->source))
		return fail(error, "--compare-defaults needs the source folder, which is missing");

	const char *folder = folder_create_scratch(scenario->arena,
						   env_get(scenario->config.env, "TMPDIR"), error);

	if (!folder)
		return false;

	struct trial trial = { scenario, observer, folder, starting_point(scenario) };
	bool ok = compare(&trial, error);

	folder_remove(folder);
	*found = trial.found;
	return ok;
}
