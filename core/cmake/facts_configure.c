/* Facts about how the last configure ended. */
#include "core/rules/fact.h"

/* An edit may be the cure, and only the next configure can tell. */
static const struct configure_report *standing_failure(const struct inquiry *inquiry)
{
	const struct configure_report *report = inquiry->world->report;

	return report && report->failure && !config_changes_the_build(&inquiry->config) ? report
											: NULL;
}

static struct value failure(const struct inquiry *inquiry)
{
	const struct configure_report *report = standing_failure(inquiry);

	return value_text(report ? report->failure : "", "journal");
}

static struct value failed_option(const struct inquiry *inquiry)
{
	const struct configure_report *report = standing_failure(inquiry);
	struct strings names = { 0 };

	if (report && report->failed_option)
		PUSH(inquiry->arena, &names, report->failed_option);
	return value_list(inquiry->arena, names, "journal");
}

static struct value stopped_short(const struct inquiry *inquiry)
{
	return value_truth(truth_of(inquiry->config.store->stopped_short &&
				    !config_changes_the_build(&inquiry->config)),
			   "the times of the files");
}

const struct fact configure_facts[] = {
	{ "configure.failure", FACT_TEXT, failure,
	  "Where and why the last configure failed, if ptconf ran it; else empty" },
	{ "configure.failed_option", FACT_LIST, failed_option,
	  "The switch that asked for the failing part, if one did", .is_internal = true },
	{ "configure.stopped_short", FACT_BOOL, stopped_short,
	  "Whether the last configure saved the cache and generated nothing", .is_internal = true },
	{ 0 },
};
