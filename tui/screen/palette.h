/* What each style looks like, on a background that may be dark or light. */
#ifndef PTCONF_PALETTE_H
#define PTCONF_PALETTE_H

#include "tui/text/page.h"

#define NO_COLOUR (-1)

struct appearance {
	short colour;
	bool bold, dim, reverse;
};

struct palette {
	struct appearance appearances[STYLE_COUNT];
};

/* `colours` is the terminal's number of colours. Honours NO_COLOR, COLORFGBG and CCMAKE_COLORS. */
struct palette palette_for(struct strings env, int colours);

#endif
