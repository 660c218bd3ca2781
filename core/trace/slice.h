/*
 * A backward slice of the trace. It finds what a command depends on: the variables in it, the
 * conditions around it, the commands that wrote those variables, and so on back to the cache. The
 * result is only a suggestion, which a trial configure must confirm.
 */
#ifndef PTCONF_TRACE_SLICE_H
#define PTCONF_TRACE_SLICE_H

#include "core/base/regex.h"
#include "core/trace/trace.h"

/* A cache entry that affects the command, or an undeclared variable that -D could set. */
struct control {
	const char *name;
	const struct option *option; /* NULL if the project reads it without declaring it */
	int distance;                /* in steps of the slice */
	/* The option's value. Without an option: the default that a script gives it, or "". */
	const char *value;
	struct strings compared; /* the words that conditions compare it with */
};

struct controls {
	ARRAY_OF(struct control); /* nearest first */
};

struct slice;

/* `sought` matches the text, such as a flag, to follow through the variables. It may be NULL. */
struct slice *slice_new(struct arena *arena, const struct trace *trace, const struct regex *sought);

/* Each of these adds a starting point. */
void slice_add_event(struct slice *slice, const struct event *event, int distance);
void slice_add_variable(struct slice *slice, const char *name, struct moment moment);

/* For a call that did not run: the conditions that kept it from running. */
void slice_add_call(struct slice *slice, const struct script *script, const struct call *call);

/* Whether an argument of the event contains the sought text. */
bool slice_has_sought(const struct slice *slice, const struct event *event);

/* The last write that put the sought text into the variable, or NULL if it is not there. */
const struct event *slice_sought_writer(const struct slice *slice, const char *name,
					struct moment moment);

/* Follows the starting points back to the cache, and returns all the controls found so far. */
struct controls slice_finish(struct slice *slice);

/*
 * After slice_finish: the earliest of the project's commands that passed on the sought text, or
 * NULL.
 */
const struct event *slice_source(const struct slice *slice);

/* After slice_finish: the words that conditions compare the slice's variables with. */
struct strings slice_compared_words(const struct slice *slice);

#endif
