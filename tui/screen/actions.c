#include "tui/screen/actions.h"

#include "tui/screen/terminal.h"
#include "tui/text/display.h"

enum {
	SIDE_VIEWS = VIEW_PRESETS | VIEW_TEXT | VIEW_LOG,
	LOG_VIEWS = VIEW_LOG | VIEW_CONFIGURING | VIEW_BUILDING,
	ALL_VIEWS = SIDE_VIEWS | LOG_VIEWS | VIEW_OPTIONS | VIEW_PLAN,
	WRITING_VIEWS = VIEW_OPTIONS | VIEW_PLAN | VIEW_LOG,
};

static void up(struct app *app)
{
	app->view->move(app, -1);
}

static void down(struct app *app)
{
	app->view->move(app, 1);
}

static void page_up(struct app *app)
{
	app->view->move(app, app->page_lines > 1 ? -app->page_lines : -1);
}

static void page_down(struct app *app)
{
	app->view->move(app, app->page_lines > 1 ? app->page_lines : 1);
}

static void top(struct app *app)
{
	app->view->move(app, -FAR_AWAY);
}

static void bottom(struct app *app)
{
	app->view->move(app, FAR_AWAY);
}

static void back(struct app *app)
{
	app->view = &options_view;
}

static void toggle_advanced(struct app *app)
{
	app->options.advanced = !app->options.advanced;
	app_say(app, STYLE_DIM, "Advanced options are %s.",
		app->options.advanced ? "shown" : "hidden");
}

static void leave(struct app *app, const char *answer)
{
	(void)answer;
	app->quitting = true;
}

static void quit(struct app *app)
{
	if (workspace_has_edits(app->workspace))
		app_confirm(app, "Quit and lose the edits that are not written? (y/n) ", leave);
	else
		app->quitting = true;
}

static const char *needs_real_machine(const struct app *app)
{
	return app->session->knowledge->survey
		       ? NULL
		       : "With --machine no program is run; w writes the changes.";
}

static const char *needs_no_build(const struct app *app)
{
	return is_building(app) ? "A build is running; l shows it, and ^C there stops it." : NULL;
}

static const char *needs_idle_machine(const struct app *app)
{
	return text_or(needs_no_build(app), needs_real_machine(app));
}

static const char *needs_jobs_to_spare(const struct app *app)
{
	return app->build.last.fewer_jobs > 0 ? NULL : "The build runs no more than one job.";
}

static const char *needs_a_fix(const struct app *app)
{
	return app->log.fix.count ? NULL : "No fix is known for what this log shows.";
}

static const char *configure_needs_machine(const struct app *app)
{
	return workspace_inquiry(app->workspace)->config.store->system->configure
		       ? needs_idle_machine(app)
		       : needs_no_build(app);
}

static action_fn help;

