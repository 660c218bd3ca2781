/* What has changed in the files that the user did not change: by a configure, or underneath. */
#include <string.h>

#include "core/base/notify.h"
#include "core/base/path.h"
#include "tui/screen/actions.h"
#include "tui/text/describe.h"

void news_watch(struct app *app)
{
	if (app->news.notifier < 0)
		app->news.notifier = notify_open();
	notify_add(app->news.notifier, workspace_files(app->workspace));
}

static struct options written_options(struct app *app, struct arena *arena)
{
	struct config written = { .store = workspace_scenario(app->workspace)->config.store };

	return config_snapshot(arena, &written);
}

static void keep(struct app *app, const char *title, struct arena *arena,
		 struct differences differences)
{
	struct strings *fresh = &app->options.outlook.fresh;

	arena_free(app->news.arena);
	app->news.arena = arena;
	app->news.title = title;
	app->news.differences = differences;
	app->news.effects = (struct page){ .arena = arena };
	app->news.headline = NULL;
	*fresh = (struct strings){ 0 };
	FOR_EACH(const struct difference, difference, differences)
		if (!difference->from)
			PUSH(arena, fresh, difference->name);
}

void news_take(struct app *app, const char *title, struct arena *arena, struct options before)
{
	struct options after = written_options(app, arena);

	keep(app, title, arena, options_compare(arena, &before, &after));
}

void news_add_effects(struct app *app, const struct outcome *outcome)
{
	struct arena *arena = app->news.arena;
	struct page page = { .arena = app->frame };
	struct strings lost = { 0 }, rows = { 0 };

	describe_outcome(&page, outcome);
	page_gap(&page);
	page_append(&app->news.effects, &page);
	FOR_EACH(const struct lost_feature, feature, outcome->lost)
		PUSH(arena, &lost, feature->name);
	FOR_EACH(const struct summary_change, change, outcome->summary_changes)
		PUSH(arena, &rows, change->name);
	if (lost.count)
		app->news.headline =
			arena_printf(arena, "%s went off", strings_in_words(arena, lost, 2));
	else if (outcome->reasons.count)
		app->news.headline = arena_printf(arena, "A search set %.*s",
						  (int)strcspn(outcome->reasons.items[0], " ,"),
						  outcome->reasons.items[0]);
	else if (rows.count)
		app->news.headline =
			arena_printf(arena, "New: %s", strings_in_words(arena, rows, 2));
}

enum fate { ADDED, CHANGED, REMOVED, FATE_COUNT };

static enum fate fate_of(const struct difference *difference)
{
	return !difference->from ? ADDED : difference->to ? CHANGED : REMOVED;
}

const char *news_summary(const struct app *app, struct arena *arena)
{
	static const char *const words[] = { "new", "changed", "gone" };
	size_t counts[FATE_COUNT] = { 0 };
	struct strings parts = { 0 };

	FOR_EACH(const struct difference, difference, app->news.differences)
		counts[fate_of(difference)]++;
	for (enum fate fate = ADDED; fate < FATE_COUNT; fate++)
		if (counts[fate])
			PUSH(arena, &parts,
			     arena_printf(arena, "%zu %s%s", counts[fate],
					  parts.count         ? ""
					  : counts[fate] == 1 ? "option "
							      : "options ",
					  words[fate]));
	return parts.count ? strings_join(arena, parts, ", ") : NULL;
}

static void add_difference(struct page *page, const struct difference *difference)
{
	enum fate fate = fate_of(difference);
	const char *from = describe_value(difference->from), *to = describe_value(difference->to);

	page_item(page, STYLE_CHANGED,
		  arena_printf(page->arena, "%c %-30s  ", "+~-"[fate], difference -> name),
		  fate == ADDED
			  ? to
			  : arena_printf(page->arena, fate == CHANGED ? "%s -> %s" : "was %s%.0s",
					 from, to));
}

void action_news(struct app *app)
{
	static const enum fate order[] = { CHANGED, REMOVED, ADDED };

	if (!app->news.title) {
		app_say(app, STYLE_DIM, "Nothing has changed the options since they were opened.");
		return;
	}

	struct page page = { .arena = app->frame };

	page_append(&page, &app->news.effects);
	page_text(&page, STYLE_PLAIN,
		  text_or(news_summary(app, page.arena), "Nothing but what you chose."));
	FOR_EACH_ROW(const enum fate, fate, order) {
		page_gap(&page);
		FOR_EACH(const struct difference, difference, app->news.differences)
			if (fate_of(difference) == *fate)
				add_difference(&page, difference);
	}
	page_append(pager_open(app, &text_view, app->news.title), &page);
}

/* An option that both have changed, or NULL. */
static const char *contested(struct app *app)
{
	FOR_EACH(const struct difference, difference, app->news.differences)
		if (config_is_edited(&workspace_scenario(app->workspace)->config, difference->name))
			return difference->name;
	return NULL;
}

/* A plan on the screen was made for the old files. */
static void announce(struct app *app)
{
	const char *file = workspace_scenario(app->workspace)->config.store->file;

	if (app->view == &plan_view && app->pager.is_undo)
		action_leave_plan(app);
	else if (app->view == &plan_view)
		plan_open(app, app->pager.next);
	if (workspace_scenario(app->workspace)
		    ->config.store->system->capabilities.has_configure_step &&
	    !path_exists(file))
		app_say(app, STYLE_WARNING, "%s has been removed (D).", path_base(file));
	else if (contested(app))
		app_say(app, STYLE_WARNING, "Another program changed %s too; your edit wins (D).",
			contested(app));
	else
		app_say(app, STYLE_WARNING, "Changed by another program: %s (D).",
			news_summary(app, app->frame));
}

static bool read_again(struct app *app)
{
	struct error error;
	bool was_unreadable = app->news.is_unreadable;

	app->news.is_unreadable = !workspace_reload(app->workspace, &error);
	if (app->news.is_unreadable && !was_unreadable)
		app_say(app, STYLE_ERROR, "%s has changed, and cannot be read: %s",
			path_base(error.file), error.message);
	return !app->news.is_unreadable;
}

/* A configure or a build of ptconf's own is read back at its end. */
bool news_look(struct app *app)
{
	if (app->view == &configuring_view || is_building(app) ||
	    !workspace_is_stale(app->workspace))
		return false;

	struct arena *arena = arena_new();
	struct options before = written_options(app, arena);
	bool was_unreadable = app->news.is_unreadable, is_read = read_again(app);
	struct options after = written_options(app, arena);
	struct differences differences = options_compare(arena, &before, &after);

	news_watch(app);
	outlook_refresh(app);
	if (!differences.count) {
		arena_free(arena);
		return !is_read && !was_unreadable;
	}
	keep(app, "What another program changed", arena, differences);
	announce(app);
	return true;
}
