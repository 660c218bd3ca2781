/*
 * What a command of a configure depends on: the variables in it, the conditions around it, what
 * wrote those, and so on back to the cache. This is a backward slice of the trace. It only
 * suggests; a trial configure decides.
 */
#ifndef PTCONF_TRACE_SLICE_H
#define PTCONF_TRACE_SLICE_H

#include "core/base/regex.h"
#include "core/trace/trace.h"

/* A cache entry, or a variable that could be one, with a say in the command. */
struct control {
	const char *name;
	const struct option *option; /* NULL if the project reads it without declaring it */
	int distance;                /* in steps of the slice */
	const char *value;       /* the option's; else the default that a script gives it, or "" */
	struct strings compared; /* the words that conditions compare it with */
};

struct controls {
	ARRAY_OF(struct control); /* nearest first */
};

struct slice;

/* `sought` matches the text whose way through the variables is followed. It may be NULL. */
struct slice *slice_new(struct arena *arena, const struct trace *trace, const struct regex *sought);

/* Each of these adds a starting point. */
void slice_add_event(struct slice *slice, const struct event *event, int distance);
void slice_add_variable(struct slice *slice, const char *name, struct moment moment);

/* For a call that did not run: the conditions that kept it from running. */
void slice_add_call(struct slice *slice, const struct script *script, const struct call *call);

/* Whether an argument has the sought text. */
bool slice_seeks(const struct slice *slice, const struct event *event);

/* The last write that put the sought text into the variable, or NULL if it is not there. */
const struct event *slice_introducer(const struct slice *slice, const char *name,
				     struct moment moment);

struct controls slice_finish(struct slice *slice);

/* After that: the earliest of the project's commands through which the sought text came, or NULL.
 */
const struct event *slice_source(const struct slice *slice);

/* And the words that the variables on the way are compared with. */
struct strings slice_compared_words(const struct slice *slice);

#endif
