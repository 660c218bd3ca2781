/* Running the project's own configure script as a step of a plan. */
#ifndef PTCONF_CHANGE_SCRIPT_STEP_H
#define PTCONF_CHANGE_SCRIPT_STEP_H

#include "core/change/commit.h"

/* Fills in plan->script and plan->configure, if the project has a script. */
void script_step_plan(const struct scenario *scenario, struct plan *plan);

/*
 * Runs the script, and records the build command that it prints. Fails if the script fails or
 * leaves no file of flags; the caller then rolls back.
 */
bool script_step_run(struct arena *arena, const struct plan *plan, const struct journal *journal,
		     const struct observer *observer, struct outcome *outcome);

/*
 * Turns "held" into "not checked" if the script starts the build, and the flags that it would pass
 * are unknown. `after` is the store as it was read back.
 */
void script_step_qualify(struct arena *arena, const struct plan *plan, const struct store *after,
			 struct outcome *outcome);

#endif
