/* Presets: choices in a file. A preset holds no commands. */
#ifndef PTCONF_PRESET_H
#define PTCONF_PRESET_H

#include "core/rules/condition.h"
#include "core/rules/setting.h"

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
	struct conditions suits_when;
	const struct node *tree;
	const struct error *fault; /* why it cannot be used, or NULL */
	struct strings remarks;    /* notes from the search for the preset */
	/*
	 * In the order in which they apply. Once `extends` is resolved, the inherited layers come
	 * first.
	 */
	struct {
		ARRAY_OF(struct layer);
	} layers;
};

struct presets {
	ARRAY_OF(struct preset);
};

/* Reads one file, leaving `extends` unresolved. */
bool preset_parse(struct arena *arena, const struct isas *isas, const struct image *file,
		  struct preset *preset, struct error *error);

/*
 * Fails on likely mistakes, such as one option with two values. This is separate from parsing,
 * because a journal must open whatever names it contains.
 */
bool preset_lint(struct arena *arena, const struct preset *preset, struct error *error);

/* The preset's wishes for one project, in order. A NULL system means every build system. */
struct changes preset_wishes(struct arena *arena, const struct preset *preset, const char *project,
			     const char *system);

/*
 * Resolves the preset to concrete changes for this build. Applying it twice changes nothing more.
 */
bool preset_resolve(const struct scenario *scenario, const struct preset *preset,
		    struct resolution *resolution, struct error *error);

/* The choices as the text of a preset, sorted. Flags that accumulate keep their order. */
const char *preset_text(struct arena *arena, struct changes choices);

/* Best first: made for this exact CPU or GPU, for this kind of machine, for any, for another. */
enum fit { FIT_EXACT, FIT_SUITS, FIT_POSSIBLE, FIT_MISMATCH };

/* How well the preset suits the target. For a mismatch, *why says what differs. */
enum fit preset_fit(const struct scenario *scenario, const struct preset *preset, const char **why);

#endif
