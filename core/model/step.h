/* One change in a plan: the old value, the new one, and whether it held. */
#ifndef PTCONF_MODEL_STEP_H
#define PTCONF_MODEL_STEP_H

#include "core/model/system.h"

struct step {
	struct change change;
	const char *from; /* NULL if it was unset */
	struct step_result result;
	enum option_type from_type;
	bool runs_code; /* its value names a program, or code that a program loads */
};

/* A step for one change, copied into the arena. */
struct step step_of_change(struct arena *arena, const struct config *config,
			   const struct change *change);

#endif
