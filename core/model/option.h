/* An option of any build system: its name, type and value, and where it is set. */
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

/* Whether and how an option can be removed, from easiest to hardest. */
enum removability {
	REMOVABLE,         /* it is in the file that ptconf writes */
	REMOVABLE_BY_COPY, /* a config adds it; ptconf can use a copy of the config instead */
	NOT_REMOVABLE,     /* it can at most be overridden */
};

struct option {
	const char *name, *value, *help;
	enum option_type type;
	bool advanced;
	bool set_by_hand; /* the file shows that a person chose the value */
	/*
	 * Marked as modified by a cache editor. Stronger evidence than a -D, which a script may
	 * have given.
	 */
	bool marked;
	/* No file has it yet. The first configure is expected to declare it, with this value. */
	bool is_foreseen;
	struct strings choices;
	const char *file; /* NULL for the command line */
	int line;

	/* Only flags have these. */
	enum removability removability;
	struct strings via;            /* the configs that added it, outermost first */
	const struct option *named_by; /* the --config that named the outermost one */
	const struct option *overridden_by;
	/* For a compiler flag paired with its operand: which of the two words this mention is. */
	const char *half;
	const char *stands_for; /* for an environment variable: the flag that sets it */
};

/* Sorted by name unless stated otherwise. If a name occurs twice, the last one counts. */
struct options {
	ARRAY_OF(struct option);
};

const struct option *options_find(const struct options *options, const char *name);

/* The names must be distinct, because the sort is not stable. */
void options_sort(struct options *options);

/* "FILE:LINE", with the file's name relative to the folder if it is below it. */
const char *option_place(struct arena *arena, const struct option *option, const char *folder);
const char *line_place(struct arena *arena, const char *file, int line, const char *folder);

/* The names of the editable options, for "did you mean" suggestions. */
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
