/* PCRE2 over bytes, with its memory in an arena. */
#ifndef PTCONF_REGEX_H
#define PTCONF_REGEX_H

#include "core/base/error.h"

struct regex;

/* NULL, with the error filled, if the pattern is bad. */
struct regex *regex_compile(struct arena *arena, const char *pattern, struct error *error);

/* For a pattern that is written in the source, or made there from regex_quoted() text. */
const struct regex *regex_of(struct arena *arena, const char *pattern);

/* A pattern that matches this very text. */
const char *regex_quoted(struct arena *arena, const char *text);

/*
 * For a pattern from a user's file. One match may take a quarter of a second. After one that takes
 * more it matches nothing, and `overrun`, unless that is NULL, is filled with this place.
 */
struct regex *regex_compile_watched(struct arena *arena, const char *pattern, const char *file,
				    int line, struct error *overrun, struct error *error);

/* Compiles it to machine code where that can be done. Only for one that lasts as long as the
 * program. */
void regex_jit_compile(const struct regex *regex);

/* A NULL regex or subject matches nothing. */
bool regex_matches(const struct regex *regex, const char *subject);

/* Where a match and its first two groups are. A group that took no part is empty. */
struct match {
	size_t start[3], end[3];
	bool has_group; /* the first took part */
};

/* Takes no memory, so it suits a loop over a log. */
bool regex_search(const struct regex *regex, const char *subject, size_t from, struct match *match);

/* The first group of the first match, the whole match if there is no group, or NULL. */
const char *regex_capture(struct arena *arena, const struct regex *regex, const char *subject);

/* regex_capture of every match. The pattern must match no empty text. */
struct strings regex_capture_all(struct arena *arena, const struct regex *regex,
				 const char *subject);

/* regex_capture for a pattern that is written in the source and used once. */
const char *regex_find(struct arena *arena, const char *pattern, const char *subject);

#endif
