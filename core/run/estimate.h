/* Estimates the time that a build has left, from the speed of its steps so far. */
#ifndef PTCONF_ESTIMATE_H
#define PTCONF_ESTIMATE_H

#include "core/log/stats.h"
#include "core/run/weights.h"

/* Start with a struct that has only its weights. Times are those of clock_ms(). */
struct estimate {
	struct weights weights;
	long long counted_since; /* when the count was `first_count`; 0 before the first step */
	long first_count;
	long long weighed_since; /* when the first step with a weight was reported, or 0 */
	double done_weight;      /* of the steps that have ended since then */
};

/* Forgets the speed, and keeps what is done. */
void estimate_restart(struct estimate *estimate);

void estimate_note_step(struct estimate *estimate, struct weight *step, long long now);

/* The line is a build tool's report of a failure, and may name the step. */
void estimate_note_failure(struct estimate *estimate, const struct log_patterns *patterns,
			   const char *line);

void estimate_note_count(struct estimate *estimate, const struct log_stats *stats, long long now);

/* The seconds remaining; -1 if it is too early to tell. */
long estimate_remaining(struct estimate *estimate, const struct log_stats *stats, long jobs,
			long long now);

#endif
