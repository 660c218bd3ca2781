/* What a log says at a glance: how far the build is, and what has gone wrong. From tables/logs.yml.
 */
#ifndef PTCONF_LOG_STATS_H
#define PTCONF_LOG_STATS_H

#include "core/base/regex.h"

enum line_kind {
	LINE_PLAIN,
	LINE_WARNING,
	LINE_FAILURE, /* a build tool's word that some step failed */
	LINE_SUSPECT, /* a cause if its step fails, and else harmless: a program that is not found
		       */
	LINE_ERROR,   /* the cause, from the step itself */
};

struct log_patterns {
	const struct regex *steps, *percent, *warning, *failure, *suspect, *error;
	const struct regex *prefix, *quiet;
};

struct log_patterns log_patterns_load(struct arena *arena);
enum line_kind line_kind(const struct log_patterns *patterns, const char *line);

/* A zeroed one has seen nothing. */
struct log_stats {
	long done, total; /* Make counts to 100 */
	bool in_percent;
	long lines, warnings, errors;

	/* The first error, or until there is one the first of the next best kind. */
	enum line_kind worst;
	bool has_failed;
	long long worst_offset;
	long worst_line;
};

void log_stats_add_line(struct log_stats *stats, const struct log_patterns *patterns,
			const char *line, long long offset);

#endif
