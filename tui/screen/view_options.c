/* The main view: the list of problems and options, with the detail pane under it. */
#include <string.h>

#include "tui/screen/actions.h"
#include "tui/screen/cells.h"

enum { NAME_COLUMN = 3, NARROWEST_NAME = 12, NARROWEST_VALUE = 8, WIDEST_CELL = 1000, GAP = 2 };

struct rows options_rows(struct app *app)
{
	const struct verdict *verdict = workspace_verdict(app->workspace);

	return rows_build(app->frame, &workspace_inquiry(app->workspace)->config, verdict,
			  app->options.advanced, &app->options.pin);
}

void options_pin(struct app *app, struct pin pin)
{
	struct arena *arena = arena_new();

	pin.name = arena_strdup(arena, pin.name);
	arena_free(app->options.pin_arena);
	app->options.pin_arena = arena;
	app->options.pin = pin;
}

bool options_current(struct app *app, struct row *row)
{
	struct rows rows = options_rows(app);

	if (!rows.count)
		return false;
	*row = rows.items[rows.cursor];
	row->name = arena_strdup(app->frame, row->name);
	options_pin(app, rows_pin(&rows, rows.cursor));
	return true;
}

static void move(struct app *app, long delta)
{
	struct rows rows = options_rows(app);

	if (!rows.count)
		return;

	size_t index = rows_step(&rows, delta);

	app->options.offset =
		move_within(app->options.offset, (long)index - (long)rows.cursor, rows.count);
	options_pin(app, rows_pin(&rows, index));
}

void action_next_section(struct app *app)
{
	struct rows rows = options_rows(app);

	if (!rows.count)
		return;
	options_pin(app, rows_pin(&rows, rows_next_section(&rows)));
	app->options.offset = 0;
}

struct painter {
	struct canvas *canvas;
	const struct config *config;
	const struct rows *rows;
	struct columns {
		int name, value;
	} columns[SECTION_COUNT];
};

static void draw_row(const struct painter *painter, const struct row *row, int y)
{
	struct canvas *canvas = painter->canvas;
	struct cells cells = cells_of(canvas->arena, painter->config, row);
	struct columns columns = painter->columns[row->section];
	int value_x = NAME_COLUMN + columns.name + GAP;

	if (cells.mark.text)
		canvas_put(canvas, y, 1, 1, cells.mark.style, cells.mark.text);
	canvas_put(canvas, y, NAME_COLUMN, columns.name, cells.name.style, cells.name.text);
	canvas_put(canvas, y, value_x, cells.note.text ? columns.value : canvas->width,
		   cells.value.style, cells.value.text);
	if (cells.note.text)
		canvas_put(canvas, y, columns.value ? value_x + columns.value + GAP : value_x,
			   canvas->width, cells.note.style, cells.note.text);
}

static void draw_heading(const struct painter *painter, enum section section, int y)
{
	static const char *const titles[] = { "Problems", "Changed", "Options", "Flags",
					      "Configs" };
	const struct rows *rows = painter->rows;
	const char *note = section == SECTION_CHANGED ? "not written yet"
			   : section == SECTION_FLAGS ? "in Bazel's order; Tab for the configs"
						      : NULL;

	if ((section == SECTION_OPTIONS || section == SECTION_CONFIGS) && rows->hidden)
		note = arena_printf(painter->canvas->arena, "%zu, and %zu advanced (t)",
				    rows->counts[section], rows->hidden);
	canvas_rule(painter->canvas, y, titles[section], note);
}

static int within(int value, int least, int most)
{
	value = value < most ? value : most;
	return value > least ? value : least;
}

static void widen(int *columns, const char *text)
{
	int length = (int)strnlen(text, WIDEST_CELL);

	*columns = length > *columns ? length : *columns;
}

/* A flag is one wide cell, so each section of a workspace has columns of its own. */
static void size_flag_columns(struct painter *painter)
{
	int width = painter->canvas->width;

	FOR_EACH(const struct row, row, *painter->rows) {
		if (!row->name)
			continue;

		struct cells cells = cells_of(painter->canvas->arena, painter->config, row);

		widen(&painter->columns[row->section].name, cells.name.text);
		widen(&painter->columns[row->section].value, cells.value.text);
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
	struct columns all = { 0 };

	FOR_EACH(const struct row, row, *painter->rows) {
		if (!row->name)
			continue;
		widen(&all.name, row->name);
		if (row->section != SECTION_OPTIONS || row->finding ||
		    row_is_changed(painter->config, row))
			widen(&all.value,
			      cells_of(painter->canvas->arena, painter->config, row).value.text);
	}
	all.name = within(all.name, NARROWEST_NAME, width * 2 / 5);
	all.value = within(all.value, NARROWEST_VALUE, (width - all.name) * 2 / 5);
	FOR_EACH_ROW(struct columns, columns, painter->columns)
		*columns = all;
}

/* Keeps the cursor on its screen line where it can, whatever rows come and go above it. */
static size_t first_visible(struct app *app, const struct rows *rows, size_t height)
{
	size_t offset = app->options.offset < height ? app->options.offset : height - 1;
	size_t last_top = rows->count > height ? rows->count - height : 0;

	if (offset == 0 && height > 1 && !rows->items[rows->cursor - 1].name)
		offset = 1;

	size_t top = move_within(rows->cursor, -(long)offset, last_top);

	app->options.offset = rows->cursor - top;
	return top;
}

static void draw_empty(const struct painter *painter, struct band band)
{
	struct canvas *canvas = painter->canvas;
	struct page page = { .arena = canvas->arena };

	page_text(&page, STYLE_PLAIN, "");
	page_text(
		&page, STYLE_PLAIN,
		painter->rows->hidden ? "There are only advanced options; t shows them."
		: painter->config->store->system->foresee
			? "There are no flags yet. Press a to add one, or p to start from a preset."
			: "There are no options yet. Press c to configure, or p to start "
			  "from a preset.");
	canvas_page(canvas, band, &page);
}

static void draw(struct app *app, struct canvas *canvas, const struct layout *layout)
{
	struct rows rows = options_rows(app);
	struct painter painter = { .canvas = canvas,
				   .config = &workspace_inquiry(app->workspace)->config,
				   .rows = &rows };

	if (!rows.count || layout->list.height <= 0) {
		draw_empty(&painter, layout->list);
		return;
	}
	app->page_lines = layout->list.height - 1;
	(painter.config->store->system->foresee ? size_flag_columns : size_columns)(&painter);

	size_t index = first_visible(app, &rows, (size_t)layout->list.height);

	for (int y = layout->list.top; y < layout->detail.top && index < rows.count; y++, index++) {
		canvas->selecting = index == rows.cursor;
		if (canvas->selecting) {
			canvas_fill(canvas, y, STYLE_PLAIN, ' ');
			canvas_put(canvas, y, 0, 1, STYLE_PLAIN, ">");
		}
		if (rows.items[index].name)
			draw_row(&painter, &rows.items[index], y);
		else
			draw_heading(&painter, rows.items[index].section, y);
	}
	canvas->selecting = false;
	detail_draw(app, canvas, layout->detail, &rows.items[rows.cursor]);
}

const struct view options_view = { VIEW_OPTIONS, draw, move };
