/* Parses a CMake script into its calls, and the conditions that enclose each call. */
#ifndef PTCONF_TRACE_LISTFILE_H
#define PTCONF_TRACE_LISTFILE_H

#include "core/base/text.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_" DIGITS

struct call {
	const char *command;      /* in lower case */
	struct strings arguments; /* unquoted, with ${...} not expanded */
	/* The same as written: a quoted word keeps its opening quote, and parentheses are words. */
	struct strings words;
	int line;
	const struct call *block;    /* the innermost if, elseif, else or loop around it, or NULL */
	const struct call *previous; /* of an elseif or an else: the branch before it */
	const struct call *body;     /* the function or macro that it is part of, or NULL */
	const struct call *end; /* of a call that opens a block: the call that closes it; or NULL */
};

struct listfile {
	ARRAY_OF(struct call);
};

/* Empty if the file cannot be read. Parsing stops at a syntax error. */
struct listfile listfile_read(struct arena *arena, const char *path);

/* The last call that starts on or before the line, or NULL. */
const struct call *listfile_call_at(const struct listfile *listfile, int line);

/* The variable that a built-in command writes, or NULL. The arguments may be expanded or not. */
const char *command_output(const char *command, struct strings arguments);

/* Whether the command is if, elseif or while. */
bool command_is_condition(const char *command);

#endif
