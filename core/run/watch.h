/* Tracks a running build for the supervisor: its log, its progress and its memory. */
#ifndef PTCONF_WATCH_H
#define PTCONF_WATCH_H

#include "core/base/lines.h"
#include "core/run/build.h"
#include "core/run/estimate.h"

struct watch {
	const struct launch *launch;
	struct build build;
	int claim, log;
	struct line_reader reader;
	long long started_ms, published_ms;
	struct estimate estimate;
	long earlier_done, earlier_total; /* as published when the last attempt ended */
	bool has_warned;
	bool hides_progress; /* the steps that are counted are not the whole build's */
	bool is_muted;       /* what a tool says when ptconf stops it would read as a failure */
};

/*
 * Claims the folder, empties the log and publishes a first status. The struct must stay at the same
 * address afterwards.
 */
bool watch_start(struct arena *arena, const struct launch *launch, struct watch *watch,
		 struct error *error);

/* Starts a new attempt, which resets the progress and the count of errors. */
void watch_attempt(struct watch *watch, const struct attempt *attempt);

output_fn watch_output;

/* Adds a line of ptconf's own to the log. */
void watch_note(struct watch *watch, const char *format, ...) PRINTF_LIKE(2, 3);

/* Measures the build and publishes its status, if the next update is due. */
void watch_tick(struct watch *watch);

void watch_end(struct watch *watch, enum build_state state, const char *reason);

#endif
