/* How long each step of a build is expected to take, to estimate the time that is left. */
#ifndef PTCONF_WEIGHTS_H
#define PTCONF_WEIGHTS_H

#include "core/base/index.h"

struct weight {
	double amount; /* in any unit, since only ratios are used */
	bool is_built; /* its output exists, so it runs only if that is out of date */
	bool is_done;  /* in this build */
};

/* Start with a zeroed struct. */
struct weights {
	ARRAY_OF(struct weight); /* by position in `outputs` */
	struct index outputs;
};

void weights_add(struct arena *arena, struct weights *weights, const char *output,
		 struct weight weight);

/* Takes the times from the folder's Ninja log, if it has one, and scales the other weights to
 * match. */
void weights_use_earlier_times(struct weights *weights, const char *folder);

/* A line that ends in a step's output reports that step. Returns its weight the first time, else 0.
 */
double weights_finish_step(struct weights *weights, const char *line);

/* The weight of the steps to come; 0 if unknown. `count` is their number, or -1 if that is unknown.
 */
double weights_left(const struct weights *weights, long count);

#endif
