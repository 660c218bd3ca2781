/* Uses the trace to find the effects of a configure on the options that the cache does not show. */
#ifndef PTCONF_GOAL_EFFECTS_H
#define PTCONF_GOAL_EFFECTS_H

#include "core/change/commit.h"
#include "core/goal/scratch.h"
#include "core/model/configure_report.h"

/* The report for a configure that succeeded: the options that the project overrides. */
struct configure_report effects_of_success(struct configured *configured);

/* The report for a configure that failed: the line, and the switch that enabled that part. */
struct configure_report effects_of_failure(struct configured *configured, const char *log,
					   const struct outcome *outcome);

/* Corrects the result of each step that held according to the cache, but not in effect. */
void effects_verify_steps(struct configured *configured, const struct configure_report *report,
			  struct outcome *outcome);

/*
 * The non-advanced switches whose value in effect is on. The names are copies. `report` may be
 * NULL.
 */
struct strings effects_features(struct arena *arena, const struct store *store,
				const struct configure_report *report);

/* What a build consists of. The names are sorted copies. */
struct parts {
	struct strings targets, libraries;
	long files, cuda_files;
};

struct parts effects_parts(struct arena *arena, const struct generated *generated);

/* Whether the commit made a choice, other than of a program or a path, that may explain a loss. */
bool effects_may_be_chosen(const struct outcome *outcome);

/* After a change of toolchain: marks the lost switches that no other choice explains. */
void effects_blame_toolchain(struct configured *configured, const struct configure_report *report,
			     bool knew_overrides, struct outcome *outcome);

/* After that: adds the CUDA code, targets and libraries that are gone, if no switch shows it. */
void effects_find_lost_parts(const struct scenario *scenario, const struct parts *before,
			     struct outcome *outcome);

/*
 * Adds to the outcome each of the earlier `features` that is now off, though no step changed it.
 * `knew_overrides` is whether that list came from a traced configure.
 */
void effects_find_lost(struct configured *configured, const struct configure_report *report,
		       struct strings features, bool knew_overrides, struct outcome *outcome);

#endif
