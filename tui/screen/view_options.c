/* The main view: the list of problems and options, with the detail pane under it. */
#include <string.h>

#include "tui/screen/app.h"
#include "tui/text/describe.h"

enum { NAME_COLUMN = 3, NARROWEST_NAME = 12, NARROWEST_VALUE = 8, GAP = 2 };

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

struct painter {
	struct canvas *canvas;
	const struct config *config;
	const struct rows *rows;
	int name_width, value_width;
};

static bool is_changed(const struct config *config, const struct row *row)
{
	const struct change *staged = changes_find(&config->staged, row->scope, row->name);

	return staged && config_differs(config, staged);
}

static const char *value_of(const struct config *config, const struct row *row)
{
	return row_is_bare_finding(row)
		       ? ""
		       : text_or(config_get(config, row->scope, row->name), "(unset)");
}

static enum style value_style(const struct config *config, const struct row *row)
{
	const char *value = config_get(config, row->scope, row->name);

	if (is_changed(config, row))
		return STYLE_CHANGED;
	if (!value_is_found(value))
		return STYLE_DIM;
	return config_type(config, row->name) == TYPE_BOOL && value_is_true(value) ? STYLE_GOOD
										   : STYLE_PLAIN;
}

/* Severity is a letter as well as a colour. */
static void draw_row(const struct painter *painter, const struct row *row, int y)
{
	static const char *const letters[] = { "E", "W", "N" };
	struct canvas *canvas = painter->canvas;
	const struct config *config = painter->config;
	int value_x = NAME_COLUMN + painter->name_width + GAP;
	enum style mark =
		row->finding ? severity_style(row->finding->rule->severity) : STYLE_CHANGED;
	const char *note = row->finding ? row->finding->brief : NULL;

	if (!note && is_changed(config, row))
		note = arena_printf(canvas->arena, "was %s",
				    describe_value(config_written(config, row->scope, row->name)));
	if (note)
		canvas_put(canvas, y, 1, 1, mark,
			   row->finding ? letters[row->finding->rule->severity] : "*");
	canvas_put(canvas, y, NAME_COLUMN, painter->name_width, note ? STYLE_STRONG : STYLE_PLAIN,
		   row->name);
	canvas_put(canvas, y, value_x, note ? painter->value_width : canvas->width,
		   value_style(config, row), value_of(config, row));
	if (note)
		canvas_put(canvas, y, value_x + painter->value_width + GAP, canvas->width,
			   row->finding ? mark : STYLE_DIM, note);
}

static void draw_heading(const struct painter *painter, enum section section, int y)
{
	static const char *const titles[] = { "Problems", "Changed", "Options" };
	const struct rows *rows = painter->rows;
	const char *note = section == SECTION_CHANGED ? "not written yet" : NULL;

	if (section == SECTION_OPTIONS && rows->hidden)
		note = arena_printf(painter->canvas->arena, "%zu, and %zu advanced (t)",
				    rows->counts[section], rows->hidden);
	canvas_rule(painter->canvas, y, titles[section], note);
}

static int within(int value, int least, int most)
{
	value = value < most ? value : most;
	return value > least ? value : least;
}

/* Columns are sized by the whole list, so that they hold still while it scrolls. */
static void size_columns(struct painter *painter)
{
	int longest_name = 0, longest_value = 0, width = painter->canvas->width;

	FOR_EACH(const struct row, row, *painter->rows) {
		int name = row->name ? (int)strnlen(row->name, (size_t)width) : 0;
		bool noted = row->name && (row->section != SECTION_OPTIONS || row->finding ||
					   is_changed(painter->config, row));
		int value = noted ? (int)strnlen(value_of(painter->config, row), (size_t)width) : 0;

		longest_name = name > longest_name ? name : longest_name;
		longest_value = value > longest_value ? value : longest_value;
	}
	painter->name_width = within(longest_name, NARROWEST_NAME, width * 2 / 5);
	painter->value_width =
		within(longest_value, NARROWEST_VALUE, (width - painter->name_width) * 2 / 5);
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

static void draw_empty(struct canvas *canvas, struct band band, const struct rows *rows)
{
	struct page page = { .arena = canvas->arena };

	page_text(&page, STYLE_PLAIN, "");
	page_text(&page, STYLE_PLAIN,
		  rows->hidden ? "There are only advanced options; t shows them."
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
		draw_empty(canvas, layout->list, &rows);
		return;
	}
	app->page_lines = layout->list.height - 1;
	size_columns(&painter);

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
