/* What every build system is read into: a name, a type, a value and where it stands. */
#ifndef PTCONF_OPTION_H
#define PTCONF_OPTION_H

#include "core/base/text.h"

enum option_type {
	TYPE_NONE, /* in a change: keep the type that the option has */
	TYPE_BOOL,
	TYPE_PATH,
	TYPE_FILEPATH,
	TYPE_STRING,
	TYPE_INTERNAL,
	TYPE_STATIC,
	TYPE_UNINITIALIZED,
};

struct option {
	const char *name, *value, *help;
	enum option_type type;
	bool advanced;
	bool set_by_hand; /* the file shows that a person chose the value */
	struct strings choices;
	const char *file;
	int line;
};

/* Sorted by name. Of several with one name, the last is in effect. */
struct options {
	ARRAY_OF(struct option);
};

const struct option *options_find(const struct options *options, const char *name);

/* The names that people edit, for suggestions. */
struct strings options_names(struct arena *arena, const struct options *options);

/* False for the build system's own bookkeeping. */
bool type_is_editable(enum option_type type);

const char *type_name(enum option_type type);

/* TYPE_NONE unless the name is exact. */
enum option_type type_from_name(const char *name);

/* YES or NO for the constants that CMake knows, UNKNOWN for any other text. */
enum truth value_constant(const char *value);

/* As CMake's if(VARIABLE): everything but NULL and a false constant. */
bool value_is_true(const char *value);

/* Whether the value names something, and is neither empty nor a failed search. */
bool value_is_found(const char *value);

#endif
