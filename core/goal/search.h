/*
 * Meeting a goal in a project that nobody has described. The trace names the line behind a gap and
 * the entries that control it, and trial configures find the change that closes it at least cost.
 */
#ifndef PTCONF_SEARCH_H
#define PTCONF_SEARCH_H

#include "core/goal/goal.h"
#include "core/goal/scratch.h"

/* Start one with its first three members. It all lives in the arena of `base`. */
struct search {
	struct scratch *scratch;
	const struct scenario *base; /* the real folder, which every trial copies */
	struct configured now;       /* as it is with the changes found so far */
	struct changes settled;      /* options that it must leave alone */

	struct changes found;
	bool changes_cpu_flags; /* those do */
	struct strings reasons; /* a sentence for each step: what it does, and what it costs */
	struct goal_results results;
};

/* Adds to `found` and `results`. A goal that cannot be met wholly adds no change. */
void search_meet(struct search *search, const struct change *goal);

#endif
