/* The bottom line: the next step towards a working build, and the other keys that fit. */
#include "tui/screen/keymap.h"
#include "tui/text/display.h"

enum { HIGHEST_RANK = 30, GAP = 2 };

struct bar {
	const struct app *app;
	struct canvas *canvas;
	const struct binding *next; /* or NULL */
	int y, x;
};

static bool has_error_or_warning(const struct app *app)
{
	const struct findings *findings = workspace_problems(app->workspace);

	return findings->count > findings->counts[SEVERITY_NOTE];
}

/*
 * Bazel has no configure step, so there c is labelled "write", and g and W are not shown. For
 * CMake, the main view shows W only with --machine, where c cannot run.
 */
static const char *label_of_write(const struct app *app, const struct binding *binding)
{
	if (!workspace_scenario(app->workspace)
		     ->config.store->system->capabilities.has_configure_step)
		return binding->run == action_configure ? "write" : NULL;
	if (binding->run == action_write && app->view == &options_view &&
	    app->session->knowledge->detection)
		return NULL;
	return binding->label;
}

/* A binding's label on the key bar, or NULL if the binding is not to be shown now. */
static const char *label_of(const struct app *app, const struct binding *binding)
{
	action_fn *run = binding->run;

	if (!(binding->views & app->view->id) || !binding->rank || why_unavailable(app, binding))
		return NULL;
	if (run == action_fix || run == action_fix_all)
		return has_error_or_warning(app) ? binding->label : NULL;
	if (run == action_write || run == action_configure || run == action_generate)
		return label_of_write(app, binding);
	return binding->label;
}

static const char *first_key(struct arena *arena, const struct binding *binding)
{
	return text_split(arena, binding->key_names, " ").items[0];
}

static bool has_fixable_error(const struct findings *problems)
{
	FOR_EACH(const struct finding, finding, *problems)
		if (finding->rule->severity == SEVERITY_ERROR && finding_may_have_fix(finding))
			return true;
	return false;
}

/* An error without a fix needs work outside ptconf, so no key is offered past it. */
static action_fn *next_action(const struct app *app)
{
	static action_fn *const path[] = {
		[STAGE_SUMMARY] = action_summary, [STAGE_REHEARSE] = action_rehearse,
		[STAGE_BUILD] = action_build,     [STAGE_AUDIT] = action_audit,
		[STAGE_TRY] = action_try,         [STAGE_DONE] = NULL,
	};

	if (!(app->view->id & (VIEW_OPTIONS | VIEW_LOG)) || workspace_is_probing(app->workspace))
		return NULL;
	if (app->view == &log_view && app->log.fix.count)
		return action_fix_failure;
	if (has_fixable_error(workspace_problems(app->workspace)))
		return action_fix;
	if (workspace_has_edits(app->workspace) || workspace_awaits_configure(app->workspace))
		return action_configure;
	return workspace_problems(app->workspace)->counts[SEVERITY_ERROR] ? NULL : path[app->stage];
}

static const struct binding *next_binding(const struct app *app)
{
	action_fn *next = next_action(app);

	FOR_EACH(const struct binding, binding, keymap)
		if (next && binding->run == next && label_of(app, binding))
			return binding;
	return NULL;
}

static int width_of(const struct bar *bar, const struct binding *binding)
{
	return display_width(first_key(bar->canvas->arena, binding)) + 1 +
	       display_width(label_of(bar->app, binding)) + GAP;
}

static bool is_listed(const struct bar *bar, const struct binding *binding)
{
	return binding != bar->next && label_of(bar->app, binding);
}

/* The highest rank such that all bindings up to that rank fit in the rest of the bar. */
static int last_rank(const struct bar *bar)
{
	int used = bar->x - GAP;

	for (int rank = 1; rank <= HIGHEST_RANK; rank++) {
		FOR_EACH(const struct binding, binding, keymap)
			if (binding->rank == rank && is_listed(bar, binding))
				used += width_of(bar, binding);
		if (used > bar->canvas->width)
			return rank - 1;
	}
	return HIGHEST_RANK;
}

static void put(struct bar *bar, enum style style, const char *text, int gap)
{
	bar->x = canvas_put(bar->canvas, bar->y, bar->x, bar->canvas->width, style, text) + gap;
}

static void draw_key(struct bar *bar, const struct binding *binding)
{
	put(bar, STYLE_KEY, first_key(bar->canvas->arena, binding), 1);
	put(bar, STYLE_PLAIN, label_of(bar->app, binding), GAP);
}

/* The main view has many keys, so they are drawn in the help's order. Other views go by rank. */
void key_bar_draw(const struct app *app, struct canvas *canvas, int y)
{
	struct bar bar = { app, canvas, next_binding(app), y, 1 };
	bool by_rank = app->view != &options_view;

	if (bar.next) {
		put(&bar, STYLE_STRONG, "next:", 1);
		draw_key(&bar, bar.next);
	}

	int last = last_rank(&bar);

	for (int rank = by_rank ? 1 : last; rank <= last; rank++)
		FOR_EACH(const struct binding, binding, keymap)
			if ((by_rank ? binding->rank == rank : binding->rank <= last) &&
			    is_listed(&bar, binding))
				draw_key(&bar, binding);
}
