/* The ways to look at the list: all of it or a part, flat or in groups. */
#include <string.h>

#include "core/workspace/workspace.h"
#include "tui/screen/actions.h"

static void find_chosen(struct app *app)
{
	arena_free(app->options.chosen_arena);
	app->options.chosen_arena = arena_new();
	app->options.outlook.chosen =
		workspace_chosen_names(app->workspace, app->options.chosen_arena);
}

void outlook_refresh(struct app *app)
{
	if (app->options.outlook.lens == LENS_CHANGED)
		find_chosen(app);
	filter_refresh(app);
}

void outlook_widen(struct app *app)
{
	app->options.outlook.lens = LENS_ALL;
	app->options.outlook.filtered = false;
}

void action_widen(struct app *app)
{
	struct row row;

	options_current(app, &row);
	outlook_widen(app);
}

static void turn_lens(struct app *app, int steps)
{
	struct outlook *outlook = &app->options.outlook;

	outlook->lens = (enum lens)((outlook->lens + steps) % LENS_COUNT);
	outlook->filtered = false;
	outlook_refresh(app);
	options_refocus(app);
}

void action_next_lens(struct app *app)
{
	turn_lens(app, 1);
}

void action_previous_lens(struct app *app)
{
	turn_lens(app, LENS_COUNT - 1);
}

void action_advanced(struct app *app)
{
	app->options.outlook.advanced = !app->options.outlook.advanced;
	app_say(app, STYLE_DIM, "Advanced options are %s.",
		app->options.outlook.advanced ? "shown" : "hidden");
}

void action_group(struct app *app)
{
	struct outlook *outlook = &app->options.outlook;

	outlook_widen(app);
	outlook->grouped = !outlook->grouped;
	outlook->open_groups.count = 0;
	options_refocus(app);
	app_say(app, STYLE_DIM, "%s",
		outlook->grouped ? "Grouped by prefix. Enter opens a group; z ungroups."
				 : "Not grouped.");
}

void outlook_set_group(struct app *app, const char *name, bool open)
{
	struct strings *groups = &app->options.outlook.open_groups;

	strings_remove(groups, name);
	if (open)
		PUSH(app->session->arena, groups, arena_strdup(app->session->arena, name));
}

void outlook_load_favourites(struct app *app)
{
	struct error error;

	if (!favourites_load(app->session->knowledge->context, &app->options.outlook.favourites,
			     &error))
		app_say(app, STYLE_WARNING, "%s", error_text(app->frame, &error));
}

void action_favourite(struct app *app)
{
	struct strings *favourites = &app->options.outlook.favourites;
	struct error error;
	struct row row;

	if (!options_current(app, &row) || row.members || row_is_bare_finding(&row))
		return;

	bool starred = !strings_has(*favourites, row.name);

	if (!favourites_set(app->session->knowledge->context, row.name, starred, favourites,
			    &error))
		app_say(app, STYLE_ERROR, "Not stored: %s", error_text(app->frame, &error));
	else
		app_say(app, STYLE_DIM, "%s",
			starred ? "A favourite (#), in every folder. v leads to them."
				: "No longer a favourite.");
}

static int draw_lenses(struct canvas *canvas, int y, enum lens current)
{
	static const char *const names[] = { "all", "problems", "changed", "favourites" };
	int x = 1;

	for (enum lens lens = LENS_ALL; lens < LENS_COUNT; lens++)
		x = canvas_put(canvas, y, x, canvas->width, lens == current ? STYLE_KEY : STYLE_DIM,
			       arena_printf(canvas->arena, lens == current ? "[%s]" : " %s ",
					    names[lens]));
	return x;
}

static int draw_filter(const struct app *app, struct canvas *canvas, int y, const struct rows *rows)
{
	size_t count = 0;

	FOR_EACH_ROW(const size_t, own, rows->counts)
		count += *own;

	int x = canvas_put(canvas, y, 1, canvas->width / 2, STYLE_KEY,
			   arena_printf(canvas->arena, "/%s", app->filter.text));

	return canvas_put(canvas, y, x + 2, canvas->width, STYLE_PLAIN,
			  arena_printf(canvas->arena, "%zu match%s%s", count,
				       count == 1 ? "" : "es",
				       app->filter.is_pattern ? ", as a pattern" : ""));
}

struct band outlook_draw(struct app *app, struct canvas *canvas, struct band band,
			 const struct rows *rows)
{
	const struct outlook *outlook = &app->options.outlook;

	if (band.height < 2 || (!outlook->filtered && outlook->lens == LENS_ALL))
		return band;

	int x = outlook->filtered ? draw_filter(app, canvas, band.top, rows)
				  : draw_lenses(canvas, band.top, outlook->lens);
	const char *hint = outlook->filtered ? "Esc shows all" : "v next view  Esc shows all";
	int start = canvas->width - 1 - (int)strlen(hint);

	if (start > x && !app->prompt.label)
		canvas_put(canvas, band.top, start, canvas->width, STYLE_DIM, hint);
	return (struct band){ band.top + 1, band.height - 1 };
}
