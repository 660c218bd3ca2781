/* Controls which rows the main list shows: all or a subset, flat or in groups. */
#include <string.h>

#include "core/workspace/workspace.h"
#include "tui/screen/actions.h"

static void find_chosen(struct app *app)
{
	arena_free(app->options.chosen_arena);
	app->options.chosen_arena = arena_new();
	app->options.listing.chosen =
		workspace_chosen_names(app->workspace, app->options.chosen_arena);
}

void listing_refresh(struct app *app)
{
	if (app->options.listing.subset == SUBSET_CHANGED)
		find_chosen(app);
	filter_refresh(app);
}

void listing_show_all(struct app *app)
{
	app->options.listing.subset = SUBSET_ALL;
	app->options.listing.filtered = false;
}

void action_show_all(struct app *app)
{
	struct row row;

	options_current(app, &row);
	listing_show_all(app);
}

static void cycle_subset(struct app *app, int steps)
{
	struct listing *listing = &app->options.listing;

	listing->subset = (enum subset)((listing->subset + steps) % SUBSET_COUNT);
	listing->filtered = false;
	listing_refresh(app);
	options_refocus(app);
}

void action_next_subset(struct app *app)
{
	cycle_subset(app, 1);
}

void action_previous_subset(struct app *app)
{
	cycle_subset(app, SUBSET_COUNT - 1);
}

void action_advanced(struct app *app)
{
	app->options.listing.advanced = !app->options.listing.advanced;
	app_say(app, STYLE_DIM, "Advanced options are %s.",
		app->options.listing.advanced ? "shown" : "hidden");
}

void action_group(struct app *app)
{
	struct listing *listing = &app->options.listing;

	listing_show_all(app);
	listing->grouped = !listing->grouped;
	listing->open_groups.count = 0;
	options_refocus(app);
	app_say(app, STYLE_DIM, "%s",
		listing->grouped ? "Grouped by prefix. Enter opens a group; z ungroups."
				 : "Not grouped.");
}

void listing_set_group(struct app *app, const char *name, bool open)
{
	struct strings *groups = &app->options.listing.open_groups;

	strings_remove(groups, name);
	if (open)
		PUSH(app->session->arena, groups, arena_strdup(app->session->arena, name));
}

void listing_load_favourites(struct app *app)
{
	struct error error;

	if (!favourites_load(app->session->knowledge->context, &app->options.listing.favourites,
			     &error))
		app_say(app, STYLE_WARNING, "%s", error_text(app->frame, &error));
}

void action_favourite(struct app *app)
{
	struct strings *favourites = &app->options.listing.favourites;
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
			starred ? "A favourite (#) now, in every folder. Press V to list the "
				  "favourites."
				: "No longer a favourite.");
}

static int draw_subsets(struct canvas *canvas, int y, enum subset current)
{
	static const char *const names[] = { "all", "problems", "changed", "favourites" };
	int x = 1;

	for (enum subset subset = SUBSET_ALL; subset < SUBSET_COUNT; subset++)
		x = canvas_put(canvas, y, x, canvas->width,
			       subset == current ? STYLE_KEY : STYLE_DIM,
			       arena_printf(canvas->arena, subset == current ? "[%s]" : " %s ",
					    names[subset]));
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

struct band listing_draw(struct app *app, struct canvas *canvas, struct band band,
			 const struct rows *rows)
{
	const struct listing *listing = &app->options.listing;

	if (band.height < 2 || (!listing->filtered && listing->subset == SUBSET_ALL))
		return band;

	int x = listing->filtered ? draw_filter(app, canvas, band.top, rows)
				  : draw_subsets(canvas, band.top, listing->subset);
	const char *hint = listing->filtered ? "Esc shows all" : "v next view  Esc shows all";
	int start = canvas->width - 1 - (int)strlen(hint);

	if (start > x && !app->prompt.label)
		canvas_put(canvas, band.top, start, canvas->width, STYLE_DIM, hint);
	return (struct band){ band.top + 1, band.height - 1 };
}
