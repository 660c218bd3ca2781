#include "core/run/commands.h"

#include "core/base/path.h"
#include "core/gpu/cuda.h"
#include "core/jobs/jobs.h"
#include "core/jobs/settings.h"
#include "core/project/project.h"
#include "core/toolchain/tools.h"

static void prepend(struct arena *arena, struct command *command, const char *name,
		    const char *folder)
{
	const char *old = env_get(command->env, name);

	command_set_env(arena, command, name, folder);
	if (is_empty(old))
		return;
	command->env =
		env_with(arena, command->env, name, arena_printf(arena, "%s:%s", folder, old));
	command->shown_env =
		env_with(arena, command->shown_env, name, arena_printf(arena, "%s:...", folder));
}

/* Not lib/: in a conda prefix that would bring its libstdc++ along. */
static const char *toolkit_libraries(struct arena *arena, const char *root)
{
	struct strings targets = path_glob(arena, path_join(arena, root, "targets/*/lib"));
	const char *usual = path_join(arena, root, "lib64");

	return targets.count && !path_exists(usual) ? targets.items[0] : usual;
}

/* Scripts in a build find CUDA by PATH or CUDA_HOME, whatever the cache says. Both must agree with
 * it. */
static void point_to_toolkit(const struct inquiry *inquiry, struct command *command)
{
	struct arena *arena = inquiry->arena;
	const struct tool *selected =
		cuda_is_used(inquiry) ? inquiry_tool(inquiry, inquiry->toolchain.nvcc.path) : NULL;
	const char *home = env_get(command->env, "CUDA_HOME");

	if (!selected || !text_equal(selected->kind, "cuda"))
		return;
	if (inquiry_tool(inquiry, "nvcc") == selected &&
	    (!home || inquiry_tool(inquiry, path_join(arena, home, "bin/nvcc")) == selected))
		return;

	const char *bin = path_parent(arena, tool_own_path(selected)),
		   *root = path_parent(arena, bin);

	command_set_env(arena, command, "CUDA_HOME", root);
	if (text_equal(root, "/usr"))
		return;
	prepend(arena, command, "PATH", bin);
	prepend(arena, command, "LD_LIBRARY_PATH", toolkit_libraries(arena, root));
}

static struct command command_in_environment(const struct inquiry *inquiry)
{
	struct changes chosen = config_chosen_env(inquiry->arena, &inquiry->config);
	struct command command = { .env = inquiry->config.env };

	command_set_all_env(inquiry->arena, &command, chosen);

	if (inquiry->config.store->system->capabilities.finds_cuda_by_path)
		point_to_toolkit(inquiry, &command);
	return command;
}

/* The script reads some of them itself, at every build, and would pass on the shell's. */
static void forward_choices(const struct inquiry *inquiry, struct command *command)
{
	const struct config *config = &inquiry->config;
	struct changes chosen = changes_merge(inquiry->arena, config->kept, config->staged),
		       forwarded = { 0 };

	FOR_EACH(const struct change, choice, chosen)
		if (choice->scope == SCOPE_OPTION &&
		    regex_matches(inquiry->world->project->forwards, choice->name))
			PUSH(inquiry->arena, &forwarded,
			     (struct change){ SCOPE_ENV, choice->name,
					      config_option(config, choice->name) });
	command_set_all_env(inquiry->arena, command, forwarded);
}

static struct command command_of_recipe(const struct inquiry *inquiry, const struct recipe *recipe)
{
	const struct store *store = inquiry->config.store;
	struct command command = command_in_environment(inquiry);

	command.argv = templates_fill(inquiry, recipe->argv);
	command.folder =
		recipe->in_source ? store->source : text_or(store->place.start, store->folder);
	if (recipe->in_source)
		forward_choices(inquiry, &command);
	FOR_EACH(const struct change, variable, recipe->env)
		command_set_env(inquiry->arena, &command, variable->name,
				template_fill(inquiry, variable->value, NULL));
	return command;
}

struct command configure_command(const struct inquiry *inquiry)
{
	const struct recipe *route = project_first_configure(inquiry);

	if (route)
		return route->builds ? (struct command){ 0 } : command_of_recipe(inquiry, route);

	struct command command = command_in_environment(inquiry);

	PUSH(inquiry->arena, &command.argv, inquiry_builder(inquiry));
	inquiry->config.store->system->configure(inquiry->arena, &inquiry->config, &command);
	return command;
}

/* Targets from the command line are built the build system's own way, whatever the project. */
static const struct recipe *recipe_for(const struct inquiry *inquiry)
{
	const struct project *project = inquiry->world->project;

	if (inquiry->world->makes_wheel)
		return recipes_choose(inquiry, project->wheel);
	return recipes_choose(inquiry, inquiry->world->targets.count && project->fallback
					       ? project->fallback->build
					       : project->build);
}

bool build_commands(const struct inquiry *inquiry, struct commands *commands, struct error *error)
{
	const struct project *project = inquiry->world->project;
	const struct system *system = inquiry->config.store->system;
	const struct recipe *recipe = recipe_for(inquiry);
	struct command command =
		recipe ? command_of_recipe(inquiry, recipe) : (struct command){ 0 };
	long jobs = jobs_count(inquiry);

	if (!recipe || !command.argv.count)
		return fail(error,
			    "the project file of %s has no %s command for this configuration",
			    project->name, inquiry->world->makes_wheel ? "wheel" : "build");
	FOR_EACH_STRING(name, jobs_mapping(inquiry)->common.env)
		if (jobs > 0)
			command_set_env(inquiry->arena, &command, name,
					arena_printf(inquiry->arena, "%ld", jobs));
	/* Progress is read from Ninja's usual words. */
	command.env = env_with(inquiry->arena, command.env, "NINJA_STATUS", NULL);
	*commands = (struct commands){ 0 };
	if (system->build_file)
		commands->file = system->build_file(inquiry, &command);
	PUSH(inquiry->arena, commands, (struct task){ "build", command });
	command.argv = templates_fill(inquiry, recipe->then);
	command.folder = inquiry->config.store->source;
	if (command.argv.count)
		PUSH(inquiry->arena, commands, (struct task){ "package", command });
	return true;
}
