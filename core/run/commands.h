/* The commands that configure and build a project, with the journal's environment. */
#ifndef PTCONF_COMMANDS_H
#define PTCONF_COMMANDS_H

#include "core/rules/scenario.h"

struct task {
	const char *what; /* for people */
	struct command command;
};

struct commands {
	ARRAY_OF(struct task);
	struct image file; /* to write first; it has no path if there is none */
};

/*
 * Commands live in the inquiry's arena. In a new folder this is the project's own route if it has
 * one, and has no words if that route is the build itself.
 */
struct command configure_command(const struct scenario *scenario);

/* The project's own build command, with a job count that fits, and its packaging step if any. */
bool build_commands(const struct scenario *scenario, struct commands *commands,
		    struct error *error);

#endif
