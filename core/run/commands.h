/* The commands that configure and build a project, with the journal's environment. */
#ifndef PTCONF_COMMANDS_H
#define PTCONF_COMMANDS_H

#include "core/check/inquiry.h"

enum product { PRODUCT_DEFAULT, PRODUCT_WHEEL };

/* Commands live in the inquiry's arena. */
struct command configure_command(const struct inquiry *inquiry);

/* The project's own build command, with a job count that fits. */
bool build_command(const struct inquiry *inquiry, enum product product, struct command *command,
		   struct error *error);

/* Fails if the folder is new and the project must make its first configure by a route of its own.
 */
bool configure_is_ours(const struct inquiry *inquiry, struct error *error);

#endif
