/* The commands that configure and build a project, with the journal's environment. */
#ifndef PTCONF_COMMANDS_H
#define PTCONF_COMMANDS_H

#include "core/check/inquiry.h"

enum product { PRODUCT_DEFAULT, PRODUCT_WHEEL };

struct task {
	const char *what; /* for people, and the name of its log */
	struct command command;
};

struct commands {
	ARRAY_OF(struct task);
	struct image file; /* to write first; it has no path if there is none */
};

/* Commands live in the inquiry's arena. */
struct command configure_command(const struct inquiry *inquiry);

/* The project's own build command, with a job count that fits, and its packaging step if any. */
bool build_commands(const struct inquiry *inquiry, enum product product, struct commands *commands,
		    struct error *error);

/* Fails if the folder is new and the project must make its first configure by a route of its own.
 */
bool configure_is_ours(const struct inquiry *inquiry, struct error *error);

#endif
