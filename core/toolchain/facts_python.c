/* Facts about the Python that a build uses. */
#include "core/base/version.h"
#include "core/project/project.h"
#include "core/toolchain/tools.h"

static enum truth downloads_python(const struct scenario *scenario)
{
	const char *since = scenario->world->project->downloads_python_since,
		   *version = scenario->world->project_version;

	if (!since)
		return NO;
	return version ? truth_of(version_compare_to_bound(version, since) >= 0) : UNKNOWN;
}

static struct value is_downloaded(const struct scenario *scenario)
{
	return value_truth(downloads_python(scenario), "project file");
}

static const struct tool *interpreter(const struct scenario *scenario)
{
	const struct tool *tool = downloads_python(scenario) == NO
					  ? scenario_tool(scenario, project_python(scenario).text)
					  : NULL;

	return tool && text_equal(tool->kind, "python") ? tool : NULL;
}

/* What the script wrote at its last run does not count, because the next run replaces it. */
static const char *asked_version(const struct scenario *scenario, const char *name)
{
	const struct option *option = options_find(&config_store(&scenario->config)->options, name);

	if (!option ||
	    (scenario->world->project->python_follows_script && option->removability != REMOVABLE))
		return config_env(&scenario->config, name);
	return option->value;
}

static struct value version(const struct scenario *scenario)
{
	const struct tool *tool = interpreter(scenario);

	if (downloads_python(scenario) != YES)
		return value_text(tool ? tool->version : NULL, project_python(scenario).text);
	FOR_EACH_STRING(name, scenario->world->project->python_version_options) {
		const char *asked = asked_version(scenario, name);

		if (version_is_valid(asked))
			return value_text(asked, name);
	}
	tool = scenario->world->project->python_follows_script
		       ? scenario_tool(scenario, project_python(scenario).text)
		       : NULL;
	return value_text(tool ? tool->version : NULL, tool ? "PATH" : NULL);
}

static struct value has_numpy(const struct scenario *scenario)
{
	const struct tool *tool = interpreter(scenario);

	return value_truth(tool && tool->numpy ? truth_of(!text_equal(tool->numpy, NO_NUMPY))
					       : UNKNOWN,
			   project_python(scenario).text);
}

static struct value numpy(const struct scenario *scenario)
{
	const struct tool *tool = interpreter(scenario);

	return value_text(tool && version_is_valid(tool->numpy) ? tool->numpy : NULL,
			  project_python(scenario).text);
}

/* The result is unknown if the host comes from a profile that lists no Python at all. */
static struct value program_exists(const struct scenario *scenario, const char *name)
{
	if (scenario->world->detection)
		return value_truth(
			truth_of(config_which(scenario->arena, &scenario->config, name) != NULL),
			name);
	if (!tools_first(&scenario->world->host->tools, "python"))
		return (struct value){ 0 };
	return value_truth(truth_of(scenario_tool(scenario, name) != NULL), name);
}

/*
 * A profile lists only the Pythons on PATH, and a build may use another. So a Python that the
 * profile does not list is unknown, not missing.
 */
static struct value exists(const struct scenario *scenario)
{
	struct value found = program_exists(scenario, project_python(scenario).text);

	return scenario->world->detection || value_is_true(found.text) ? found
								       : (struct value){ 0 };
}

static struct value is_on_path(const struct scenario *scenario)
{
	const char *path = config_option(&scenario->config, "--action_env=PATH");

	if (!path || *path != '/')
		return program_exists(scenario, "python");

	struct scenario in_actions =
		scenario_with_change(scenario, (struct change){ SCOPE_ENV, "PATH", path });

	return program_exists(&in_actions, "python");
}

static struct value options(const struct scenario *scenario)
{
	const char *name = downloads_python(scenario) == YES ? version(scenario).origin
							     : project_python(scenario).origin;

	return value_list(scenario->arena,
			  text_split(scenario->arena, text_equal(name, "PATH") ? NULL : name, " "),
			  NULL);
}

static struct value min_python(const struct scenario *scenario)
{
	return project_bound(scenario, "python");
}

static struct value max_python(const struct scenario *scenario)
{
	return project_bound(scenario, "max_python");
}

static struct value numpy_below(const struct scenario *scenario)
{
	return project_bound(scenario, "numpy_below");
}

static struct value is_in_range(const struct scenario *scenario)
{
	struct value found = version(scenario);
	const char *least = min_python(scenario).text, *most = max_python(scenario).text;

	if (!found.text || !least || !most)
		return (struct value){ 0 };
	return value_truth(truth_of(version_compare_to_bound(found.text, least) >= 0 &&
				    (text_equal(most, "0") ||
				     version_compare_to_bound(found.text, most) <= 0)),
			   found.origin);
}

const struct fact python_facts[] = {
	{ "python.is_downloaded", FACT_BOOL, is_downloaded,
	  "Whether the build downloads its own Python" },
	{ "python.exists", FACT_BOOL, exists,
	  "Whether the program that project.python names exists" },
	{ "python.version", FACT_VERSION, version,
	  "The version of the Python that the build uses" },
	{ "python.options", FACT_LIST, options,
	  "The option that selects the build's Python, if there is one" },
	{ "python.is_in_range", FACT_BOOL, is_in_range,
	  "Whether the project was tested with the version of the build's Python" },
	{ "python.has_numpy", FACT_BOOL, has_numpy, "Whether the build's Python can import numpy" },
	{ "python.numpy", FACT_VERSION, numpy, "The version of numpy in the build's Python" },
	{ "python.is_on_path", FACT_BOOL, is_on_path,
	  "Whether PATH has a program named python, without a version" },
	{ "project.min_python", FACT_VERSION, min_python,
	  "The oldest Python that the project was tested with; 0 for any" },
	{ "project.max_python", FACT_VERSION, max_python,
	  "The newest Python that the project was tested with; 0 for any" },
	{ "project.numpy_below", FACT_VERSION, numpy_below,
	  "The first numpy version that breaks the project's build; 0 for none" },
	{ 0 },
};
