/* Facts about the environment of the build's Python: its packages, its headers and its place. */
#include <string.h>

#include "core/base/words.h"
#include "core/project/project.h"
#include "core/toolchain/python.h"

#define PYTHON_OPTIONS "(?i)^_?(Python3?|NumPy)_"

struct survey {
	struct python_environment environment;
	const char *list; /* the file that has the requirements */
	bool has_requirements;
};

static const struct survey *survey_of(const struct scenario *scenario)
{
	void **slot = memo_slot(scenario->memos, "python environment");
	struct scenario lasting = *scenario;

	if (*slot)
		return *slot;
	lasting.arena = scenario->memos->arena;

	struct survey *survey = ARENA_NEW(lasting.arena, struct survey);
	struct strings requirements = python_runs_setup(scenario)
					      ? python_requirements(&lasting, &survey->list)
					      : (struct strings){ 0 };

	survey->has_requirements = requirements.count > 0;
	survey->environment =
		python_environment(&lasting, project_python(scenario).text, requirements);
	*slot = survey->environment.prefix ? survey : NULL;
	return survey;
}

/* Each as one word for pip, without its marker. */
static struct value unmet(const struct scenario *scenario, bool are_essential)
{
	struct arena *arena = scenario->arena;
	const struct survey *survey = python_runs_setup(scenario) ? survey_of(scenario) : NULL;
	struct strings found = { 0 }, words = { 0 };

	if (!survey || !survey->has_requirements)
		return value_text("", NULL);
	if (!survey->environment.prefix)
		return (struct value){ 0 };
	FOR_EACH_STRING(requirement, survey->environment.absent)
		if (are_essential == !!changes_find(&scenario->world->project->python_needs,
						    SCOPE_OPTION,
						    requirement_name(arena, requirement)))
			PUSH(arena, &found, requirement);
	for (size_t i = 0; !are_essential && i < survey->environment.outdated.count; i++)
		PUSH(arena, &found, survey->environment.outdated.items[i]);
	FOR_EACH_STRING(requirement, found)
		PUSH(arena, &words,
		     shell_quoted(arena, text_replace(arena,
						      arena_copy(arena, requirement,
								 strcspn(requirement, ";")),
						      " ", "")));
	return value_text(strings_join(arena, words, " "), survey->list);
}

static struct value missing_packages(const struct scenario *scenario)
{
	return unmet(scenario, true);
}

static struct value unmet_requirements(const struct scenario *scenario)
{
	return unmet(scenario, false);
}

static struct value unmet_in_words(const struct scenario *scenario)
{
	struct value words = unmet(scenario, !is_empty(unmet(scenario, true).text));
	struct strings names = text_split(scenario->arena, words.text, " '");

	return value_text(words.text ? strings_in_words(scenario->arena, names, names.count) : NULL,
			  words.origin);
}

static struct value requirements_file(const struct scenario *scenario)
{
	return value_text(survey_of(scenario)->list, NULL);
}

static struct value has_headers(const struct scenario *scenario)
{
	const struct python_environment *found = &survey_of(scenario)->environment;

	return value_truth(found->prefix ? truth_of(found->has_headers) : UNKNOWN, found->prefix);
}

static struct value prefix(const struct scenario *scenario)
{
	return value_text(survey_of(scenario)->environment.prefix, project_python(scenario).text);
}

/* With no environment activated, or a Python that was chosen in ptconf, nothing is amiss. */
static struct value other_active(const struct scenario *scenario)
{
	const struct config *config = &scenario->config;
	const char *option = project_python(scenario).origin;

	if (!config_chosen(config, option) || !python_runs_setup(scenario) ||
	    !scenario->world->detection || config_has_choice(config, option))
		return value_text("", NULL);

	struct python_environment active =
		python_environment(scenario, "python3", (struct strings){ 0 });
	const char *own = survey_of(scenario)->environment.prefix;

	if (!active.prefix || !own)
		return (struct value){ 0 };
	return value_text(
		active.is_isolated && !text_equal(active.prefix, own) ? active.prefix : "", "PATH");
}

static struct value cached_options(const struct scenario *scenario)
{
	const struct regex *pattern = regex_of(scenario->arena, PYTHON_OPTIONS);
	struct strings names = { 0 };

	FOR_EACH(const struct option, option, scenario->config.store->options)
		if (regex_matches(pattern, option->name) && *option->value == '/' &&
		    !changes_find(&scenario->config.kept, SCOPE_OPTION, option->name) &&
		    !text_ends(option->name, "_SOURCE_DIR"))
			PUSH(scenario->arena, &names, option->name);
	return value_list(scenario->arena, names, NULL);
}

const struct fact package_facts[] = {
	{ "python.missing_packages", FACT_TEXT, missing_packages,
	  "The absent packages without which the build fails, as words for pip",
	  .is_internal = true },
	{ "python.unmet_requirements", FACT_TEXT, unmet_requirements,
	  "The other build requirements that are absent or of another version",
	  .is_internal = true },
	{ "python.unmet_in_words", FACT_TEXT, unmet_in_words,
	  "The missing packages, or else the unmet requirements, for a sentence",
	  .is_internal = true },
	{ "python.requirements_file", FACT_TEXT, requirements_file,
	  "The file of the source that lists the build requirements", .is_internal = true },
	{ "python.has_headers", FACT_BOOL, has_headers, "Whether the build's Python has Python.h" },
	{ "python.prefix", FACT_TEXT, prefix, "The folder of the build's Python environment" },
	{ "python.other_active", FACT_TEXT, other_active,
	  "The active Python environment, if the cache has another; else empty",
	  .is_internal = true },
	{ "python.cached_options", FACT_LIST, cached_options,
	  "The cache entries that hold paths into the Python environment", .is_internal = true },
	{ 0 },
};
