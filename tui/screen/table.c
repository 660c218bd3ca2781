#include "tui/screen/table.h"

#include <string.h>

#include "tui/screen/cells.h"
#include "tui/text/display.h"

enum {
	NAME_COLUMN = 3,
	GAP = 2,
	NARROWEST_NAME = 12,
	WIDEST_NAME = 56,
	NARROWEST_VALUE = 8,
	NARROWEST_NOTE = 12,
	WIDEST_CELL = 1000,
	WIDEST_VALUE = 32,
	WIDE_WINDOW = 120, /* from this width on, a row shows its help text */
};

struct painter {
	struct canvas *canvas;
	const struct config *config;
	const struct listing *listing;
	const struct rows *rows;
	struct columns {
		int name, value;
	} columns[SECTION_COUNT];
};

static int within(int value, int least, int most)
{
	value = value < most ? value : most;
	return value > least ? value : least;
}

static int width_of(struct arena *arena, const char *text)
{
	return display_width(display_drawable(arena, text));
}

/*
 * A long name first pushes its value to the right. If it still does not fit, its middle is cut,
 * because long names often differ only at the end. Returns the value's column.
 */
static int draw_name(const struct painter *painter, const struct row *row, struct cells cells,
		     int y)
{
	struct canvas *canvas = painter->canvas;
	struct arena *arena = canvas->arena;
	int column = painter->columns[row->section].name;
	int kept = within(width_of(arena, cells.value.text), 0, NARROWEST_VALUE) +
		   (cells.note.text ? GAP + NARROWEST_NOTE : 0);
	int room = within(canvas->width - NAME_COLUMN - GAP - kept, column, WIDEST_CELL);
	int end = canvas_put(
		canvas, y, NAME_COLUMN, room, cells.name.style,
		display_clip_middle(arena, display_drawable(arena, cells.name.text), room));

	return within(end, NAME_COLUMN + column, WIDEST_CELL) + GAP;
}

/* A long path is also cut in the middle, because its end matters most. */
static int draw_value(struct canvas *canvas, struct cell value, int y, int x, int room)
{
	const char *text = display_drawable(canvas->arena, value.text);

	return canvas_put(canvas, y, x, room, value.style,
			  *text == '/' ? display_clip_middle(canvas->arena, text, room) : text);
}

static struct cell help_note(const struct painter *painter, const struct row *row)
{
	const struct option *option = row->members ? NULL : row_option(painter->config, row);

	if (!option || painter->canvas->width < WIDE_WINDOW)
		return (struct cell){ 0 };
	return (struct cell){ arena_copy(painter->canvas->arena, option->help,
					 strcspn(option->help, "\n")),
			      STYLE_DIM };
}

/* A narrow window omits the notes; the detail pane under the list has them. */
static struct cells cells_to_draw(const struct painter *painter, const struct row *row)
{
	struct cells cells = cells_of(painter->canvas->arena, painter->config, row);

	if (strings_has_sorted(painter->listing->favourites, row->name))
		cells.name.text = arena_printf(painter->canvas->arena, "%s #", cells.name.text);
	if (painter->canvas->width < NARROW_WINDOW)
		cells.note.text = NULL;
	return cells;
}

static void draw_row(const struct painter *painter, const struct row *row, int y)
{
	struct canvas *canvas = painter->canvas;
	struct cells cells = cells_to_draw(painter, row);
	struct columns columns = painter->columns[row->section];
	int x = draw_name(painter, row, cells, y);
	int note_x = NAME_COLUMN + columns.name + GAP + (columns.value ? columns.value + GAP : 0);
	int room = within(note_x - GAP - x, NARROWEST_VALUE, WIDEST_CELL);

	if (cells.mark.text)
		canvas_put(canvas, y, 1, 1, cells.mark.style, cells.mark.text);

	if (!cells.note.text && width_of(canvas->arena, cells.value.text) <= room)
		cells.note = help_note(painter, row);

	int end = draw_value(canvas, cells.value, y, x, cells.note.text ? room : canvas->width - x);

	if (cells.note.text)
		canvas_put(canvas, y, within(end > x ? end + GAP : x, note_x, WIDEST_CELL),
			   canvas->width, cells.note.style, cells.note.text);
}

