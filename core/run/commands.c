#include "core/run/commands.h"

#include "core/base/path.h"
#include "core/gpu/cuda.h"
#include "core/gpu/layout.h"
#include "core/jobs/jobs.h"
#include "core/jobs/settings.h"
#include "core/project/script.h"
#include "core/run/passed_options.h"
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

/* Avoids lib/, which in a conda prefix would also put conda's libstdc++ on the library path. */
static const char *toolkit_libraries(struct arena *arena, const char *root)
{
	struct strings targets = path_glob(arena, path_join(arena, root, "targets/*/lib"));
	const char *usual = path_join(arena, root, "lib64");

	return targets.count && !path_exists(usual) ? targets.items[0] : usual;
}

/*
 * CMake's FindCUDA expects the headers beside bin/nvcc. Under a conda toolkit's root it finds them,
 * but also a link to nvcc that does not work, so it is told both. Makefiles such as NCCL's link
 * from lib64/, which conda lacks.
 */
static void point_to_root(struct arena *arena, const char *nvcc, struct command *command)
{
	struct layout layout = layout_of(arena, nvcc);

	if (!layout_is_split(layout))
		return;
	command_set_env(arena, command, "CUDA_TOOLKIT_ROOT", layout.root);
	command_set_env(arena, command, "CUDA_NVCC_EXECUTABLE", nvcc);
	prepend(arena, command, "LIBRARY_PATH", path_join(arena, layout.root, "lib"));
}

/*
 * Scripts in a build find CUDA through PATH or CUDA_HOME, whatever the cache says, so both
 * variables must lead to the toolkit that the cache selects.
 */
static void point_to_toolkit(const struct scenario *scenario, struct command *command)
{
	struct arena *arena = scenario->arena;
	const struct tool *selected =
		cuda_is_used(scenario) ? scenario_tool(scenario, scenario->toolchain.nvcc.path)
				       : NULL;
	const char *home = env_get(command->env, "CUDA_HOME");

	if (!selected || !text_equal(selected->kind, "cuda"))
		return;
	if (scenario->world->detection)
		point_to_root(arena, tool_own_path(selected), command);
	if (scenario_tool(scenario, "nvcc") == selected &&
	    (!home || scenario_tool(scenario, path_join(arena, home, "bin/nvcc")) == selected))
		return;

	const char *bin = path_parent(arena, tool_own_path(selected)),
		   *root = path_parent(arena, bin);

	command_set_env(arena, command, "CUDA_HOME", root);
	if (text_equal(root, "/usr"))
		return;
	prepend(arena, command, "PATH", bin);
	prepend(arena, command, "LD_LIBRARY_PATH", toolkit_libraries(arena, root));
}

static struct command command_in_environment(const struct scenario *scenario)
{
	struct changes chosen = config_chosen_env(scenario->arena, &scenario->config);
	struct command command = { .env = scenario->config.env };

	/*
	 * Signatures know the tools' messages in English. Unlike LC_ALL, this changes nothing else.
	 */
	command.env = env_with(scenario->arena, command.env, "LANGUAGE", "C");
	command_set_all_env(scenario->arena, &command, chosen);
	if (scenario->config.store->system->capabilities.finds_cuda_by_path)
		point_to_toolkit(scenario, &command);
	return command;
}

/*
 * Passes chosen options as environment variables. The project's script reads these variables at
 * every build, and would otherwise pass on the values from the user's shell. A first configure
 * does take those for the options that are unset.
 */
static void forward_choices(const struct scenario *scenario, struct command *command)
{
	const struct config *config = &scenario->config;
	struct changes chosen = changes_merge(scenario->arena, config->kept, config->staged),
		       forwarded = { 0 };
	bool is_first = project_first_configure(scenario) != NULL;

	FOR_EACH(const struct change, choice, chosen)
		if (choice->scope == SCOPE_OPTION && (choice->value || !is_first) &&
		    regex_matches(scenario->world->project->forwards, choice->name))
			PUSH(scenario->arena, &forwarded,
			     (struct change){ SCOPE_ENV, choice->name,
					      config_chosen(config, choice->name) });
	command_set_all_env(scenario->arena, command, forwarded);
}

