/* One thing to set or unset. Presets, fixes, edits and the journal are all lists of these. */
#ifndef PTCONF_CHANGE_H
#define PTCONF_CHANGE_H

#include "core/base/error.h"
#include "core/base/index.h"
#include "core/base/process.h"
#include "core/model/option.h"

enum scope {
	SCOPE_OPTION,
	SCOPE_ENV,     /* a variable for configure and build */
	SCOPE_SETTING, /* a portable setting; lists are joined with ';' */
	SCOPE_IGNORE,  /* the name is a rule id */
	/* The name is a rule id. Occurs only in a wish, and asks for that rule's first fix. */
	SCOPE_FIX,
};

/* The scopes' names in order, as JSON and the journal spell them. */
#define SCOPE_NAMES "option env setting ignore"

struct change {
	enum scope scope;
	const char *name;
	const char *value; /* NULL unsets */
	enum option_type type;
	bool if_present; /* skip it where the option does not exist */
	bool implied; /* ptconf chose the name, so do not complain if the project never reads it. */
};

/*
 * A list of changes, indexed by name. The functions below maintain the index. A change appended
 * with PUSH is still found, but by a linear scan. Do not rename or reorder changes once they are
 * indexed.
 */
struct changes {
	ARRAY_OF(struct change);
	struct index *names; /* covers the first `names->count` changes; may be NULL */
};

const char *scope_name(enum scope scope);

/* A change of the option "NAME" or "NAME:TYPE". A colon followed by no type is part of the name. */
struct change change_of_option(struct arena *arena, const char *typed_name, const char *value);

/* Parses NAME[:TYPE]=VALUE, or a flag. */
bool change_parse(struct arena *arena, const char *assignment, struct change *change,
		  struct error *error);

/* A copy whose strings live in the arena. */
struct change change_copy(struct arena *arena, const struct change *change);

/* "NAME=VALUE", "unset NAME" and so on. */
const char *change_text(struct arena *arena, const struct change *change);

/* A comma-separated list. Each change is written as by change_text(), without "set ". */
const char *changes_text(struct arena *arena, struct changes changes);

/* The last change of that name, or NULL. */
const struct change *changes_find(const struct changes *changes, enum scope scope,
				  const char *name);

/* Appends, even if the name is there already. */
void changes_add(struct arena *arena, struct changes *changes, struct change change);

/* Replaces the change of that name in place, or appends. */
void changes_put(struct arena *arena, struct changes *changes, struct change change);

/* The next four return a new list. This one is `first`, updated by `second`. */
struct changes changes_merge(struct arena *arena, struct changes first, struct changes second);

/* The changes whose names are not in `gone`. */
struct changes changes_without(struct arena *arena, struct changes changes, struct changes gone);

/* Drops each change that `moves` accepts if a later change has the same name. */
struct changes changes_latest(struct arena *arena, struct changes changes,
			      bool (*moves)(const struct change *));

struct changes changes_sorted(struct arena *arena, struct changes changes);

/* As env_with() and command_set_env(), for many variables at once. */
struct strings env_with_all(struct arena *arena, struct strings env, struct changes variables);
void command_set_all_env(struct arena *arena, struct command *command, struct changes variables);

#endif
