/* Carrying out a plan: lock, write, configure, read back. */
#ifndef PTCONF_COMMIT_H
#define PTCONF_COMMIT_H

#include "core/change/plan.h"
#include "core/model/summary.h"

/* A switch that went off as a side effect. */
struct lost_feature {
	const char *name, *why;
};

/* It all lives in the arena given to commit_run. */
struct outcome {
	struct steps steps; /* the plan's, and any other staged choice that did not hold */
	size_t later;       /* how many at their end were decided only after a configure */
	long record;        /* its number in the history; 0 if it made none */
	bool written, configured;
	bool failed;           /* a step after the write did; see `failure` */
	bool configure_failed; /* and it was that one, so its log has the cause */
	bool rolled_back;      /* and so the old state was put back */
	struct error failure;

	/* Filled in by the workspace, from what the configure generated. */
	bool has_unheld; /* a choice has not held, or a setting is not met */
	struct goal_results goals;
	struct strings reasons; /* for the changes that a search made */
	struct {
		ARRAY_OF(struct lost_feature);
	} lost;
	struct summary_changes summary_changes;
};

/*
 * Fails, with nothing changed, if the folder is locked, a file is no longer as
 * it was read, or writing fails. Without an observer it runs no configure;
 * a system that has none is read back all the same.
 */
bool commit_run(struct arena *arena, const struct plan *plan, const struct journal *journal,
		const struct observer *observer, struct outcome *outcome, struct error *error);

/* Ends a commit that was cut off, if there is one. Returns what to tell the user, or NULL. */
const char *commit_recover(struct arena *arena, const char *journal_folder);

#endif
