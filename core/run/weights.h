/* How long each step of a build is expected to take, to estimate the time that is left. */
#ifndef PTCONF_WEIGHTS_H
#define PTCONF_WEIGHTS_H

#include "core/base/index.h"

enum weight_state {
	WEIGHT_WAITING,
	WEIGHT_REPORTED, /* Ninja reports a step when it ends, but Make when it begins */
	WEIGHT_FAILED,
	WEIGHT_DONE,
};

struct weight {
	const char *output;
	double amount;        /* in any unit, since only ratios are used */
	long long written_at; /* the output's time before this build; 0 if it did not exist */
	enum weight_state state;
};

/* Start with a struct that has only its folder. */
struct weights {
	ARRAY_OF(struct weight); /* by position in `outputs` */
	struct index outputs;
	const char *folder; /* where the build tool runs */
};

void weights_add(struct arena *arena, struct weights *weights, const char *output, double amount);

/* Takes the times from Ninja's log, if there is one, and scales the other weights to match. */
void weights_use_earlier_times(struct weights *weights);

/* The step whose output ends the line, or NULL. */
struct weight *weights_find(const struct weights *weights, const char *line);

/* Marks as done each reported step that has failed or written its output. Returns their weight. */
double weights_collect(struct weights *weights);

/* The steps that are not done. */
struct weights_left {
	double amount; /* 0 if unknown */
	long steps;
};

/* `steps` is their number as the build tool gives it, or -1 if it gives none. */
struct weights_left weights_left(const struct weights *weights, long steps);

#endif
