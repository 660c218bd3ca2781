/* Strings and lists of them. Case is ASCII case, whatever the locale. */
#ifndef PTCONF_TEXT_H
#define PTCONF_TEXT_H

#include <stdbool.h>

#include "core/base/array.h"

#define BLANKS " \t\r\n"
#define DIGITS "0123456789"

/* A boolean that may be unknown. Zero is UNKNOWN, so that an unset value is never false. */
enum truth { UNKNOWN, NO, YES };

static inline enum truth truth_of(bool value)
{
	return value ? YES : NO;
}

struct strings {
	ARRAY_OF(const char *);
};

/* Sets name to each string in turn. The list expression is evaluated repeatedly. */
#define FOR_EACH_STRING(name, list)                                                       \
	for (const char *const *name##_at = (list).items, *name = NULL;                   \
	     name##_at && name##_at < (list).items + (list).count && (name = *name##_at); \
	     name##_at++)

static inline bool is_empty(const char *text)
{
	return !text || !*text;
}

static inline const char *text_or(const char *text, const char *fallback)
{
	return text ? text : fallback;
}

/* NULL equals only NULL. */
bool text_equal(const char *a, const char *b);
bool text_equal_nocase(const char *a, const char *b);

bool text_starts(const char *text, const char *prefix);
bool text_ends(const char *text, const char *suffix);
bool text_contains_nocase(const char *text, const char *part);

/* Whether `word` is among the space-separated `words`. */
bool text_is_one_of(const char *word, const char *words);

/* What follows prefix in text, or NULL if text does not start with it. */
const char *text_after(const char *text, const char *prefix);

const char *text_trim(struct arena *arena, const char *text);
const char *text_upper(struct arena *arena, const char *text);
const char *text_lower(struct arena *arena, const char *text);
const char *text_replace(struct arena *arena, const char *text, const char *from, const char *to);

/* Reads a decimal count that fills the whole text. */
bool text_to_count(const char *text, long *count);

/* Splits at any of the separators and drops empty pieces. NULL gives an empty list. */
struct strings text_split(struct arena *arena, const char *text, const char *separators);

/* The candidate that name most likely misspells, or NULL if none is close. */
const char *text_nearest(const char *name, struct strings candidates);

/* text_nearest() reads every candidate, so only this many names in a list get a suggestion. */
enum { MOST_GUESSES = 100 };

/* "s" unless count is one. */
const char *plural(size_t count);

bool strings_has(struct strings list, const char *text);
void strings_add_once(struct arena *arena, struct strings *list, const char *text);
void strings_remove(struct strings *list, const char *text);
/* The items are copied too. */
struct strings strings_copy(struct arena *arena, struct strings list);

void strings_sort(struct strings *list);
bool strings_has_sorted(struct strings sorted, const char *text);

/* "a, b and c", or "a, b and 5 more" if there are more than `most`. */
const char *strings_in_words(struct arena *arena, struct strings list, size_t most);
const char *strings_join(struct arena *arena, struct strings list, const char *separator);

#endif
