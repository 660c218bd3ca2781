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

/* What it takes to be rid of an option, hardest last. */
enum removability {
	REMOVABLE,         /* it stands in the file that ptconf writes */
	REMOVABLE_BY_COPY, /* a config brings it, and that file can name a copy instead */
	NOT_REMOVABLE,     /* it can at most be overridden */
};

struct option {
	const char *name, *value, *help;
	enum option_type type;
	bool advanced;
	bool set_by_hand; /* the file shows that a person chose the value */
	bool marked;      /* by an editor, and not just by a -D, which a script may have given */
	struct strings choices;
	const char *file; /* NULL for the command line */
	int line;

	/* Only flags have these. */
	enum removability reach;
	struct strings via;            /* the configs that brought it, outermost first */
	const struct option *named_by; /* the mention of the first of those */
	const struct option *overridden_by;
	const char *half; /* of a compiler flag and its operand: the word that this mention is */
	const char *stands_for; /* of a variable: the name of the flag that sets it */
};

/* Unless said otherwise they are sorted by name, and of several with one name the last counts. */
struct options {
	ARRAY_OF(struct option);
};

const struct option *options_find(const struct options *options, const char *name);

/* For options whose names all differ. */
void options_sort(struct options *options);

/* "FILE:LINE", with the file's name relative to the folder if it is below it. */
const char *option_place(struct arena *arena, const struct option *option, const char *folder);
const char *line_place(struct arena *arena, const char *file, int line, const char *folder);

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
