/* The main list, laid out in columns. */
#ifndef PTCONF_TABLE_H
#define PTCONF_TABLE_H

#include "tui/screen/canvas.h"
#include "tui/screen/rows.h"

/* Draws the rows from `top` on. */
void table_draw(struct canvas *canvas, struct band band, const struct config *config,
		const struct listing *listing, const struct rows *rows, size_t top);

#endif
