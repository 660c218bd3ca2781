/* The one source of dispatch, the key bar and the help. */
#ifndef PTCONF_KEYMAP_H
#define PTCONF_KEYMAP_H

#include "tui/screen/actions.h"

/* One with no views is a heading in the help. */
struct binding {
	unsigned views;
	int keys[5];
	const char *key_names;
	action_fn *run;
	const char *help;
	int rank; /* on the key bar, which shows the lowest that fit; 0 for never */
	const char *label;
	const char *(*unavailable)(const struct app *app); /* says why, or is NULL */
};

struct keymap {
	const struct binding *items;
	size_t count;
};

extern const struct keymap keymap;

#endif