static const struct action {
	unsigned views;
	int keys[4];
	const char *key_names;
	const char *label; /* on the key bar, which shows as many as fit; NULL for none */
	action_fn *run;
	const char *help;
	const char *(*unavailable)(const struct app *app); /* says why, or is NULL */
} actions[] = {
	/* clang-format off */
	{ VIEW_OPTIONS, { K_ENTER, ' ' }, "Enter Space", "edit", action_edit,
	  "toggle a switch, take the next choice, or edit the text" },
	{ VIEW_OPTIONS, { 'f', '1' }, "f", "fix", action_fix,
	  "take the first fix of this problem" },
	{ VIEW_OPTIONS, { '2' }, "2", NULL, action_second_fix, "take its second fix" },
	{ VIEW_OPTIONS, { '3' }, "3", NULL, action_third_fix, "take its third fix" },
	{ VIEW_OPTIONS, { 'F' }, "F", "fix all", action_fix_all,
	  "fix every error, and every warning whose fix loses nothing" },
	{ VIEW_OPTIONS, { 'p' }, "p", "presets", action_presets, "pick a preset" },
	{ VIEW_OPTIONS, { '/' }, "/", "search", action_search, "search names, values and help" },
	{ VIEW_OPTIONS, { 'n' }, "n", NULL, action_search_next, "go to the next match" },
	{ VIEW_OPTIONS, { 'N' }, "N", NULL, action_search_previous, "go to the previous match" },
	{ VIEW_LOG, { 'f' }, "f", "fix", action_fix_failure,
	  "in the log: take the fix for the failure, and plan again", needs_a_fix },
	{ VIEW_PRESETS, { K_ENTER }, "Enter", "apply", action_pick_preset,
	  "in the presets: stage this one and show the plan" },
	{ VIEW_PLAN, { K_ENTER, 'y' }, "Enter y", "confirm", action_accept,
	  "in the plan: carry it out" },
	{ VIEW_PLAN, { K_ESCAPE, 'q', 'n', CTRL_KEY('C') }, "Esc q n", "back", action_leave_plan,
	  "in the plan: go back; the edits stay staged" },
	{ SIDE_VIEWS, { K_ESCAPE, 'q', 'e', CTRL_KEY('C') }, "Esc q e", "back", back,
	  "go back to the options" },
	{ WRITING_VIEWS, { 'c' }, "c", "configure", action_configure,
	  "plan to write and, for CMake, configure", configure_needs_machine },
	{ WRITING_VIEWS, { 'b' }, "b", "build", action_build,
	  "plan to write, configure and build", needs_idle_machine },
	{ VIEW_PLAN, { 'w' }, "w", "write only", action_write, "in the plan: only write" },
	{ VIEW_PLAN, { '!' }, "!", "force", action_force,
	  "in the plan: carry it out despite an error" },
	{ VIEW_OPTIONS, { '?', 'h' }, "? h", "help", help, "show these keys" },
	{ VIEW_OPTIONS, { 'q', CTRL_KEY('C') }, "q", "quit", quit,
	  "quit; asks if edits are not written" },
	{ VIEW_OPTIONS, { 'E' }, "E", "export", action_export,
	  "export the choices as a preset, or for cmake, a shell or bazel" },
	{ VIEW_OPTIONS, { 'x' }, "x", "explain", action_explain,
	  "explain this row: its help, and each condition of its rule" },
	{ VIEW_OPTIONS, { 'u' }, "u", "undo", action_undo,
	  "take back the last edit, fix or preset" },
	{ VIEW_OPTIONS, { 'U' }, "U", NULL, action_undo_commit, "plan to revert the last commit",
	  needs_no_build },
	{ VIEW_OPTIONS, { 'w' }, "w", NULL, action_write, "plan to write without configuring",
	  needs_no_build },
	{ VIEW_OPTIONS, { 'g' }, "g", NULL, action_generate,
	  "plan to write, configure and quit", configure_needs_machine },
	{ VIEW_OPTIONS, { 'i' }, "i", NULL, action_type,
	  "type any value, whatever the option's type" },
	{ VIEW_OPTIONS, { K_RIGHT, CTRL_KEY('F') }, "Right", NULL, action_next_choice,
	  "take the next choice" },
	{ VIEW_OPTIONS, { K_LEFT, CTRL_KEY('B') }, "Left", NULL, action_previous_choice,
	  "take the previous choice" },
	{ VIEW_OPTIONS, { 'a' }, "a", NULL, action_add, "add an option or a flag" },
	{ VIEW_OPTIONS, { 'd' }, "d", NULL, action_delete,
	  "remove this option or flag; the project's default then applies" },
	{ VIEW_OPTIONS, { 't' }, "t", "advanced", toggle_advanced,
	  "show or hide the advanced options" },
	{ VIEW_OPTIONS, { K_TAB }, "Tab", NULL, action_next_section, "go to the next section" },
	{ VIEW_OPTIONS, { 'm' }, "m", "machine", action_machine,
	  "show the machine, and the rules that lacked a fact" },
	{ VIEW_OPTIONS, { 'l' }, "l", "log", action_log, "show the last configure or build" },
	{ VIEW_OPTIONS, { 'B' }, "B", NULL, action_wheel,
	  "plan to write, configure and build the wheel", needs_idle_machine },
	{ VIEW_CONFIGURING, { CTRL_KEY('C') }, "^C", "stop", action_stop_configure,
	  "stop a running configure" },
	{ VIEW_BUILDING, { CTRL_KEY('C') }, "^C", "stop", action_stop_build,
	  "in the log: stop the build" },
	{ VIEW_BUILDING, { 'r' }, "r", "fewer jobs", action_fewer_jobs,
	  "in the log: resume the build with half the jobs", needs_jobs_to_spare },
	{ VIEW_BUILDING, { 'q', K_ESCAPE, 'e' }, "q Esc e", "leave it running", back,
	  "in the log: go back; the build goes on, even if you quit" },
	{ VIEW_LOG | VIEW_BUILDING, { 'E' }, "E", "first error", action_first_error,
	  "in the log: jump to the first error" },
	{ LOG_VIEWS, { '/' }, "/", "search", action_search_log, "in the log: search" },
	{ LOG_VIEWS, { 'n' }, "n", NULL, action_search_log_next, "in the log: go to the next match" },
	{ LOG_VIEWS, { 'N' }, "N", NULL, action_search_log_previous,
	  "in the log: go to the previous match" },
	{ VIEW_LOG, { 'x' }, "x", NULL, action_log_outcome,
	  "in the log: show all that is said under it" },
	{ ALL_VIEWS, { K_UP, 'k', CTRL_KEY('P') }, "Up k ^P", NULL, up, "move up" },
	{ ALL_VIEWS, { K_DOWN, 'j', CTRL_KEY('N') }, "Down j ^N", NULL, down, "move down" },
	{ ALL_VIEWS, { K_PAGE_UP, CTRL_KEY('U') }, "PgUp ^U", NULL, page_up, "move up a page" },
	{ ALL_VIEWS, { K_PAGE_DOWN, CTRL_KEY('D') }, "PgDn ^D", NULL, page_down,
	  "move down a page" },
	{ ALL_VIEWS, { K_HOME }, "Home", NULL, top, "move to the start" },
	{ ALL_VIEWS, { K_END, 'G' }, "End G", NULL, bottom, "move to the end" },
	/* clang-format on */
};

