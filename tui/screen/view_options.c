/* The main view: the list of problems and options, with the detail pane under it. */
#include <string.h>

#include "tui/screen/actions.h"
#include "tui/screen/table.h"

/* The rows live in the frame's arena. */
static struct rows options_rows(struct app *app)
{
	const struct findings *findings = workspace_problems(app->workspace);
	struct listing listing = app->options.listing;

	listing.main_options = workspace_main_options(app->workspace, app->frame);
	return rows_build(app->frame, &workspace_scenario(app->workspace)->config, findings,
			  &listing, &app->options.pin);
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
	if (row->finding)
		workspace_try_fixes(app->workspace, row->finding);
	row->name = arena_strdup(app->frame, row->name);
	options_pin(app, rows_pin(&rows, rows.cursor));
	return true;
}

bool options_seek_fix(struct app *app)
{
	struct rows rows = options_rows(app);

	FOR_EACH(const struct row, row, rows) {
		if (!row->finding || row->finding->rule->severity != SEVERITY_ERROR)
			continue;
		workspace_try_fixes(app->workspace, row->finding);
		if (finding_may_have_fix(row->finding)) {
			options_pin(app, rows_pin(&rows, (size_t)(row - rows.items)));
			app->options.offset = 0;
			return true;
		}
	}
	return false;
}

void options_refocus(struct app *app)
{
	const char *name = arena_strdup(app->frame, app->options.pin.name);

	options_pin(app, (struct pin){ 0 });

	struct rows rows = options_rows(app);
	size_t index = rows_find(&rows, name);

	if (!index && name)
		index = rows_find(&rows, group_of(app->frame, name));
	if (index)
		options_pin(app, rows_pin(&rows, index));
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

/* Keeps the cursor on its screen line where it can, whatever rows come and go above it. */
static size_t first_visible(struct app *app, const struct rows *rows, size_t height)
{
	size_t wanted = app->options.pin.name ? app->options.offset : rows->cursor;
	size_t offset = wanted < height ? wanted : height - 1;
	size_t last_top = rows->count > height ? rows->count - height : 0;

	if (offset == 0 && height > 1 && !rows->items[rows->cursor - 1].name)
		offset = 1;

	size_t top = move_within(rows->cursor, -(long)offset, last_top);

	app->options.offset = rows->cursor - top;
	return top;
}

static const char *why_empty(struct app *app, const struct rows *rows)
{
	static const char *const reasons[] = {
		[SUBSET_PROBLEMS] = "There are no problems.",
		[SUBSET_CHANGED] = "Nothing has been changed or chosen here.",
		[SUBSET_FAVOURITES] =
			"None of these options is a favourite. Press s on an option to add it.",
	};
	const struct listing *listing = &app->options.listing;

	if (listing->filtered)
		return arena_printf(app->frame, "No name, value or help has '%s'.",
				    app->filter.text);
	if (listing->subset != SUBSET_ALL)
		return reasons[listing->subset];
	FOR_EACH_ROW(const size_t, hidden, rows->hidden)
		if (*hidden)
			return "There are only advanced options; t shows them.";
	return workspace_scenario(app->workspace)->config.store->system->words.nothing_yet;
}

/* Draws the cursor's position, such as 3/40, on the message line while there is no message. */
static void draw_position(struct canvas *canvas, int y, const struct rows *rows)
{
	size_t before = 0, count = 0;

	for (enum section section = SECTION_PROBLEMS; section < SECTION_COUNT; section++) {
		before += section <= rows->items[rows->cursor].section && rows->counts[section];
		count += rows->counts[section];
	}

	const char *text =
		arena_printf(canvas->arena, " %zu/%zu", rows->cursor + 1 - before, count);

	canvas_put(canvas, y, canvas->width - 1 - (int)strlen(text), canvas->width, STYLE_DIM,
		   text);
}

static void draw(struct app *app, struct canvas *canvas, const struct layout *layout)
{
	struct rows rows = options_rows(app);
	struct band band = listing_draw(app, canvas, layout->list, &rows);
	struct page page = { .arena = canvas->arena };

	if (!rows.count || band.height <= 0) {
		page_text(&page, STYLE_PLAIN, "");
		page_text(&page, STYLE_PLAIN, why_empty(app, &rows));
		canvas_page(canvas, band, &page);
		return;
	}
	app->page_lines = band.height - 1;
	table_draw(canvas, band, &workspace_scenario(app->workspace)->config, &app->options.listing,
		   &rows, first_visible(app, &rows, (size_t)band.height));
	if (layout->detail.height > 0)
		detail_draw(app, canvas, layout->detail, &rows.items[rows.cursor]);
	if (!layout->message.height || *app->message || app->prompt.label)
		return;
	if (layout->detail.height > 0)
		draw_position(canvas, layout->message.top, &rows);
	else
		detail_draw_line(app, canvas, layout->message.top, &rows.items[rows.cursor]);
}

const struct view options_view = { VIEW_OPTIONS, draw, move };
