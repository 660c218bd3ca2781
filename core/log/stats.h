/* Log stats: how far a build is, and what has gone wrong. The patterns are in tables/logs.yml. */
#ifndef PTCONF_LOG_STATS_H
#define PTCONF_LOG_STATS_H

#include "core/base/context.h"
#include "core/base/regex.h"

enum line_kind {
	LINE_PLAIN,
	LINE_WARNING,
	LINE_FAILURE, /* the build tool's report that a step failed */
	LINE_SUSPECT, /* a cause only if its step fails, such as "command not found" */
	LINE_ERROR,   /* the cause, from the step itself */
};

/* A build system, and what shows that it wrote a log. */
struct log_system {
	const char *name;
	const struct regex *sign;
};

struct log_patterns {
	const struct regex *steps, *percent, *preamble, *configure, *external_step, *output_step;
	const struct regex *warning, *failure, *suspect, *error;
	const struct regex *litter, *quiet, *block, *continuation, *location, *old_compiler;
	const struct regex *step_before, *step_after, *passed_on;
	const struct regex *running, *fatal, *success, *last_step, *success_at_end;
	const struct regex *check, *check_end;
	struct {
		ARRAY_OF(struct log_system);
	} systems;
};

/* The context's arena must last as long as the program. */
struct log_patterns log_patterns_load(const struct context *context);
enum line_kind line_kind(const struct log_patterns *patterns, const char *line);

/* Start with a zeroed struct. */
struct log_stats {
	long done, total; /* with Make, which prints a percentage, the total is 100 */
	bool in_percent;
	bool has_configured; /* before the first step that counts */
	long lines, warnings, errors;

	/*
	 * `worst` is the highest kind of line so far, from LINE_FAILURE up. `worst_offset` and
	 * `worst_line` locate the first line of that kind.
	 */
	enum line_kind worst;
	bool has_failed;
	long long worst_offset;
	long worst_line;
};

/* Returns the kind of the line. */
enum line_kind log_stats_add_line(struct log_stats *stats, const struct log_patterns *patterns,
				  const char *line, long long offset);

#endif