static struct command command_of_recipe(const struct scenario *scenario,
					const struct recipe *recipe)
{
	const struct store *store = scenario->config.store;
	struct command command = command_in_environment(scenario);

	command.argv = templates_fill(scenario, recipe->argv);
	command.folder =
		recipe->in_source ? store->source : text_or(store->place.start, store->folder);
	if (recipe->in_source)
		forward_choices(scenario, &command);
	FOR_EACH(const struct change, variable, recipe->env)
		command_set_env(scenario->arena, &command, variable->name,
				template_fill(scenario, variable->value, NULL));
	return command;
}

struct command builder_command(const struct scenario *scenario)
{
	struct command command = command_in_environment(scenario);

	PUSH(scenario->arena, &command.argv, scenario_builder(scenario));
	scenario->config.store->system->configure(scenario->arena, &scenario->config, &command);
	return command;
}

struct command configure_command(const struct scenario *scenario)
{
	const struct recipe *recipe = project_first_configure(scenario);

	if (!recipe)
		return builder_command(scenario);
	return recipe->builds ? (struct command){ 0 } : command_of_recipe(scenario, recipe);
}

struct command script_command(const struct scenario *scenario)
{
	const struct recipe *recipe =
		recipes_choose(scenario, scenario->world->project->script->recipes);

	if (!recipe)
		return (struct command){ 0 };

	struct command command = command_of_recipe(scenario, recipe);

	command.folder = scenario->config.store->source;
	command_set_all_env(scenario->arena, &command, script_variables(scenario));
	return command;
}

struct command smoke_test_command(const struct scenario *scenario)
{
	const struct recipe *recipe =
		recipes_choose(scenario, scenario->world->project->smoke_test);

	return recipe ? command_of_recipe(scenario, recipe) : (struct command){ 0 };
}

/* Build targets named on the command line use the build system's default command in any project. */
static const struct recipe *recipe_for(const struct scenario *scenario)
{
	const struct project *project = scenario->world->project;

	if (scenario->world->makes_wheel)
		return recipes_choose(scenario, project->wheel);
	return recipes_choose(scenario, scenario->world->targets.count && project->fallback
						? project->fallback->build
						: project->build);
}

bool build_commands(const struct scenario *scenario, struct commands *commands, struct error *error)
{
	const struct project *project = scenario->world->project;
	const struct system *system = scenario->config.store->system;
	const struct recipe *recipe = recipe_for(scenario);
	struct command command =
		recipe ? command_of_recipe(scenario, recipe) : (struct command){ 0 };
	long jobs = jobs_count(scenario);

	if (!recipe || !command.argv.count)
		return fail(
			error, "the project file of %s has no %s command for this configuration",
			project->identity.name, scenario->world->makes_wheel ? "wheel" : "build");

	const char *unknown = text_or(templates_unknown_fact(scenario, recipe->argv),
				      templates_unknown_fact(scenario, recipe->then));

	if (unknown)
		return fail(
			error,
			"the command in the project file of %s needs {%s}, which is unknown here",
			project->identity.name, unknown);
	FOR_EACH_STRING(name, jobs_mapping(scenario)->common.env)
		if (jobs > 0)
			command_set_env(scenario->arena, &command, name,
					arena_printf(scenario->arena, "%ld", jobs));
	/* Progress is parsed from Ninja's default status format. */
	command.env = env_with(scenario->arena, command.env, "NINJA_STATUS", NULL);
	*commands = (struct commands){ .uses_other_folder = recipe->options_env != NULL };
	if (system->build_file)
		commands->file = system->build_file(scenario, &command);
	else
		commands->file = options_pass(scenario, recipe, &command);
	PUSH(scenario->arena, commands, (struct task){ "build", command });
	command.argv = templates_fill(scenario, recipe->then);
	command.folder = scenario->config.store->source;
	if (command.argv.count)
		PUSH(scenario->arena, commands, (struct task){ "package", command });
	return true;
}
