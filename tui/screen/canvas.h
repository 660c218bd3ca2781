/* One frame of the screen as styled text at positions. Views draw on it without curses. */
#ifndef PTCONF_CANVAS_H
#define PTCONF_CANVAS_H

#include "tui/text/page.h"

/* Below this many columns, lists leave out their notes. */
#define NARROW_WINDOW 60

struct span {
	int y, x;
	const char *text; /* safe to draw, and clipped to the canvas */
	enum style style;
	bool selected;
};

/* Later spans cover earlier ones. */
struct canvas {
	struct arena *arena; /* lasts for this frame */
	int height, width;
	ARRAY_OF(struct span);
	bool selecting; /* what is drawn now belongs to the row under the cursor */
	bool has_caret;
	int caret_y, caret_x;
};

/* A horizontal strip of the screen, in whole lines. */
struct band {
	int top, height;
};

struct layout {
	struct band header, body, message, keys;
	struct band list,

		/*
		 * The two parts of the body, for views that split it. The detail pane starts with a
		 * horizontal line.
		 */
		detail;
};

/* As the window shrinks, the detail pane is dropped first, then the header's second line. */
struct layout layout_for(int height);

/* Draws any text, clipped to `room` columns and to the canvas. Returns the next free column. */
int canvas_put(struct canvas *canvas, int y, int x, int room, enum style style, const char *text);

void canvas_fill(struct canvas *canvas, int y, enum style style, char filler);

/* Begins a row of a list, and highlights the row if it is under the cursor. */
void canvas_select(struct canvas *canvas, int y, bool selected);

/* A horizontal line with a title and a note, either of which may be NULL. */
void canvas_rule(struct canvas *canvas, int y, const char *title, const char *note);

/* Draws a wrapped page from its line `first`. */
void canvas_lines(struct canvas *canvas, struct band band, const struct page *lines, size_t first);

/* Wraps a page into the band, and marks the cut if it is too long. */
void canvas_page(struct canvas *canvas, struct band band, const struct page *page);

/* A horizontal line with a page under it. Draws nothing in a band of no height. */
void canvas_pane(struct canvas *canvas, struct band band, const char *title, const char *note,
		 const struct page *page);

/* The columns that a page has between the margins. */
int canvas_text_width(const struct canvas *canvas);

/* The first row to show of a list, so that the cursor is near the middle of the band. */
size_t centred_top(size_t cursor, size_t count, struct band band);

/* Moves a position by delta, staying within 0..last. */
size_t move_within(size_t position, long delta, size_t last);

#endif
