/* The values that are worth a trial for one cache entry, best first. */
#ifndef PTCONF_VALUES_H
#define PTCONF_VALUES_H

#include "core/goal/goal.h"

/* What the values are to achieve. */
struct aim {
	const struct scenario *scenario;
	const struct trace *trace;
	const struct change *goal;
	const struct gap *gap;
	const struct origin *origin;
	struct cpu cpu;
};

/* Whether the entry is a boolean. */
bool control_is_switch(const struct control *control);

/* Whether the entry's value or choices name what the goal is about: instruction sets or GPUs. */
bool control_relates_to_goal(const struct aim *aim, const struct control *control);

/*
 * The values to try, other than flipping a switch. They come from the entry's choices, its help,
 * its present value and the way that the scripts use it.
 */
struct strings values_for(const struct aim *aim, const struct control *control);

/*
 * Rates a name such as "avx2" or "haswell" by the number of CPU features that it uses. 0 if it
 * names none, and -1 if it names any that the aim's CPU lacks.
 */
int rate_name(const struct aim *aim, const char *name);

#endif
