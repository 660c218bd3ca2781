#include "core/run/commands.h"

#include "core/check/jobs.h"
#include "core/check/project.h"

static struct command command_in_environment(const struct inquiry *inquiry)
{
	struct changes chosen = config_chosen_env(inquiry->arena, &inquiry->config);
	struct command command = { .env = inquiry->config.env };

	FOR_EACH(const struct change, variable, chosen)
		command_set_env(inquiry->arena, &command, variable->name, variable->value);
	return command;
}

struct command configure_command(const struct inquiry *inquiry)
{
	struct command command = command_in_environment(inquiry);

	PUSH(inquiry->arena, &command.argv, inquiry_builder(inquiry));
	inquiry->config.store->system->configure(inquiry->arena, &inquiry->config, &command);
	return command;
}

static struct command command_of_recipe(const struct inquiry *inquiry, const struct recipe *recipe)
{
	struct command command = command_in_environment(inquiry);

	command.argv = templates_fill(inquiry, recipe->argv);
	command.folder =
		recipe->in_source ? inquiry->config.store->source : inquiry->config.store->folder;
	FOR_EACH(const struct change, variable, recipe->env)
		command_set_env(inquiry->arena, &command, variable->name,
				template_fill(inquiry, variable->value, NULL));
	return command;
}

bool build_command(const struct inquiry *inquiry, struct command *command, struct error *error)
{
	const struct project *project = inquiry->world->project;
	const struct recipe *recipe = recipes_choose(inquiry, project->build);
	long jobs = jobs_count(inquiry);

	if (recipe)
		*command = command_of_recipe(inquiry, recipe);
	if (!recipe || !command->argv.count)
		return fail(error,
			    "the project file of %s has no build command for this configuration",
			    project->name);
	FOR_EACH_STRING(name, project->mappings[SETTING_JOBS].env)
		if (jobs > 0)
			command_set_env(inquiry->arena, command, name,
					arena_printf(inquiry->arena, "%ld", jobs));
	return true;
}

bool configure_is_ours(const struct inquiry *inquiry, struct error *error)
{
	const struct project *project = inquiry->world->project;
	const struct recipe *recipe = recipes_choose(inquiry, project->first_configure);

	if (inquiry->config.store->configured || !recipe)
		return true;

	struct command command = command_of_recipe(inquiry, recipe);

	error_set(error, inquiry->config.store->folder, 0,
		  "not configured yet, and %s must do that itself", project->title);
	return fail_hinting(error, "run this in %s first: %s", command.folder,
			    command_text(inquiry->arena, &command));
}
