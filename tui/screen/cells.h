/* What one row of the main list says, cell by cell. */
#ifndef PTCONF_CELLS_H
#define PTCONF_CELLS_H

#include "tui/screen/rows.h"
#include "tui/text/page.h"

struct cell {
	const char *text;
	enum style style;
};

/* The mark and the note may have no text. A flag is all name, and its value is empty. */
struct cells {
	struct cell mark, name, value, note;
};

struct cells cells_of(struct arena *arena, const struct config *config, const struct row *row);

bool row_is_changed(const struct config *config, const struct row *row);

#endif
