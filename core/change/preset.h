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
	struct strings remarks;    /* on how it was found */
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

/*
 * Fails on what parses and still cannot be meant, such as one option given two values. That is no
 * part of parsing, since a journal must open whatever names it has come to hold.
 */
bool preset_lint(struct arena *arena, const struct preset *preset, struct error *error);

/* What the preset asks of one project, in order. A NULL system stands for every one. */
struct changes preset_wishes(struct arena *arena, const struct preset *preset, const char *project,
			     const char *system);

/* The concrete changes that the preset comes to here. Applying it again changes nothing. */
bool preset_resolve(const struct scenario *scenario, const struct preset *preset,
		    struct resolution *resolution, struct error *error);

/* Choices as a preset, sorted. Flags that add up keep their order. */
const char *preset_text(struct arena *arena, struct changes choices);

/* Best first: made for this very CPU or card, for this kind of machine, for any, for another. */
enum fit { FIT_EXACT, FIT_SUITS, FIT_POSSIBLE, FIT_MISMATCH };

/* How well the preset suits the target. For a mismatch, *why says what differs. */
enum fit preset_fit(const struct scenario *scenario, const struct preset *preset, const char **why);

#endif
