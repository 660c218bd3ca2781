/* What a supervisor makes of a running build: its log, its progress and its memory. */
#ifndef PTCONF_WATCH_H
#define PTCONF_WATCH_H

#include "core/base/lines.h"
#include "core/run/build.h"

struct watch {
	const struct launch *launch;
	struct build build;
	int claim, log;
	struct line_reader reader;
	struct log_patterns patterns;
	long long started_ms, published_ms;
	long long paced_ms; /* when the step `paced_done` was reached; 0 before the first */
	long paced_done;
	long earlier_done, earlier_total; /* as published when the last attempt ended */
	bool has_warned;
};

/* Claims the folder, empties the log and publishes a first status. The watch must not move
 * afterwards. */
bool watch_start(struct arena *arena, const struct launch *launch, struct watch *watch,
		 struct error *error);

/* Progress and errors count from here. */
void watch_attempt(struct watch *watch, const struct attempt *attempt);

output_fn watch_output;

/* A line of ptconf's own in the log. */
void watch_note(struct watch *watch, const char *format, ...) PRINTF_LIKE(2, 3);

/* Measures and publishes, if it is time to. */
void watch_tick(struct watch *watch);

void watch_end(struct watch *watch, enum build_state state, const char *reason);

#endif
