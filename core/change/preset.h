/* Presets: choices in a file. A preset holds no commands. */
#ifndef PTCONF_PRESET_H
#define PTCONF_PRESET_H

#include "core/check/setting.h"

/* Choices for every project and build system, or for one. */
struct layer {
	const char *project, *system; /* NULL for all */
	struct changes wishes;
};

struct preset {
	const char *name, *title, *description;
	const char *file;
	struct strings extends;
	int extends_line;
	const char *suits_cpu;
	struct strings suits_gpus;
	struct {
		ARRAY_OF(struct layer);
	} layers; /* in the order in which they apply; those of `extends` first, once resolved */
};

struct presets {
	ARRAY_OF(struct preset);
};

/* Reads one file, leaving `extends` unresolved. */
bool preset_parse(struct arena *arena, const struct isas *isas, const struct image *file,
		  struct preset *preset, struct error *error);

/* What the preset asks of one project, in order. A NULL system stands for every one. */
struct changes preset_wishes(struct arena *arena, const struct preset *preset, const char *project,
			     const char *system);

/* The concrete changes that the preset comes to here. Applying it again changes nothing. */
bool preset_resolve(const struct inquiry *inquiry, const struct preset *preset,
		    struct resolution *resolution, struct error *error);

/* Concrete choices as a preset, sorted. */
const char *preset_text(struct arena *arena, struct changes choices);

enum fit { FIT_SUITS, FIT_POSSIBLE, FIT_MISMATCH };

/* How well the preset suits a machine. For a mismatch, *why says what differs. */
enum fit preset_fit(struct arena *arena, const struct preset *preset, const struct isas *isas,
		    const struct machine *target, const char **why);

#endif
