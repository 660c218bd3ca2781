/* Gives the chosen options to a command that configures a folder of its own, as pip's does. */
#ifndef PTCONF_RUN_PASSED_OPTIONS_H
#define PTCONF_RUN_PASSED_OPTIONS_H

#include "core/project/project.h"

/*
 * Adds the options to the variable that the recipe names, if it names one. Returns a file that must
 * be written before the command runs; its path is NULL if there is none.
 */
struct image options_pass(const struct scenario *scenario, const struct recipe *recipe,
			  struct command *command);

#endif
