/* The line editor. It edits the raw bytes, so bytes that it cannot display are preserved. */
#ifndef PTCONF_LINE_H
#define PTCONF_LINE_H

#include "tui/screen/canvas.h"

enum completion { COMPLETE_NOTHING, COMPLETE_FILES, COMPLETE_FOLDERS };

struct line {
	struct arena *arena; /* grows with each edit */
	const char *text;
	size_t caret;
	enum completion completion;

	/*
	 * For repeated Tabs: the completions to cycle through, the offset at which they are
	 * inserted, and the index of the next one.
	 */
	struct strings cycle;
	size_t cycle_start, cycle_next;
};

struct line line_new(struct arena *arena, const char *text);

/* Applies an editing key. Returns a message if Tab finds several completions or none; else NULL. */
const char *line_key(struct line *line, int key);

/* Draws from column x, scrolled so that the caret shows. */
void line_draw(const struct line *line, struct canvas *canvas, int y, int x);

#endif
