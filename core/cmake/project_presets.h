/* A project's own presets, from CMakePresets.json and CMakeUserPresets.json. */
#ifndef PTCONF_PROJECT_PRESETS_H
#define PTCONF_PROJECT_PRESETS_H

#include "core/base/error.h"

struct project_preset {
	const char *name, *title, *file;
};

struct project_presets {
	ARRAY_OF(struct project_preset);
};

/* The configure presets that are not hidden, with those of included files. */
bool project_presets_read(struct arena *arena, const char *source, struct project_presets *presets,
			  struct error *error);

#endif
