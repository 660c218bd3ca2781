/* A line being typed. It edits the bytes themselves, so what it cannot show it does not damage. */
#ifndef PTCONF_LINE_H
#define PTCONF_LINE_H

#include "tui/screen/canvas.h"

enum completion { COMPLETE_NOTHING, COMPLETE_FILES, COMPLETE_FOLDERS };

struct line {
	struct arena *arena; /* grows with each edit */
	const char *text;
	size_t caret;
	enum completion completion;

	/* While Tab is pressed again and again: what it goes through, from which byte on. */
	struct strings round;
	size_t round_start, round_next;
};

struct line line_new(struct arena *arena, const char *text);

/* Applies an editing key. For an ambiguous Tab, returns the candidates as a message; else NULL. */
const char *line_key(struct line *line, int key);

/* Draws from column x, scrolled so that the caret shows. */
void line_draw(const struct line *line, struct canvas *canvas, int y, int x);

#endif
