/* Carrying out a plan: lock, write, configure, read back. */
#ifndef PTCONF_COMMIT_H
#define PTCONF_COMMIT_H

#include "core/change/plan.h"
#include "core/model/summary.h"

/* A switch that was turned off, or a part of the build that was dropped, as a side effect. */
struct lost_feature {
	const char *name, *why;
	bool by_toolchain; /* only a new toolchain explains it, so it counts as not held */
};

/* It all lives in the arena given to commit_run. */
struct outcome {
	struct steps steps; /* the plan's steps, and any other staged choice that did not hold */
	size_t later;       /* how many of the last steps were decided after a configure */
	long record;        /* its number in the history; 0 if it made none */
	bool written, configured;
	bool failed;           /* something failed after the write; see `failure` */
	bool configure_failed; /* it was the configure that failed, so its log has the cause */
	bool rolled_back;      /* the old state was restored after the failure */
	struct error failure;
	bool ran_script;
	struct rewrite script_file; /* the flags that the project's script wrote, if it ran */

	/* Filled in by the workspace, from what the configure generated. */
	bool has_unmet; /* a choice has not held, or a setting is not met */
	struct goal_results goals;
	struct strings reasons; /* why a search made each of its changes */
	struct {
		ARRAY_OF(struct lost_feature);
	} lost;
	struct summary_changes summary_changes;
};

static inline bool outcome_lost_to_toolchain(const struct outcome *outcome)
{
	FOR_EACH(const struct lost_feature, feature, outcome->lost)
		if (feature->by_toolchain)
			return true;
	return false;
}

/*
 * Fails, with nothing changed, if the folder is locked, a file has changed since it was read, or
 * writing fails. Without an observer, no configure is run. A system that has no configure step is
 * read back in either case.
 */
bool commit_run(struct arena *arena, const struct plan *plan, const struct journal *journal,
		const struct observer *observer, struct outcome *outcome, struct error *error);

/* Recovers from an interrupted commit, if there is one. Returns a message for the user, or NULL. */
const char *commit_recover(struct arena *arena, const char *journal_folder);

#endif
