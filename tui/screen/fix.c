/* The actions that stage fixes, and that take staged steps back. */
#include "tui/screen/actions.h"

static void move_cursor_to_last_edit(struct app *app)
{
	struct changes edits = workspace_edits(app->workspace, app->frame);

	if (edits.count)
		options_pin(app, (struct pin){ .name = LAST(edits)->name,
					       .scope = LAST(edits)->scope,
					       .section = SECTION_CHANGED });
}

static void search_for_fix(struct app *app, const struct finding *finding)
{
	struct observer observer = log_observer(app);
	struct arena *arena = arena_new();
	struct finding copy = { .search = finding->search };
	struct error error;

	app_wait_for_probes(app);
	log_show(app, false);
	app->log.path = NO_LOG;
	app->view = &configuring_view;

	bool is_found = workspace_search_fix(app->workspace, &copy, &observer, &error);

	app->log.path = NULL;
	app->view = &options_view;
	if (is_found) {
		app_say(app, STYLE_GOOD, "Staged: %s",
			changes_text(arena, workspace_edits(app->workspace, arena)));
		move_cursor_to_last_edit(app);
	} else {
		app_show_error(app, &error);
	}
	arena_free(arena);
}

static void fix_group(struct app *app, const char *rule)
{
	const char *id = arena_strdup(app->frame, rule);
	size_t before = workspace_edits(app->workspace, app->frame).count;
	struct error error;

	app_wait_for_probes(app);
	if (!workspace_stage_fixes_by_id(app->workspace, id, &error)) {
		app_show_error(app, &error);
		return;
	}

	size_t count = workspace_edits(app->workspace, app->frame).count - before;

	app_say(app, count ? STYLE_GOOD : STYLE_DIM, "Staged %zu change%s.", count, plural(count));
	move_cursor_to_last_edit(app);
}

/* The key bar offers f while any error has a fix, so f leads there and shows that fix first. */
static void decline_fix(struct app *app, const struct finding *finding, size_t index)
{
	if (index == 0 && options_seek_fix(app))
		app_say(app, STYLE_PLAIN, "This is the next error with a fix; f takes it.");
	else if (!finding)
		app_say(app, STYLE_DIM, "There is no problem on this row.");
	else
		app_say(app, STYLE_DIM, "There is no %sfix for this problem.",
			index ? "such " : "");
}

static void take_fix(struct app *app, size_t index)
{
	struct error error;
	struct row row;

	if (!options_current(app, &row))
		return;
	if (row.finding && row.members) {
		fix_group(app, row.finding->rule->id);
		return;
	}
	if (row.finding && row.finding->search && !row.finding->fixes.count && index == 0) {
		if (app->session->knowledge->detection)
			search_for_fix(app, row.finding);
		else
			app_say(app, STYLE_WARNING,
				"Cannot search for a fix: with --machine no program is run.");
		return;
	}
	if (!row.finding || index >= row.finding->fixes.count) {
		decline_fix(app, row.finding, index);
		return;
	}

	/* Staging frees the finding. */
	bool is_bare = row_is_bare_finding(&row);

	app_say(app, STYLE_GOOD, "Staged: %s", row.finding->fixes.items[index].summary);
	if (!workspace_stage(app->workspace, row.finding->fixes.items[index].changes, &error))
		app_say(app, STYLE_ERROR, "%s", error.message);
	else if (is_bare)
		move_cursor_to_last_edit(app);
}

void action_fix(struct app *app)
{
	take_fix(app, 0);
}

void action_second_fix(struct app *app)
{
	take_fix(app, 1);
}

void action_third_fix(struct app *app)
{
	take_fix(app, 2);
}

void action_fix_all(struct app *app)
{
	app_wait_for_probes(app);

	size_t taken = workspace_stage_fixes(app->workspace, NULL);

	listing_show_all(app);
	options_pin(app, (struct pin){ 0 });
	if (taken)
		app_say(app, STYLE_GOOD, "Staged %zu fix%s. c shows the plan; b builds as well.",
			taken, taken == 1 ? "" : "es");
	else
		app_say(app, STYLE_DIM,
			"Nothing to fix: no error has a fix, and no warning has a safe fix.");
}

static const char *step_text(struct arena *arena, struct changes changes)
{
	if (changes.count == 1)
		return change_text(arena, changes.items);
	return arena_printf(arena, "%zu changes", changes.count);
}

void action_undo(struct app *app)
{
	struct changes changes;

	if (workspace_undo_stage(app->workspace, &changes))
		app_say(app, STYLE_PLAIN, "Took back (r redoes it): %s",
			step_text(app->frame, changes));
	else
		app_say(app, STYLE_DIM,
			"There is no edit to take back. U reverts the last commit.");
}

void action_redo(struct app *app)
{
	struct changes changes;

	if (workspace_redo(app->workspace, &changes))
		app_say(app, STYLE_PLAIN, "Redone: %s", step_text(app->frame, changes));
	else
		app_say(app, STYLE_DIM, "There is nothing to redo.");
}
