/* The picker, for an installed compiler or toolkit, or for one of an option's choices. */
#include "core/workspace/workspace.h"
#include "tui/screen/actions.h"
#include "tui/text/describe.h"
#include "tui/text/display.h"

enum { LABEL_COLUMN = 3, TOOL_WIDTH = 16, GAP = 2 };

static struct arena *reset_picker(struct app *app)
{
	arena_free(app->picker.arena);
	app->picker.arena = arena_new();
	app->picker.items = NULL;
	app->picker.count = app->picker.capacity = app->picker.cursor = 0;
	return app->picker.arena;
}

static void add_heading(struct app *app, const char *label)
{
	PUSH(app->picker.arena, &app->picker,
	     (struct picker_item){ .label = label, .is_heading = true });
}

static const char *role_title(enum role role)
{
	return role == ROLE_COMPILER       ? "Compiler"
	       : role == ROLE_CUDA_TOOLKIT ? "CUDA toolkit"
					   : "Host compiler for CUDA";
}

/* Copies from the candidate, because the item must stay valid when the files are read again. */
static struct picker_item item_of(struct arena *arena, const struct candidate *candidate)
{
	struct picker_item item = {
		.label = describe_tool(arena, candidate->tool->kind, candidate->tool->version),
		.place = candidate->path,
		.note = arena_strdup(arena, candidate->objection),
		.detail = arena_strdup(arena, candidate->reason),
		.severity = candidate->severity,
		.in_use = candidate->in_use,
	};

	FOR_EACH(const struct change, change, candidate->changes)
		PUSH(arena, &item.changes, change_copy(arena, change));
	return item;
}

/* The cursor starts on the tool that is in use for `role`. */
static void open_tools(struct app *app, enum role role)
{
	app_wait_for_probes(app);

	struct candidates candidates = workspace_candidates(app->workspace, app->frame);
	struct arena *arena = reset_picker(app);

	FOR_EACH(const struct candidate, candidate, candidates) {
		bool is_first =
			candidate == candidates.items || candidate[-1].role != candidate->role;

		if (is_first)
			add_heading(app, role_title(candidate->role));
		if (candidate->role == role && (is_first || candidate->in_use))
			app->picker.cursor = app->picker.count;
		PUSH(arena, &app->picker, item_of(arena, candidate));
	}
	if (app->picker.cursor)
		app->view = &picker_view;
	else
		app_say(app, STYLE_WARNING, "%s: none is installed, or this build uses none.",
			role_title(role));
}

void action_tools(struct app *app)
{
	open_tools(app, ROLE_COMPILER);
}

static void open_choices(struct app *app, const struct option *option, const char *value)
{
	struct arena *arena = reset_picker(app);
	const char *name = arena_strdup(arena, option->name);

	add_heading(app, name);
	app->picker.cursor = 1;
	FOR_EACH_STRING(choice, option->choices) {
		struct picker_item item = { .label = arena_strdup(arena, choice),
					    .in_use = text_equal(choice, value) };

		PUSH(arena, &item.changes, (struct change){ .name = name, .value = item.label });
		if (item.in_use)
			app->picker.cursor = app->picker.count;
		PUSH(arena, &app->picker, item);
	}
	app->view = &picker_view;
}

bool picker_open_for(struct app *app, const struct row *row)
{
	const struct scenario *scenario = workspace_scenario(app->workspace);
	const struct option *option = row_option(&scenario->config, row);
	enum role role = workspace_role_of(app->workspace, app->frame, row->name);

	if (role != ROLE_NONE)
		open_tools(app, role);
	else if (option && option->choices.count)
		open_choices(app, option, config_option(&scenario->config, row->name));
	else
		return false;
	return true;
}

void action_pick(struct app *app)
{
	const struct picker_item *item = &app->picker.items[app->picker.cursor];

	if (!item->in_use && !item->changes.count) {
		app_say(app, STYLE_WARNING, "It cannot be used: %s.",
			text_or(item->note, "the project has no option for it"));
		return;
	}
	app->view = &options_view;
	if (item->in_use)
		return;
	app_say(app, STYLE_GOOD, "Staged: %s", item->label);
	if (edit_stage(app, item->changes) && item->place)
		listing_show_all(app);
}

static void draw_item(struct canvas *canvas, const struct picker_item *item, int y)
{
	struct arena *arena = canvas->arena;
	enum style style = item->note ? severity_style(item->severity) : STYLE_GOOD;
	const char *note = item->in_use ? arena_printf(arena, "in use%s%s", item->note ? "; " : "",
						       text_or(item->note, ""))
					: text_or(item->note, "");
	int x = canvas_put(canvas, y, LABEL_COLUMN, canvas->width,
			   item->in_use ? STYLE_STRONG : STYLE_PLAIN, item->label);
	int room = (canvas->width - TOOL_WIDTH) * 2 / 5;

	if (item->note)
		canvas_put(canvas, y, 1, 1, style, severity_letter(item->severity));
	if (item->place && canvas->width >= NARROW_WINDOW) {
		x = x > TOOL_WIDTH ? x : TOOL_WIDTH;
		canvas_put(canvas, y, x + GAP, room, STYLE_DIM,
			   display_clip_middle(arena, display_drawable(arena, item->place), room));
		x += GAP + room;
	}
	canvas_put(canvas, y, x + GAP, canvas->width, style, note);
}

static void draw_detail(struct canvas *canvas, struct band band, const struct picker_item *item)
{
	struct page page = { .arena = canvas->arena };

	if (item->detail)
		page_text(&page, STYLE_PLAIN, item->detail);
	FOR_EACH(const struct change, change, item->changes)
		page_item(&page, STYLE_KEY, change == item->changes.items ? "Enter: " : "       ",
			  change_text(page.arena, change));
	if (item->place && !item->changes.count)
		page_text(&page, STYLE_PLAIN, item->place);
	canvas_pane(canvas, band, item->label, NULL, &page);
}

static void draw(struct app *app, struct canvas *canvas, const struct layout *layout)
{
	size_t index = centred_top(app->picker.cursor, app->picker.count, layout->list);

	app->page_lines = layout->list.height - 1;
	for (int y = layout->list.top; y < layout->detail.top && index < app->picker.count;
	     y++, index++) {
		canvas_select(canvas, y, index == app->picker.cursor);
		if (app->picker.items[index].is_heading)
			canvas_rule(canvas, y, app->picker.items[index].label, NULL);
		else
			draw_item(canvas, &app->picker.items[index], y);
	}
	canvas->selecting = false;
	draw_detail(canvas, layout->detail, &app->picker.items[app->picker.cursor]);
}

/* Steps over headings. Every heading has at least one item under it. */
static void move(struct app *app, long delta)
{
	size_t index = move_within(app->picker.cursor, delta, app->picker.count - 1);

	if (app->picker.items[index].is_heading)
		index = delta < 0 && index > 0 ? index - 1 : index + 1;
	app->picker.cursor = index;
}

const struct view picker_view = { VIEW_PICKER, draw, move };
