/* Tells the user's choices apart from the values that configure filled in. */
#include <string.h>

#include "core/base/path.h"
#include "core/export/internal.h"
#include "core/project/project.h"
#include "core/toolchain/tools.h"

/*
 * The choice has a type only if `asked` agrees with the cache. An option that the project declares
 * needs none, because it gets its type from the project.
 */
static struct change choice_of(const struct config *config, const char *name,
			       enum option_type asked)
{
	struct change choice = { .name = name, .value = config_chosen(config, name) };
	enum option_type type = config_type(config, name);

	if (type == TYPE_BOOL && value_is_found(choice.value) &&
	    value_constant(choice.value) != UNKNOWN)
		choice.value = value_is_true(choice.value) ? "ON" : "OFF";
	if (asked == type && type != TYPE_UNINITIALIZED)
		choice.type = type;
	return choice;
}

/*
 * Whether the option is on, but the project hides it because an option that it depends on is off.
 */
static bool is_hidden_dependent(const struct config *config, const struct change *kept)
{
	return config_type(config, kept->name) == TYPE_INTERNAL && kept->type != TYPE_INTERNAL &&
	       value_constant(config_option(config, kept->name)) == YES;
}

/* Values come from the build, not the journal, since another tool may have changed them. */
struct changes choices_recorded(const struct scenario *scenario)
{
	struct arena *arena = scenario->arena;
	const struct config *config = &scenario->config;
	struct changes journal = changes_merge(arena, config->kept, config->staged),
		       choices = { 0 };

	FOR_EACH(const struct option, option, config->store->options)
		if (type_is_editable(option->type) && option->set_by_hand &&
		    (option->marked ||
		     !regex_matches(scenario->world->project->self_set, option->name)))
			PUSH(arena, &choices, choice_of(config, option->name, TYPE_NONE));
	FOR_EACH(const struct change, kept, journal)
		if (kept->scope == SCOPE_OPTION && !is_hidden_dependent(config, kept) &&
		    (!kept->value || config_chosen(config, kept->name))) {
			struct change choice = choice_of(config, kept->name, kept->type);

			choice.if_present = kept->if_present;
			changes_put(arena, &choices, choice);
		}
	return choices;
}

static bool is_default(const struct scenario *scenario, const char *name, const char *known_default)
{
	const char *value = config_option(&scenario->config, name);

	if (!value_is_found(text_trim(scenario->arena, value)) && !value_is_found(known_default))
		return true;
	if (!text_ends(name, "_COMPILER") || !*known_default)
		return !config_differs(&scenario->config,
				       &(struct change){ .name = name, .value = known_default }) ||
		       (value_constant(known_default) != UNKNOWN &&
			value_constant(known_default) == value_constant(value));

	const struct tool *used = scenario_tool(scenario, value),
			  *on_path = scenario_tool(scenario, known_default);

	return used && on_path ? used == on_path : text_equal(path_base(value), known_default);
}

/*
 * The option's defaults, from the project file or else the top script. Empty if neither has any.
 * A subproject's default says nothing, because the project may set another before it.
 */
static struct strings defaults_of(const struct scenario *scenario, const struct options *declared,
				  const char *name)
{
	const struct option *own = options_find(declared, name);
	struct strings values = { 0 };

	FOR_EACH(const struct default_value, known_default, scenario->world->project->defaults)
		if (text_equal(known_default->name, name))
			return known_default->values;
	if (own && own->value &&
	    text_equal(path_within(own->file, scenario->config.store->source), "CMakeLists.txt"))
		PUSH(scenario->arena, &values, own->value);
	return values;
}

static bool differs_from(const struct scenario *scenario, const char *name, struct strings defaults)
{
	FOR_EACH_STRING(known_default, defaults)
		if (is_default(scenario, name, known_default))
			return false;
	return defaults.count > 0;
}

