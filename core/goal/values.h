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

/* Whether it is only on or off. */
bool control_is_switch(const struct control *control);

/* Whether its value or its choices name instruction sets or cards, as the goal does. */
bool control_speaks_of_goal(const struct aim *aim, const struct control *control);

/* For an entry that is no switch. They come from its choices, its help, its value and how the
 * scripts use it. */
struct strings values_for(const struct aim *aim, const struct control *control);

/* How much of the CPU a name makes use of: 0 if it names no feature, -1 if it is not for that CPU.
 */
int aim_rates_name(const struct aim *aim, const char *name);

#endif
