/* Facts about the Python that a build uses. */
#include "core/base/version.h"
#include "core/project/project.h"
#include "core/toolchain/tools.h"

static enum truth downloads(const struct inquiry *inquiry)
{
	const char *since = inquiry->world->project->downloads_python_since,
		   *version = inquiry->world->project_version;

	if (!since)
		return NO;
	return version ? truth_of(version_compare_to_bound(version, since) >= 0) : UNKNOWN;
}

static struct value is_downloaded(const struct inquiry *inquiry)
{
	return value_truth(downloads(inquiry), "project file");
}

static const struct tool *interpreter(const struct inquiry *inquiry)
{
	const struct tool *tool = downloads(inquiry) == NO
					  ? inquiry_tool(inquiry, project_python(inquiry).text)
					  : NULL;

	return tool && text_equal(tool->kind, "python") ? tool : NULL;
}

static struct value version(const struct inquiry *inquiry)
{
	const struct tool *tool = interpreter(inquiry);

	if (downloads(inquiry) != YES)
		return value_text(tool ? tool->version : NULL, project_python(inquiry).text);
	FOR_EACH_STRING(name, inquiry->world->project->python_version_options) {
		const char *asked = text_or(config_option(&inquiry->config, name),
					    config_env(&inquiry->config, name));

		if (version_is_valid(asked))
			return value_text(asked, name);
	}
	return (struct value){ 0 };
}

static struct value has_numpy(const struct inquiry *inquiry)
{
	const struct tool *tool = interpreter(inquiry);

	return value_truth(tool && tool->numpy ? truth_of(!text_equal(tool->numpy, NO_NUMPY))
					       : UNKNOWN,
			   project_python(inquiry).text);
}

static struct value numpy(const struct inquiry *inquiry)
{
	const struct tool *tool = interpreter(inquiry);

	return value_text(tool && version_is_valid(tool->numpy) ? tool->numpy : NULL,
			  project_python(inquiry).text);
}

/* A profile that lists no Python at all does not say. */
static struct value is_there(const struct inquiry *inquiry, struct strings env, const char *name)
{
	if (inquiry->world->survey)
		return value_truth(truth_of(env_which(inquiry->arena, env, name) != NULL), name);
	if (!tools_first(&inquiry->world->host->tools, "python"))
		return (struct value){ 0 };
	return value_truth(truth_of(inquiry_tool(inquiry, name) != NULL), name);
}

/* A profile lists the Pythons on PATH, and a build may well use another. */
static struct value exists(const struct inquiry *inquiry)
{
	struct value found = is_there(
		inquiry, inquiry->world->survey ? *inquiry_probe_env(inquiry) : inquiry->config.env,
		project_python(inquiry).text);

	return inquiry->world->survey || value_is_true(found.text) ? found : (struct value){ 0 };
}

static struct value is_on_path(const struct inquiry *inquiry)
{
	const char *path = config_option(&inquiry->config, "--action_env=PATH");
	struct strings env = inquiry->config.env;

	if (path && *path == '/')
		env = env_with(inquiry->arena, env, "PATH", path);
	return is_there(inquiry, env, "python");
}

static struct value options(const struct inquiry *inquiry)
{
	const char *name = downloads(inquiry) == YES ? version(inquiry).origin
						     : project_python(inquiry).origin;

	return value_list(inquiry->arena,
			  text_split(inquiry->arena, text_equal(name, "PATH") ? NULL : name, " "),
			  NULL);
}

static struct value min_python(const struct inquiry *inquiry)
{
	return project_bound(inquiry, "python");
}

static struct value max_python(const struct inquiry *inquiry)
{
	return project_bound(inquiry, "max_python");
}

static struct value numpy_below(const struct inquiry *inquiry)
{
	return project_bound(inquiry, "numpy_below");
}

static struct value is_in_range(const struct inquiry *inquiry)
{
	struct value found = version(inquiry);
	const char *least = min_python(inquiry).text, *most = max_python(inquiry).text;

	if (!found.text || !least || !most)
		return (struct value){ 0 };
	return value_truth(truth_of(version_compare_to_bound(found.text, least) >= 0 &&
				    (text_equal(most, "0") ||
				     version_compare_to_bound(found.text, most) <= 0)),
			   found.origin);
}

const struct fact python_facts[] = {
	{ "python.is_downloaded", FACT_BOOL, is_downloaded,
	  "Whether the build fetches its own Python" },
	{ "python.exists", FACT_BOOL, exists, "Whether project.python is there" },
	{ "python.version", FACT_VERSION, version, "The version of the one that the build uses" },
	{ "python.options", FACT_LIST, options, "The option that chooses it, if one does" },
	{ "python.is_in_range", FACT_BOOL, is_in_range, "Whether the project was tested with it" },
	{ "python.has_numpy", FACT_BOOL, has_numpy, "Whether it can import numpy" },
	{ "python.numpy", FACT_VERSION, numpy, "That numpy's version" },
	{ "python.is_on_path", FACT_BOOL, is_on_path,
	  "Whether PATH has a program named just python" },
	{ "project.min_python", FACT_VERSION, min_python,
	  "The oldest Python that the project was tested with; 0 for any" },
	{ "project.max_python", FACT_VERSION, max_python, "The newest; 0 for any" },
	{ "project.numpy_below", FACT_VERSION, numpy_below,
	  "The first numpy that breaks its build; 0 for none" },
	{ 0 },
};
