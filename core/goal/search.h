/*
 * Searches for the options that meet a goal, without a project file. The trace gives the line
 * behind a gap and the entries that control it. Trial configures then find the change that closes
 * the gap and loses the least.
 */
#ifndef PTCONF_SEARCH_H
#define PTCONF_SEARCH_H

#include "core/goal/goal.h"
#include "core/goal/scratch.h"

/*
 * Initialise the first three members, and `settled` if needed. Everything lives in the arena of
 * `base`.
 */
struct search {
	struct scratch *scratch;
	const struct scenario *base; /* the real folder, which every trial copies */
	struct configured now;       /* the folder with the changes found so far */
	struct changes settled;      /* options that the search must not change */

	struct changes found;
	bool changes_cpu_flags; /* the changes in `found` alter CPU flags */
	struct strings reasons; /* a sentence for each step: what it does, and what it costs */
	struct goal_results results;
};

/*
 * Adds to `found` and `results`. If the goal remains certainly unmet, the changes that were found
 * for it are discarded.
 */
void search_meet(struct search *search, const struct change *goal);

#endif
