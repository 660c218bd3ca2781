/* Trial configures, in copies of a build folder below TMPDIR. */
#ifndef PTCONF_SCRATCH_H
#define PTCONF_SCRATCH_H

#include "core/rules/scenario.h"
#include "core/trace/trace.h"

/* The bounds of one search, however many goals it has. */
enum { MOST_TRIALS = 20, MOST_TRIAL_SECONDS = 300 };

/* A folder as a configure has left it. */
struct configured {
	struct scenario scenario;
	const char *trace_path;
	const char *untraced;      /* why there is no trace, or NULL */
	const struct trace *trace; /* once it has been read */
};

/* The trace, read at the first call. NULL if there is none, and `untraced` then says why. */
const struct trace *configured_trace(struct configured *configured);

/* The scratch folders and the budget of one search. Initialise only `observer`. */
struct scratch {
	const struct observer *observer;
	const char *root;
	int trials, folders;
	long long spent_ms, started_ms;
	bool is_closed;   /* the commit may run no more configures, so a trial would be of no use */
	bool was_stopped; /* by the user */
};

/* The reason why no more trials may run, or NULL. */
const char *scratch_limit(struct arena *arena, const struct scratch *scratch);

/*
 * Configures a copy of the scenario's folder, with the staged changes written. The result lives in
 * the scenario's arena.
 */
bool scratch_configure(struct scratch *scratch, const struct scenario *scenario,
		       struct configured *configured, struct error *error);

/*
 * The same for the first configure, when no trace has yet shown which files the project writes into
 * its source folder. Afterwards those files name the real build folder again, and not the copy.
 */
bool scratch_configure_baseline(struct scratch *scratch, const struct scenario *scenario,
				struct configured *configured, struct error *error);

void scratch_report(const struct scratch *scratch, const char *text);

/* Removes the copies. */
void scratch_close(struct scratch *scratch);

#endif
