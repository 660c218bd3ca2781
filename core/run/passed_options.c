#include "core/run/passed_options.h"

#include <string.h>

#include "core/base/buffer.h"
#include "core/base/path.h"

#define SCRIPT_NAME "ptconf-options.cmake"

/* The options chosen in ptconf, in ccmake or with -D, apart from those that the command sets. */
static struct changes chosen_options(const struct scenario *scenario)
{
	const struct config *config = &scenario->config;
	struct changes all = { 0 }, chosen = { 0 };

	FOR_EACH(const struct option, option, config->store->options)
		if (option->set_by_hand && type_is_editable(option->type))
			PUSH(scenario->arena, &all, (struct change){ .name = option->name });
	all = changes_merge(scenario->arena, changes_merge(scenario->arena, all, config->kept),
			    config->staged);
	FOR_EACH(const struct change, change, all)
		if (change->scope == SCOPE_OPTION && config_chosen(config, change->name) &&
		    !regex_matches(scenario->world->project->self_set, change->name))
			PUSH(scenario->arena, &chosen,
			     (struct change){ .name = change->name,
					      .value = config_chosen(config, change->name) });
	return chosen;
}

/* Some scripts split the variable at blanks, and others as a shell would. */
static bool is_one_word(const char *text)
{
	return !strpbrk(text, BLANKS "\f\v\"'\\");
}

static const char *definition(struct arena *arena, const struct change *option)
{
	return arena_printf(arena, "-D%s=%s", option->name, option->value);
}

static const char *script_path(const struct scenario *scenario)
{
	const char *path = path_join(scenario->arena, scenario->config.store->folder, SCRIPT_NAME);

	return is_one_word(path) ? path : NULL;
}

static const char *script_line(const struct scenario *scenario, const struct change *option)
{
	for (const struct export_format *const *format = scenario->config.store->system->formats;
	     *format; format++)
		if (text_equal((*format)->name, "cmake"))
			return (*format)->line(scenario->arena, &scenario->config, option);
	return NULL;
}

static bool is_variable_read(const struct scenario *scenario, const struct recipe *recipe)
{
	const char *source = scenario->config.store->source;
	const char *script = source && recipe->options_reader
				     ? file_text(scenario->arena, path_join(scenario->arena, source,
									    recipe->options_reader))
				     : NULL;

	return !script || strstr(script, recipe->options_env);
}

struct image options_pass(const struct scenario *scenario, const struct recipe *recipe,
			  struct command *command)
{
	struct arena *arena = scenario->arena;
	struct buffer script = { .arena = arena };
	struct strings words = { 0 };

	if (!recipe->options_env)
		return (struct image){ 0 };

	struct changes chosen = chosen_options(scenario);
	const char *own = env_get(command->env, recipe->options_env), *path = NULL;
	bool is_read = is_variable_read(scenario, recipe);

	if (!is_empty(own))
		PUSH(arena, &words, own);
	FOR_EACH(const struct change, option, chosen) {
		if (regex_matches(scenario->world->project->forwards, option->name))
			command_set_env(arena, command, option->name, option->value);
		if (is_one_word(definition(arena, option)))
			PUSH(arena, &words, definition(arena, option));
		else if ((path = script_path(scenario)))
			buffer_printf(&script, "%s\n", text_or(script_line(scenario, option), ""));
	}
	if (path)
		PUSH(arena, &words, arena_printf(arena, "-C%s", path));
	if (is_read && chosen.count)
		command_set_env(arena, command, recipe->options_env,
				strings_join(arena, words, " "));
	return is_read && path ? image_of_text(path, buffer_text(&script)) : (struct image){ 0 };
}

/* nvcc is left out, because the command gets it through CUDA_HOME. */
static struct value unpassed_options(const struct scenario *scenario)
{
	const struct project *project = scenario->world->project;
	const struct recipe *recipe =
		scenario->world->makes_wheel ? recipes_choose(scenario, project->wheel) : NULL;
	struct strings names = { 0 };

	if (!recipe || !recipe->options_env)
		return value_list(scenario->arena, names, NULL);

	struct changes chosen = chosen_options(scenario);
	bool is_read = is_variable_read(scenario, recipe);

	FOR_EACH(const struct change, option, chosen)
		if (!regex_matches(project->forwards, option->name) &&
		    !text_equal(option->name, scenario->toolchain.nvcc.option) &&
		    !(is_read &&
		      (is_one_word(definition(scenario->arena, option)) || script_path(scenario))))
			PUSH(scenario->arena, &names, option->name);
	return value_list(scenario->arena, names, recipe->options_reader);
}

const struct fact passed_option_facts[] = {
	{ "build.unpassed_options", FACT_LIST, unpassed_options,
	  "The chosen options that cannot reach the folder that the wheel command configures",
	  .is_internal = true },
	{ 0 },
};
