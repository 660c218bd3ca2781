/* The macros and conditions of CMakePresets.json. */
#ifndef PTCONF_PRESET_MACROS_H
#define PTCONF_PRESET_MACROS_H

#include "core/base/schema.h"

struct macros {
	struct schema *schema; /* takes the errors */
	struct strings env;
	const char *source, *file;
	const char *preset, *generator; /* NULL outside a preset */
	struct nodes environment;       /* the preset's */
	int lookups;
};

/* The node's text with its macros replaced. NULL for a NULL node. */
const char *macros_expand(struct macros *macros, const struct node *node);

/* A NULL condition holds. */
bool macros_condition_holds(struct macros *macros, const struct node *condition);

#endif