static void help(struct app *app)
{
	struct page *page = pager_open(app, &text_view, "Keys");

	page_text(page, STYLE_PLAIN,
		  "E will not compile or will crash. W is likely to fail or loses a feature. N "
		  "leaves speed unused. * is edited. - is a flag that a later one overrides. "
		  "Nothing is written until you confirm a plan.");
	page_gap(page);
	FOR_EACH_ROW(const struct action, action, actions)
		page_item(page, STYLE_KEY, arena_printf(page->arena, "%-13s", action->key_names),
			  action->help);
}

static const char *why_unavailable(const struct app *app, const struct action *action)
{
	return action->unavailable ? action->unavailable(app) : NULL;
}

static const struct action *action_of_key(const struct app *app, int key)
{
	FOR_EACH_ROW(const struct action, action, actions)
		FOR_EACH_ROW(const int, own, action->keys)
			if (*own == key && (action->views & app->view->id))
				return action;
	return NULL;
}

void actions_dispatch(struct app *app, int key)
{
	const struct action *action = action_of_key(app, key);

	if (action && why_unavailable(app, action))
		app_say(app, STYLE_WARNING, "%s", why_unavailable(app, action));
	else if (action)
		action->run(app);
	else if (app->view == &options_view && key != K_ESCAPE)
		app_say(app, STYLE_DIM, "That key does nothing here; ? lists those that do.");
}

/* Bazel has nothing to configure, so there c writes and w is no different. */
static const char *label_of(const struct app *app, const struct action *action)
{
	if (workspace_inquiry(app->workspace)->config.store->system->configure)
		return action->label;
	return action->run == action_configure ? "write"
	       : action->run == action_write   ? NULL
					       : action->label;
}

/* Help is the way to everything else, so room is kept for it however narrow the window. */
void actions_draw_keys(const struct app *app, struct canvas *canvas, int y)
{
	int x = 1, reserved = app->view == &options_view ? (int)sizeof("? help") + 1 : 0;

	FOR_EACH_ROW(const struct action, action, actions) {
		if (!label_of(app, action) || !(action->views & app->view->id) ||
		    why_unavailable(app, action))
			continue;

		const char *key = text_split(canvas->arena, action->key_names, " ").items[0],
			   *label = label_of(app, action);

		reserved = action->run == help ? 0 : reserved;
		if (x + display_width(key) + 1 + display_width(label) > canvas->width - reserved)
			continue;
		x = canvas_put(canvas, y, x, canvas->width, STYLE_KEY, key);
		x = canvas_put(canvas, y, x + 1, canvas->width, STYLE_PLAIN, label) + 2;
	}
}
