/* The macros and conditions of CMakePresets.json. */
#ifndef PTCONF_PRESET_MACROS_H
#define PTCONF_PRESET_MACROS_H

#include "core/cmake/preset_json.h"

struct macros {
	struct preset_reader *reader; /* takes the errors */
	struct strings env;
	const char *source, *file;
	const char *preset, *generator; /* NULL outside a preset */
	struct fields environment;      /* the preset's */
	int lookups;
};

/* The field's text with its macros replaced. NULL if it is not given. */
const char *macros_expand(struct macros *macros, struct field field);

/* A condition that is not given holds. */
bool macros_condition_holds(struct macros *macros, struct field condition);

#endif
