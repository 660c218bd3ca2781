/* Reading a log for its first error and for signatures, in memory that does not grow with it. */
#ifndef PTCONF_SCAN_H
#define PTCONF_SCAN_H

#include "core/log/signature.h"
#include "core/log/tally.h"

/* A place in a log. */
struct quote {
	const char *text; /* NULL if there is none */
	long line;        /* 0 if that is not known */
	long long offset;
};

/* Where a signature first matched. */
struct clue {
	const struct signature *signature;
	struct quote quote;
	const char *subject; /* the pattern's first group, or NULL */
};

/* It lives in the arena that it was made with. */
struct clues {
	ARRAY_OF(struct clue); /* in the order of their signatures */
	struct quote first_error;
};

/* All of a file, or of standard input for "-". */
bool scan_all(struct arena *arena, const struct signatures *signatures, const char *path,
	      struct clues *clues, struct error *error);

/*
 * A log from an offset on. With a tally of that part, a long one is read only around its first
 * error and at its end. One that is missing has no clues.
 */
struct clues scan_log(struct arena *arena, const struct signatures *signatures, const char *path,
		      long long from, const struct tally *tally);

#endif
