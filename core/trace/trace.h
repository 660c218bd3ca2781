/* CMake's trace of one configure: every command that ran, and the variables that it wrote. */
#ifndef PTCONF_TRACE_H
#define PTCONF_TRACE_H

#include "core/base/process.h"
#include "core/model/config.h"
#include "core/trace/listfile.h"

#define TRACE_LIMIT_MIB 256

struct script {
	const char *path;
	/* One of CMake's modules, or a file that CMake generated for itself. */
	bool is_cmake_internal;
	struct listfile listfile; /* empty for CMake's internal scripts */
};

struct event {
	const char *command;      /* in lower case */
	struct strings arguments; /* expanded */
	const struct script *script;
	int line, depth;
	const struct event *caller;  /* the call of a function, macro, script or folder; or NULL */
	const struct event *sibling; /* the event before it with the same caller, or NULL */
	const struct event *scope;   /* the nearest caller that has variables of its own, or NULL */
	const struct event *last;    /* the last event nested in it, or itself */
};

struct trace {
	ARRAY_OF(struct event);
	const struct store *store; /* as the configure left it */
	struct index outputs;      /* by event: the variable that it writes */
	struct {
		ARRAY_OF(const struct script *);
	} scripts;
};

/* A point in the configure: just before an event, and in the scope whose variables are visible. */
struct moment {
	const struct event *before; /* may be one past the last */
	const struct event *scope;
};

/*
 * Makes a configure command write a trace to `path`. Returns NULL, or the reason why it cannot.
 * `version` may be NULL.
 */
const char *trace_request(struct arena *arena, const struct config *config, const char *version,
			  const char *path, struct command *command);

/* To be called before that configure runs. */
void trace_prepare(struct arena *arena, const char *path);

/* Returns NULL, or the reason why the trace is not available. */
const char *trace_read(struct arena *arena, const char *path, const struct store *store,
		       struct trace *trace);

struct moment moment_of(const struct event *event);

/* The end of the folder whose script ran the event. For NULL, of the top folder. */
struct moment moment_at_folder_end(const struct trace *trace, const struct event *event);

/*
 * The last event before the moment that wrote the variable in a visible scope, or NULL. To go
 * further back, set `moment.before` to the result. Declaring a cache entry is not a write, unless
 * it has FORCE or INTERNAL.
 */
const struct event *trace_writer(const struct trace *trace, const char *name, struct moment moment);

/* Whether it is an option() or a set(... CACHE ...). */
bool event_declares(const struct event *event);

/* What a set() assigns, as a list. */
const char *event_value(struct arena *arena, const struct event *event);

/* The call as it is written; NULL in CMake's own scripts. */
const struct call *event_call(const struct event *event);

/* "FILE:LINE" of the event or, if it is CMake's own, of the project's call that led to it. */
const char *event_place(struct arena *arena, const struct trace *trace, const struct event *event);
const char *script_place(struct arena *arena, const struct trace *trace,
			 const struct script *script, int line);

#endif