/* With a toolchain file, the usual defaults of compilers and flags do not apply. */
static bool is_worth_a_guess(const struct config *config, const char *name, bool compilers_only)
{
	if (text_ends(name, "_TOOLCHAIN_FILE"))
		return true;
	if (value_is_found(config_option(config, "CMAKE_TOOLCHAIN_FILE")) &&
	    text_starts(name, "CMAKE_") && (text_ends(name, "_COMPILER") || strstr(name, "_FLAGS")))
		return false;
	return !compilers_only || text_ends(name, "_COMPILER");
}

struct changes choices_guessed(const struct scenario *scenario, bool compilers_only)
{
	const struct config *config = &scenario->config;
	const struct options *declared = &config->store->system->forecast(scenario)->declared;
	struct changes choices = { 0 };

	FOR_EACH(const struct option, option, config->store->options)
		if (type_is_editable(option->type) && config_option(config, option->name) &&
		    !changes_find(&config->staged, SCOPE_OPTION, option->name) &&
		    is_worth_a_guess(config, option->name, compilers_only) &&
		    !regex_matches(scenario->world->project->self_set, option->name) &&
		    differs_from(scenario, option->name,
				 defaults_of(scenario, declared, option->name)))
			PUSH(scenario->arena, &choices, choice_of(config, option->name, TYPE_NONE));
	return choices;
}

/* A scratch configure is given the compilers, so choices of compiler must still be guessed. */
static struct changes options_chosen(const struct scenario *scenario, const struct changes *found)
{
	struct changes choices = choices_guessed(scenario, found != NULL);

	for (size_t i = 0; found && i < found->count; i++)
		changes_put(scenario->arena, &choices,
			    choice_of(&scenario->config, found->items[i].name, TYPE_NONE));
	return changes_merge(scenario->arena, choices, choices_recorded(scenario));
}

bool variable_is_named(const struct scenario *scenario, const char *name)
{
	const struct project *project = scenario->world->project;

	FOR_EACH(const struct mapping *const, mapping, project->mappings)
		if (mapping_has_name(*mapping, name))
			return true;
	return strings_has(project->variables, name) ||
	       strings_has(project->python_options, name) ||
	       strings_has(project->cudnn_includes, name) ||
	       changes_find(&project->seeds, SCOPE_ENV, name) ||
	       regex_matches(project->namesakes, name) || regex_matches(project->forwards, name);
}

static void add_exported(const struct scenario *scenario, struct strings names,
			 struct changes *choices)
{
	FOR_EACH_STRING(name, names) {
		const char *value = env_get(scenario->config.env, name);

		if (!is_empty(value))
			changes_put(scenario->arena, choices,
				    (struct change){
					    .scope = SCOPE_ENV, .name = name, .value = value });
	}
}

/*
 * From the environment, takes only the variables that are read at every build. The effect of the
 * others is already in the cache.
 */
struct changes choices_find(const struct scenario *scenario, const struct changes *found,
			    bool expand_configs)
{
	struct arena *arena = scenario->arena;
	const struct config *config = &scenario->config;
	const struct project *project = scenario->world->project;
	const struct system *system = config->store->system;
	struct changes journal = changes_merge(arena, config->kept, config->staged),
		       choices = system->chosen ? system->chosen(arena, config, expand_configs)
						: options_chosen(scenario, found);

	FOR_EACH(const struct change, wish, scenario->world->pending)
		if (wish->if_present && !changes_find(&choices, wish->scope, wish->name))
			changes_add(arena, &choices, *wish);
	add_exported(scenario, project->variables, &choices);
	FOR_EACH(const struct mapping *const, mapping, project->mappings)
		add_exported(scenario, (*mapping)->env, &choices);
	FOR_EACH(const struct change, kept, journal)
		if (kept->scope == SCOPE_ENV || (kept->scope != SCOPE_OPTION && kept->value))
			changes_put(arena, &choices, *kept);
	return choices;
}
