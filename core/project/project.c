#include "core/project/project.h"

#include <string.h>

#include "core/base/path.h"
#include "core/base/version.h"

const char *project_name(const struct project *project, const struct store *store)
{
	return project->is_default ? store->project_name
				   : text_or(project->variant_of, project->identity.name);
}

const char *project_title(const struct project *project, const struct store *store)
{
	return project->is_default ? store->project_name : project->title;
}

static const char *source_text(struct arena *arena, const struct store *store, const char *file)
{
	return store->source && file ? file_text(arena, path_join(arena, store->source, file))
				     : NULL;
}

const char *project_cached_version(const struct project *project, const struct store *store)
{
	FOR_EACH_STRING(name, project->version_options) {
		const struct option *option = options_find(&store->options, name);

		if (option && version_is_valid(option->value))
			return option->value;
	}
	return NULL;
}

static const char *source_version(struct arena *arena, const struct project *project,
				  const struct store *store)
{
	FOR_EACH_STRING(file, project->version_files) {
		const char *text = source_text(arena, store, file),
			   *version = project->version_pattern
					      ? regex_capture(arena, project->version_pattern, text)
					      : regex_find(arena, "^\\s*(\\S+)", text);

		if (version_is_valid(version))
			return version;
	}
	return NULL;
}

/* A version file often lags behind in its third number, so the cache is believed for that. */
const char *project_version(struct arena *arena, const struct project *project,
			    const struct store *store)
{
	const char *cached = project_cached_version(project, store),
		   *own = source_version(arena, project, store),
		   *series = regex_find(arena, "^\\d+(?:\\.\\d+)?", own);

	return cached && (!series || version_compare_to_bound(cached, series) == 0) ? cached : own;
}

struct changes project_declarations(struct arena *arena, const struct project *project,
				    const struct store *store)
{
	const char *text = source_text(arena, store, project->declaring_file);
	struct changes bounds = { 0 };

	FOR_EACH(const struct declaration, declaration, project->declarations) {
		const char *version = regex_capture(arena, declaration->pattern, text);

		if (version_is_valid(version))
			PUSH(arena, &bounds,
			     (struct change){ .name = declaration->name, .value = version });
	}
	return bounds;
}

struct strings project_options_matching(const struct scenario *scenario, const char *memo,
					const struct regex *pattern, bool switches)
{
	struct arena *arena = scenario->world->memos->arena;
	void **slot = memo_slot(scenario->world->memos, memo);

	if (*slot)
		return *(const struct strings *)*slot;

	struct strings *names = *slot = ARENA_NEW(arena, struct strings);

	regex_jit_compile(pattern);
	FOR_EACH(const struct option, option, scenario->config.store->options)
		if (type_is_editable(option->type) && (option->type == TYPE_BOOL) == switches &&
		    regex_matches(pattern, option->name))
			PUSH(arena, names, arena_strdup(arena, option->name));
	return *names;
}

struct value project_python(const struct scenario *scenario)
{
	FOR_EACH_STRING(option, scenario->world->project->python_options)
		if (value_is_found(config_option(&scenario->config, option)))
			return value_text(config_option(&scenario->config, option), option);

	/* Bazel's repository rules see the environment, where no flag sets the variable. */
	FOR_EACH_STRING(option, scenario->world->project->python_options)
		if (scenario->config.store->system->capabilities.has_flags &&
		    !is_empty(config_env(&scenario->config, option)))
			return value_text(config_env(&scenario->config, option), option);
	return value_text("python3", "PATH");
}

struct value project_bound(const struct scenario *scenario, const char *name)
{
	const struct change *declared =
		changes_find(&scenario->world->declared, SCOPE_OPTION, name);

	if (declared)
		return value_text(declared->value, scenario->world->project->declaring_file);
	FOR_EACH(const struct requirement, requirement, scenario->world->project->requirements) {
		const struct change *bound = changes_find(&requirement->bounds, SCOPE_OPTION, name);
		enum truth applies = bound ? conditions_hold(scenario, requirement->when) : NO;

		if (applies != NO)
			return value_text(applies == YES ? bound->value : NULL, "project file");
	}
	return value_text("0", NULL);
}

const struct recipe *recipes_choose(const struct scenario *scenario, struct recipes recipes)
{
	FOR_EACH(const struct recipe, recipe, recipes)
		if (conditions_hold(scenario, recipe->when) == YES)
			return recipe;
	return NULL;
}

/* The unset may be staged, or written without a configure. */
static bool unsets_a_passed_option(const struct scenario *scenario)
{
	const struct config *config = &scenario->config;

	FOR_EACH(const struct passed_option, passed, scenario->world->project->passes)
		if (!config_chosen(config, passed->name) &&
		    (config_written(config, SCOPE_OPTION, passed->name) ||
		     (scenario->world->awaits_configure &&
		      changes_find(&config->kept, SCOPE_OPTION, passed->name))))
			return true;
	return false;
}

/* A first configure that is a whole build would leave a small change unverified. */
const struct recipe *project_first_configure(const struct scenario *scenario)
{
	const struct project *project = scenario->world->project;
	bool is_configured = scenario->config.store->configured;

	if (is_configured && !unsets_a_passed_option(scenario))
		return NULL;

	const struct recipe *recipe = recipes_choose(scenario, project->first_configure);

	FOR_EACH_STRING(option, project->identity.options)
		if (is_configured && recipe && recipe->builds &&
		    config_chosen(&scenario->config, option))
			return NULL;
	return recipe;
}

struct changes project_passed_options(const struct scenario *scenario)
{
	const struct project *project = scenario->world->project;
	const struct config *config = &scenario->config;
	struct arena *arena = scenario->arena;
	struct changes passed = { 0 };

	if (!project_first_configure(scenario))
		return passed;
	FOR_EACH(const struct passed_option, own, project->passes)
		if (!changes_find(&passed, SCOPE_OPTION, own->name) &&
		    conditions_hold(scenario, own->when) == YES)
			changes_add(arena, &passed,
				    (struct change){
					    .name = own->name,
					    .value = template_fill(scenario, own->value, NULL) });

	struct strings env = env_with_all(arena, config->env, config_chosen_env(arena, config));

	FOR_EACH_STRING(assignment, env) {
		const char *name = arena_copy(arena, assignment, strcspn(assignment, "="));

		if (regex_matches(project->forwards, name))
			changes_put(arena, &passed,
				    (struct change){
					    .name = name,
					    .value = text_after(assignment + strlen(name), "=") });
	}
	return passed;
}

struct strings project_main_options(const struct project *project, const struct store *store)
{
	return project->main_options.count ? project->main_options : store->top_options;
}

const struct mapping *project_mapping(const struct project *project, const struct setting *setting)
{
	size_t at = 0;

	while (project->mappings.items[at]->setting != setting)
		at++;
	return project->mappings.items[at];
}
