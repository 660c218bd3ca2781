/*
 * Errors with a file, a line and a hint. A function that fails fills a struct error and returns
 * false; the front ends print the error.
 */
#ifndef PTCONF_ERROR_H
#define PTCONF_ERROR_H

#include <stdbool.h>

#include "core/base/text.h"

/* Holds its own text, so it outlives every arena. */
struct error {
	char file[1024]; /* empty if the error concerns no file */
	int line;        /* 0 if the error concerns no line */
	char message[1024];
	char hint[1024];  /* what to try; may be empty */
	bool was_stopped; /* the user stopped a command, so the caller must not retry */
};

void error_set(struct error *error, const char *file, int line, const char *format, ...)
	PRINTF_LIKE(4, 5);
void error_hint(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Sets the hint to the candidate nearest to a misspelt name. Returns false if none is close. */
bool error_suggest(struct error *error, const char *name, struct strings candidates);

/* "file:line: message", without the hint. */
const char *error_text(struct arena *arena, const struct error *error);

/* For `return fail(...)`. These are macros so that static analysers see that they are false. */
#define fail(error, ...) (error_set(error, NULL, 0, __VA_ARGS__), false)
#define fail_at(error, file, line, ...) (error_set(error, file, line, __VA_ARGS__), false)
#define fail_hinting(error, ...) (error_hint(error, __VA_ARGS__), false)

#endif
