/* Finding choices exactly: by what a configure gives where nobody has made them. */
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
	struct changes unsteady; /* options that differ whatever they are set to, such as a date */
};

/* The same tools, and all that is known to come from outside: a configure may fail without it. */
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

/* A variable that gave an option its value would give it again, and hide the choice. */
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
		return fail_hinting(
			error,
			"that was a scratch configure; without --compare-defaults none is needed");
	return real->system->load(arena, &place, store, error);
}

static bool differs(const struct scenario *scenario, const struct store *scratch,
		    const struct option *option)
{
	const struct store *real = scenario->config.store;
	const struct option *usual = options_find(&scratch->options, option->name);

	if (!usual || !type_is_editable(option->type) || !type_is_editable(usual->type) ||
	    text_ends(option->value, "NOTFOUND"))
		return false;

	struct change back = { .name = option->name,
			       .value =
				       text_replace(scenario->arena, usual->value, scratch->folder,
						    text_or(real->recorded_folder, real->folder)) };

	return config_differs(&scenario->config, &back);
}

/* Returns whether there is a new one. */
static bool take_differences(struct trial *trial, const struct store *scratch)
{
	const struct scenario *scenario = trial->scenario;
	bool any = false;

	FOR_EACH(const struct option, option, scenario->config.store->options) {
		struct change change = { .name = option->name, .value = option->value };

		if (!differs(scenario, scratch, option) ||
		    changes_find(&trial->unsteady, SCOPE_OPTION, option->name) ||
		    changes_find(&trial->given, SCOPE_OPTION, option->name))
			continue;
		if (changes_find(&trial->found, SCOPE_OPTION, option->name)) {
			changes_add(scenario->arena, &trial->unsteady, change);
		} else {
			changes_add(scenario->arena, &trial->found, change);
			any = true;
		}
	}
	trial->found = changes_without(scenario->arena, trial->found, trial->unsteady);
	return any;
}

/* Some projects do not configure with their defaults. The likely choices are then taken on trust.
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
