/*
 * CMake's variables during a walk through the scripts. Every write is logged, so that a scope or a
 * branch that may not run can be taken back.
 */
#ifndef PTCONF_FORECAST_VARIABLES_H
#define PTCONF_FORECAST_VARIABLES_H

#include <string.h>

#include "core/base/regex.h"
#include "core/model/change.h"

/*
 * Stands for text that only a real configure knows. It is carried along inside values, so the known
 * items of a list stay known.
 */
#define UNKNOWN_TEXT "\x01"

static inline bool is_known(const char *text)
{
	return !text || !strchr(text, *UNKNOWN_TEXT);
}

enum slot {
	SLOT_NORMAL,
	SLOT_CACHE,
	SLOT_PARENT, /* what the current scope leaves to the one around it */
	SLOT_COUNT
};

struct variable {
	const char *name;
	const char *values[SLOT_COUNT]; /* NULL if unset */
	bool is_opaque;                 /* CMake or one of its modules may have set it */
};

struct write {
	struct variable *variable;
	enum slot slot;
	const char *value;
};

struct writes {
	ARRAY_OF(struct write);
};

struct variables {
	struct arena *arena;
	ARRAY_OF(struct variable *);
	struct index names;
	struct writes log;     /* each with the value from before the write */
	struct index prefixes; /* in upper case: PREFIX_* may have been set by an unseen script */
	const struct regex *opaque;
	/* The arguments of the macro that is running. They are no variables, and only ${} sees
	 * them. */
	struct changes macro;
	size_t expanded;    /* the bytes of all values so far */
	size_t openings;    /* the calls of variables_open_prefix() */
	size_t lost_writes; /* those to a name that is not known */

	/* The cache entry, or for "ENV{NAME}" the environment variable, before the configure. */
	const char *(*initial)(void *data, const char *name);
	void *data;
};

struct variable *variable_named(struct variables *variables, const char *name) NEVER_NULL;

/* The value of ${name}, or NULL if it is not defined. */
const char *variable_get(struct variables *variables, const char *name);

/* A write to a name that is not known is only counted. */
void variable_set(struct variables *variables, const char *name, enum slot slot, const char *value);

/* Makes every undefined variable that starts with the prefix and an underscore unknown. */
void variables_open_prefix(struct variables *variables, const char *prefix);

/* Makes every undefined variable unknown, until the current scope ends. */
void variables_open_all(struct variables *variables);

/* Ends the scope that began when the log had that length. */
void variables_leave_scope(struct variables *variables, size_t mark);

/* Takes back the writes since the mark, and adds the values that they had left to `left`. */
void variables_take_back(struct variables *variables, size_t mark, struct writes *left);

/* Applies writes that may or may not have happened. */
void variables_merge(struct variables *variables, struct writes writes);

/* Replaces the ${...} references and the escapes in a word. */
const char *variables_expand(struct variables *variables, const char *word);

#endif
