/* Facts about the project's own configure script. */
#include "core/project/script.h"

static struct value has_run(const struct scenario *scenario)
{
	return value_truth(truth_of(script_has_run(scenario->config.store)), NULL);
}

static struct value is_outdated(const struct scenario *scenario)
{
	const struct store *store = scenario->config.store;

	return value_truth(truth_of(store->place.script && store->place.script->launch &&
				    !text_equal(store->launched_with, script_key(scenario))),
			   NULL);
}

static struct value arguments(const struct scenario *scenario)
{
	return value_list(scenario->arena,
			  scenario->world->project->script ? script_arguments(scenario)
							   : (struct strings){ 0 },
			  "project file");
}

const struct fact script_facts[] = {
	{ "script.has_run", FACT_BOOL, has_run,
	  "Whether the project's configure script has written its file of flags" },
	{ "script.is_outdated", FACT_BOOL, is_outdated,
	  "Whether the script starts the build, and its command is not known for today's answers" },
	{ "script.arguments", FACT_LIST, arguments,
	  "The arguments that the project file's answers give to the script" },
	{ 0 },
};
