/* The text and style of each cell in one row of the main list. */
#ifndef PTCONF_CELLS_H
#define PTCONF_CELLS_H

#include "tui/screen/rows.h"
#include "tui/text/page.h"

struct cell {
	const char *text;
	enum style style;
};

/*
 * The text of the mark and of the note may be NULL. A flag is shown whole in the name cell, and its
 * value cell is empty.
 */
struct cells {
	struct cell mark, name, value, note;
};

struct cells cells_of(struct arena *arena, const struct config *config, const struct row *row);

bool row_is_changed(const struct config *config, const struct row *row);

#endif