static void draw_heading(const struct painter *painter, enum section section, int y)
{
	static const char *const titles[] = { "Problems", "Changed", "New",    "Main",
					      "Options",  "Flags",   "Configs" };
	const struct rows *rows = painter->rows;
	const char *title = titles[section],
		   *note = section == SECTION_CHANGED ? "not written yet"
			   : section == SECTION_FLAGS ? "in Bazel's order; Tab for the configs"
						      : NULL;

	if (section == SECTION_OPTIONS && painter->listing->subset == SUBSET_CHANGED)
		title = "Chosen earlier";
	if (rows->hidden[section])
		note = arena_printf(painter->canvas->arena, "%zu more %s advanced (t)",
				    rows->hidden[section],
				    rows->hidden[section] == 1 ? "is" : "are");
	canvas_rule(painter->canvas, y, title, note);
}

static void widen(int *columns, const char *text, int indent)
{
	int length = (int)strnlen(text, WIDEST_CELL) + indent;

	*columns = length > *columns ? length : *columns;
}

/* A flag is one wide cell, so for Bazel each section has its own column widths. */
static void size_flag_columns(struct painter *painter)
{
	int width = painter->canvas->width;

	FOR_EACH(const struct row, row, *painter->rows) {
		if (!row->name)
			continue;

		struct cells cells = cells_of(painter->canvas->arena, painter->config, row);

		widen(&painter->columns[row->section].name, cells.name.text, 0);
		widen(&painter->columns[row->section].value, cells.value.text, 0);
	}
	for (enum section section = SECTION_PROBLEMS; section < SECTION_COUNT; section++) {
		struct columns *columns = &painter->columns[section];

		columns->name = within(columns->name, NARROWEST_NAME,
				       section == SECTION_CONFIGS ? width / 3
								  : width * 3 / 5 - NAME_COLUMN);
		columns->value = within(columns->value, 0, width / 5);
	}
}

/* Columns are sized by the whole list, so that they hold still while it scrolls. */
static void size_columns(struct painter *painter)
{
	int width = painter->canvas->width;
	struct columns all = { .value = width >= WIDE_WINDOW ? width / 6 : 0 };

	FOR_EACH(const struct row, row, *painter->rows) {
		if (!row->name)
			continue;
		widen(&all.name, row->name, row->is_member ? 2 : 0);
		if (row->section < SECTION_NEW || row->finding ||
		    row_is_changed(painter->config, row))
			widen(&all.value,
			      cells_of(painter->canvas->arena, painter->config, row).value.text, 0);
	}
	all.name = within(all.name, NARROWEST_NAME,
			  within(width * (width < NARROW_WINDOW ? 3 : 2) / 5, 0, WIDEST_NAME));
	all.value = within(all.value, NARROWEST_VALUE,
			   within((width - all.name) * 2 / 5, 0, WIDEST_VALUE));
	FOR_EACH_ROW(struct columns, columns, painter->columns)
		*columns = all;
}

void table_draw(struct canvas *canvas, struct band band, const struct config *config,
		const struct listing *listing, const struct rows *rows, size_t top)
{
	struct painter painter = { canvas, config, listing, rows };

	(config->store->system->capabilities.has_flags ? size_flag_columns
						       : size_columns)(&painter);
	for (int y = band.top; y < band.top + band.height && top < rows->count; y++, top++) {
		canvas_select(canvas, y, top == rows->cursor);
		if (rows->items[top].name)
			draw_row(&painter, &rows->items[top], y);
		else
			draw_heading(&painter, rows->items[top].section, y);
	}
	canvas->selecting = false;
}
