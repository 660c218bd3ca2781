/* Reading a log for its first error and for signatures, in memory that does not grow with it. */
#ifndef PTCONF_SCAN_H
#define PTCONF_SCAN_H

#include "core/log/signature.h"
#include "core/log/stats.h"

/* A place in a log. */
struct quote {
	const char *text; /* NULL if there is none */
	long line;        /* 0 if that is not known */
	long long offset;
};

/* Where a signature first matched. */
struct signature_hit {
	const struct signature *signature;
	struct quote quote;
	const char *subject; /* the pattern's first group, or NULL */
};

/* It lives in the arena that it was made with. */
struct signature_hits {
	ARRAY_OF(struct signature_hit); /* in the order of their signatures */
	struct quote first_error;
};

/* All of a file, or of standard input for "-". */
bool scan_all(struct arena *arena, const struct signatures *signatures, const char *path,
	      struct signature_hits *hits, struct error *error);

/*
 * A log from an offset on. With a tally of that part, a long one is read only around its first
 * error and at its end. One that is missing has no clues.
 */
struct signature_hits scan_log(struct arena *arena, const struct signatures *signatures,
			       const char *path, long long from, const struct log_stats *stats);

#endif
