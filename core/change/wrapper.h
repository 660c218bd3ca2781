/*
 * A project's own first configure, such as PyTorch's setup.py, runs CMake itself and passes on only
 * some options. So it is given a wrapper on PATH, which puts the written options in place and asks
 * for a trace. One configure then sees every choice, and can be verified.
 */
#ifndef PTCONF_CHANGE_WRAPPER_H
#define PTCONF_CHANGE_WRAPPER_H

#include "core/change/journal.h"
#include "core/rules/scenario.h"

/*
 * Returns the wrappers, and puts their folder on the command's PATH. `inner` is the command that
 * ptconf would run in a configured folder; the wrappers add its options to the project's own.
 */
struct images wrappers_make(const struct scenario *scenario, const struct journal *journal,
			    const struct command *inner, struct command *command);

/* A wrapper that cannot be written is skipped. The choices then take a second configure. */
void wrappers_install(struct arena *arena, struct images wrappers);
void wrappers_remove(struct arena *arena, struct images wrappers);

#endif
