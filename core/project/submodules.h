/* The git submodules of a source folder, from its .gitmodules files. No program is run. */
#ifndef PTCONF_PROJECT_SUBMODULES_H
#define PTCONF_PROJECT_SUBMODULES_H

#include "core/rules/scenario.h"

/* The paths are absolute. A submodule whose folder is missing counts as empty. */
struct submodules {
	struct strings empty;        /* nested ones included */
	struct strings empty_at_top; /* those that the source's own .gitmodules lists */
	bool has_filled;
};

/* They are read once for each world. */
const struct submodules *submodules_of(const struct scenario *scenario) NEVER_NULL;

#endif
