/* What a configure did to the options that its cache does not show, by its trace. */
#ifndef PTCONF_GOAL_EFFECTS_H
#define PTCONF_GOAL_EFFECTS_H

#include "core/change/commit.h"
#include "core/goal/scratch.h"
#include "core/model/configure_report.h"

/* The options that the project overrides. */
struct configure_report effects_of_success(struct configured *configured);

/* The line at which the configure failed, and the switch that asked for that part. */
struct configure_report effects_of_failure(struct configured *configured, const char *log,
					   const struct outcome *outcome);

/* Corrects the steps that the cache alone made to look as if they held. */
void effects_verify_steps(struct configured *configured, const struct configure_report *report,
			  struct outcome *outcome);

/* The switches that are on in effect. The names are copies. The report may be NULL. */
struct strings effects_features(struct arena *arena, const struct store *store,
				const struct configure_report *report);

/*
 * Adds to the outcome those of the features that have gone off though no step asked for that.
 * `knew_overrides` is whether the features came from a traced configure.
 */
void effects_find_lost(struct configured *configured, const struct configure_report *report,
		       struct strings features, bool knew_overrides, struct outcome *outcome);

#endif
