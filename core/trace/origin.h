/*
 * Finds the script line behind a flag, a variable or an error, and the cache entries that control
 * that line.
 */
#ifndef PTCONF_TRACE_ORIGIN_H
#define PTCONF_TRACE_ORIGIN_H

#include "core/trace/slice.h"

/* Matches the calls that enable or use CUDA. */
#define CUDA_CALLS                                                                                 \
	"^(enable_language|project)\\(.*\\bCUDA\\b|^find_package\\(CUDA(Toolkit)?\\b|^(?!message)" \
	"\\w+\\(.*\\.cu\\b"

/* Matches the calls that change the flags with which CMake's checks are compiled. */
#define CHECK_FLAG_CALLS "^(?!if|elseif|message)\\w+\\(.*\\bCMAKE_\\S+_FLAGS"

struct origin {
	const char *place;        /* "FILE:LINE" of the call responsible; NULL if not found */
	const char *source_place; /* where the flag is written, if on another line; else NULL */
	struct controls controls;
	struct strings compared_words; /* the values that the slice's variables are compared with */
};

/* A word in the compile commands of a target. */
struct sought_flag {
	const char *target;
	const char *flag;         /* as the compiler gets it */
	const char *pattern;      /* matches it as a script may spell it */
	struct strings variables; /* the variables through which CMake could have passed it on */
};

struct origin origin_of_flag(struct arena *arena, const struct trace *trace,
			     const struct sought_flag *sought);

/* The origin of the value that a variable has at the end of the folder that declares the target. */
struct origin origin_of_variable(struct arena *arena, const struct trace *trace, const char *target,
				 const char *name);

struct origin origin_of_event(struct arena *arena, const struct trace *trace,
			      const struct event *event);

/* The origin of the calls whose "command(arguments)" matches, whether they ran or not. */
struct origin origin_of_calls(struct arena *arena, const struct trace *trace, const char *pattern);

/* The origin of the first error in the log of a failed configure. */
struct origin origin_of_failure(struct arena *arena, const struct trace *trace, const char *log);

/* Whether any call in the project's scripts matches, as for origin_of_calls. */
bool scripts_mention(struct arena *arena, const struct trace *trace, const char *pattern);

#endif
