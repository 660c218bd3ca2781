/* The second half of a commit: configure, read back, and see which choices held. */
#ifndef PTCONF_VERIFY_H
#define PTCONF_VERIFY_H

#include "core/change/commit.h"

/* For a plan that has been written. On failure, outcome->failure says why. */
bool verify_plan(struct arena *arena, const struct plan *plan, const struct journal *journal,
		 const struct observer *observer, struct outcome *outcome);

#endif
