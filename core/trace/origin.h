/* Where in a project's scripts something comes from, and which cache entries have a say in it. */
#ifndef PTCONF_TRACE_ORIGIN_H
#define PTCONF_TRACE_ORIGIN_H

#include "core/trace/slice.h"

/* The calls by which a project takes up CUDA. */
#define CUDA_CALLS                                                                                 \
	"^(enable_language|project)\\(.*\\bCUDA\\b|^find_package\\(CUDA(Toolkit)?\\b|^(?!message)" \
	"\\w+\\(.*\\.cu\\b"

/* The calls by which it changes the flags that checks are compiled with. */
#define CHECK_FLAG_CALLS "^(?!if|elseif|message)\\w+\\(.*\\bCMAKE_\\S+_FLAGS"

struct origin {
	const char *place;        /* "FILE:LINE" that brings it about; NULL if none was found */
	const char *source_place; /* the line that spells a flag, if that is another; else NULL */
	struct controls controls;
	struct strings compared_words; /* values that the scripts tell apart on the way */
};

/* A word in the compile commands of a target. */
struct sought_flag {
	const char *target;
	const char *flag;         /* as the compiler gets it */
	const char *pattern;      /* matches it as a script may spell it */
	struct strings variables; /* those through which CMake could have passed it on */
};

struct origin origin_of_flag(struct arena *arena, const struct trace *trace,
			     const struct sought_flag *sought);

/* Of the value that a variable has where the target is declared. */
struct origin origin_of_variable(struct arena *arena, const struct trace *trace, const char *target,
				 const char *name);

struct origin origin_of_event(struct arena *arena, const struct trace *trace,
			      const struct event *event);

/* Of the calls, whether they ran or not, that match as "command(arguments)". */
struct origin origin_of_calls(struct arena *arena, const struct trace *trace, const char *pattern);

/* Of the first error in the log of a configure that failed. */
struct origin origin_of_failure(struct arena *arena, const struct trace *trace, const char *log);

/* Whether there is any such call. */
bool scripts_mention(struct arena *arena, const struct trace *trace, const char *pattern);

#endif
