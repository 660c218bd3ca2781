/* One thing to set or unset. Presets, fixes, edits and the journal are all lists of these. */
#ifndef PTCONF_CHANGE_H
#define PTCONF_CHANGE_H

#include "core/base/error.h"
#include "core/model/option.h"

enum scope {
	SCOPE_OPTION,
	SCOPE_ENV,     /* a variable for configure and build */
	SCOPE_SETTING, /* a portable setting; lists are joined with ';' */
	SCOPE_IGNORE,  /* the name is a rule id */
	SCOPE_FIX,     /* likewise; only ever a wish, for that rule's first fix */
};

/* The scopes' names in order, as JSON and the journal spell them. */
#define SCOPE_NAMES "option env setting ignore"

struct change {
	enum scope scope;
	const char *name;
	const char *value; /* NULL unsets */
	enum option_type type;
	bool if_present; /* skip it where the option does not exist */
	bool implied; /* ptconf chose the name, so it is no fault if the project never reads it */
};

struct changes {
	ARRAY_OF(struct change);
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

/* The last change of that name, or NULL. */
const struct change *changes_find(const struct changes *changes, enum scope scope,
				  const char *name);

/* Replaces the change of that name in place, or appends. */
void changes_put(struct arena *arena, struct changes *changes, struct change change);
void changes_remove(struct changes *changes, enum scope scope, const char *name);

/* A new list in order of name, and a search in such a list of one scope. */
struct changes changes_sorted(struct arena *arena, struct changes changes);
const struct change *changes_find_sorted(const struct changes *sorted, const char *name);

/* A new list: first, with second put over it. */
struct changes changes_merge(struct arena *arena, struct changes first, struct changes second);

#endif
