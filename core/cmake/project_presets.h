/* A project's own presets, from CMakePresets.json and CMakeUserPresets.json. */
#ifndef PTCONF_PROJECT_PRESETS_H
#define PTCONF_PROJECT_PRESETS_H

#include "core/cmake/arguments.h"
#include "core/cmake/preset_json.h"

struct project_preset {
	const char *name, *title, *file;
	struct field tree;
};

struct project_presets {
	ARRAY_OF(struct project_preset);
	struct fields hidden;
};

/* The configure presets, with those of included files. */
bool project_presets_read(struct arena *arena, const char *source, struct strings env,
			  struct project_presets *presets, struct error *error);

/* A preset after inheritance and macro expansion. */
struct preset_effect {
	const char *build;      /* NULL if it names no folder */
	const char *generator;  /* NULL if it names none */
	struct changes changes; /* its cache entries */
	struct changes environment;
	struct strings words; /* arguments for each configure */
};

bool project_preset_expand(struct arena *arena, const char *source, struct strings env,
			   const struct project_presets *presets, const char *name,
			   struct preset_effect *effect, struct error *error);

#endif
