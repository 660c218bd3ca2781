/*
 * The preset picker. Presets that suit the target come first, and a preview shows what each
 * changes.
 */
#include "core/workspace/workspace.h"
#include "tui/screen/actions.h"
#include "tui/text/describe.h"

enum { TITLE_WIDTH = 28 };

static enum fit fit_of(struct app *app, const struct preset *preset, const char **why)
{
	*why = "cannot be read";
	return preset->fault ? FIT_MISMATCH : workspace_preset_fit(app->workspace, preset, why);
}

void action_presets(struct app *app)
{
	const struct knowledge *knowledge = app->session->knowledge;
	struct presets all = knowledge_presets(knowledge);
	const char *why;

	app_wait_for_probes(app);
	app->presets.list.count = app->presets.cursor = 0;
	for (enum fit fit = FIT_EXACT; fit <= FIT_MISMATCH; fit++)
		FOR_EACH(const struct preset, preset, all)
			if (fit_of(app, preset, &why) == fit)
				PUSH(app->session->arena, &app->presets.list, *preset);
	app->view = &presets_view;
}

void action_pick_preset(struct app *app)
{
	const struct preset *preset = &app->presets.list.items[app->presets.cursor];
	struct error error;

	app_wait_for_probes(app);
	listing_show_all(app);
	if (preset->fault)
		app_show_error(app, preset->fault);
	else if (workspace_stage_preset(app->workspace, preset, &error))
		plan_open(app, THEN_BUILD);
	else
		app_show_error(app, &error);
}

static void draw_row(struct app *app, struct canvas *canvas, const struct preset *preset, int y)
{
	const char *why;
	enum fit fit = fit_of(app, preset, &why);

	canvas_put(canvas, y, 2, TITLE_WIDTH - 3, fit == FIT_MISMATCH ? STYLE_DIM : STYLE_STRONG,
		   preset->title);
	canvas_put(canvas, y, TITLE_WIDTH, canvas->width, fit <= FIT_SUITS ? STYLE_GOOD : STYLE_DIM,
		   fit <= FIT_SUITS ? "suits this machine" : text_or(why, ""));
}

static void draw_preview(struct app *app, struct canvas *canvas, struct band band,
			 const struct preset *preset)
{
	struct page page = { .arena = canvas->arena };
	struct plan plan;
	struct error error;

	if (*preset->description)
		page_text(&page, STYLE_PLAIN, preset->description);
	if (!preset->fault &&
	    workspace_preview(app->workspace, page.arena, preset, &plan, &error)) {
		page_heading(&page,
			     plan.steps.count ? "It would change" : "It would change nothing.");
		describe_changes(&page, &plan);
	} else {
		page_gap(&page);
		page_text(&page, STYLE_ERROR,
			  error_text(page.arena, preset->fault ? preset->fault : &error));
	}
	canvas_pane(canvas, band, preset->name, NULL, &page);
}

static void draw(struct app *app, struct canvas *canvas, const struct layout *layout)
{
	const struct presets *list = &app->presets.list;
	size_t cursor = app->presets.cursor,
	       room = layout->body.height > 3 ? (size_t)layout->body.height / 3 : 1;
	size_t shown = list->count < room ? list->count : room,
	       top = cursor < shown ? 0 : cursor - shown + 1;
	int y = layout->body.top;

	canvas_rule(canvas, y++, "Presets",
		    shown < list->count
			    ? arena_printf(canvas->arena, "%zu of %zu", cursor + 1, list->count)
			    : NULL);
	for (size_t i = top; i < top + shown; i++) {
		canvas_select(canvas, y, i == cursor);
		draw_row(app, canvas, &list->items[i], y++);
	}
	canvas->selecting = false;
	if (y < layout->message.top)
		draw_preview(app, canvas, (struct band){ y, layout->message.top - y },
			     &list->items[cursor]);
}

static void move(struct app *app, long delta)
{
	app->presets.cursor = move_within(app->presets.cursor, delta, app->presets.list.count - 1);
}

const struct view presets_view = { VIEW_PRESETS, draw, move };
