/* A line being typed. It edits the bytes themselves, so what it cannot show it does not damage. */
#ifndef PTCONF_LINE_H
#define PTCONF_LINE_H

#include "tui/screen/canvas.h"

struct line {
	struct arena *arena; /* grows with each edit */
	const char *text;
	size_t caret;
	bool completes_paths;
};

struct line line_new(struct arena *arena, const char *text, bool completes_paths);

/* Applies an editing key. For an ambiguous Tab, returns the candidates as a message; else NULL. */
const char *line_key(struct line *line, int key);

/* Draws from column x, scrolled so that the caret shows. */
void line_draw(const struct line *line, struct canvas *canvas, int y, int x);

#endif
