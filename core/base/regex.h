/* PCRE2 over bytes, with its memory in an arena. */
#ifndef PTCONF_REGEX_H
#define PTCONF_REGEX_H

#include "core/base/error.h"

struct regex;

/* NULL, with the error filled, if the pattern is bad. */
struct regex *regex_compile(struct arena *arena, const char *pattern, struct error *error);

/* Compiles a pattern known to be valid: a literal, or one built from regex_quoted() text. */
const struct regex *regex_of(struct arena *arena, const char *pattern);

/* For a valid pattern that lasts as long as the arena. It is compiled there at its first use. */
struct regex *regex_deferred(struct arena *arena, const char *pattern) NEVER_NULL;

/* A pattern that matches the text literally. */
const char *regex_quoted(struct arena *arena, const char *text);

/*
 * Compiles a pattern from a user's file. Each match is limited to a quarter of a second. Once a
 * match exceeds a limit, the regex never matches again, and `overrun`, unless it is NULL, is filled
 * with an error at `file` and `line`.
 */
struct regex *regex_compile_watched(struct arena *arena, const char *pattern, const char *file,
				    int line, struct error *overrun, struct error *error);

/*
 * Has the regex compiled to machine code once it has searched a few pages, where PCRE2 can. That
 * code is never freed, so the regex must last as long as the program.
 */
void regex_jit_compile(const struct regex *regex);

/* A NULL regex or subject matches nothing. */
bool regex_matches(const struct regex *regex, const char *subject);

enum { MOST_GROUPS = 10 };

/* The offsets of a match and of its first groups. A group that did not match is empty. */
struct match {
	size_t start[MOST_GROUPS], end[MOST_GROUPS];
	bool has[MOST_GROUPS];
};

/* The number of the group with that name; negative if the pattern has none. */
int regex_group_number(const struct regex *regex, const char *name);

/* The text of a group, or NULL if there is no such group or it did not match. */
const char *match_group(struct arena *arena, const struct match *match, const char *subject,
			int group);

/* Allocates nothing in an arena, so it suits a loop over a log. */
bool regex_search(const struct regex *regex, const char *subject, size_t from, struct match *match);

/* The first group of the first match, the whole match if there is no group, or NULL. */
const char *regex_capture(struct arena *arena, const struct regex *regex, const char *subject);

/* regex_capture of every match. The pattern must not be able to match the empty string. */
struct strings regex_capture_all(struct arena *arena, const struct regex *regex,
				 const char *subject);

/* Replaces every match. In `replacement`, ${name} is a group. Returns `subject` if none matches. */
const char *regex_replace(struct arena *arena, const struct regex *regex, const char *subject,
			  const char *replacement);

/* regex_capture for a pattern that is written in the source and used once. */
const char *regex_find(struct arena *arena, const char *pattern, const char *subject);

#endif
