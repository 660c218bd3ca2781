/* Facts about how the last configure ended. */
#include "core/rules/fact.h"

/* NULL after an edit: the edit may fix the failure, and only the next configure can tell. */
static const struct configure_report *current_failure(const struct scenario *scenario)
{
	const struct configure_report *report = scenario->world->report;

	return report && report->failure && !config_changes_the_build(&scenario->config) ? report
											 : NULL;
}

static struct value failure(const struct scenario *scenario)
{
	const struct configure_report *report = current_failure(scenario);

	return value_text(report ? report->failure : "", "journal");
}

static struct value failed_option(const struct scenario *scenario)
{
	const struct configure_report *report = current_failure(scenario);
	struct strings names = { 0 };

	if (report && report->failed_option)
		PUSH(scenario->arena, &names, report->failed_option);
	return value_list(scenario->arena, names, "journal");
}

static struct value stopped_short(const struct scenario *scenario)
{
	return value_truth(truth_of(scenario->config.store->stopped_short &&
				    !config_changes_the_build(&scenario->config)),
			   "the times of the files");
}

static struct value is_current(const struct scenario *scenario)
{
	return value_truth(truth_of(generated_current(scenario) != NULL), NULL);
}

const struct fact configure_facts[] = {
	{ "configure.is_current", FACT_BOOL, is_current,
	  "Whether the generated files are there, and follow from the options as they are now" },
	{ "configure.failure", FACT_TEXT, failure,
	  "Where and why the last configure failed, if ptconf ran it; else empty" },
	{ "configure.failed_option", FACT_LIST, failed_option,
	  "The switch that enabled the part of the project where configure failed, if any",
	  .is_internal = true },
	{ "configure.stopped_short", FACT_BOOL, stopped_short,
	  "Whether the last configure saved the cache and generated nothing", .is_internal = true },
	{ 0 },
};
