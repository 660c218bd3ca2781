#include "tui/screen/keymap.h"

#include "tui/screen/terminal.h"

enum {
	SIDE_VIEWS = VIEW_PRESETS | VIEW_TEXT | VIEW_LOG | VIEW_LIST | VIEW_PICKER,
	LOG_VIEWS = VIEW_LOG | VIEW_CONFIGURING | VIEW_BUILDING,
	ALL_VIEWS = SIDE_VIEWS | LOG_VIEWS | VIEW_OPTIONS | VIEW_PLAN,
	WRITING_VIEWS = VIEW_OPTIONS | VIEW_PLAN | VIEW_LOG,
	EDITING_VIEWS = VIEW_OPTIONS | VIEW_LIST,
};

static const char *needs_real_machine(const struct app *app)
{
	return app->session->knowledge->detection
		       ? NULL
		       : "With --machine no program is run; W writes the changes.";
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
	return app->build.last.fewer_jobs > 0 ? NULL : "The build is already down to one job.";
}

static const char *needs_a_fix(const struct app *app)
{
	return app->log.fix.count ? NULL : "No fix is known for what this log shows.";
}

static const char *configure_needs_machine(const struct app *app)
{
	return workspace_scenario(app->workspace)
			       ->config.store->system->capabilities.has_configure_step
		       ? needs_idle_machine(app)
		       : needs_no_build(app);
}

static const char *needs_prefixes(const struct app *app)
{
	return workspace_scenario(app->workspace)->config.store->system->capabilities.has_flags
		       ? "Flags cannot be grouped, because their order matters."
		       : NULL;
}

static const struct binding bindings[] = {
	/* clang-format off */
	{ .help = "Edit" },
	{ VIEW_OPTIONS, { K_ENTER, ' ' }, "Enter Space", action_edit,
	  "toggle a switch, take the next choice, or edit the text", 2, "edit" },
	{ VIEW_OPTIONS, { K_RIGHT, CTRL_KEY('F') }, "Right ^F", action_next_choice, "take the next choice" },
	{ VIEW_OPTIONS, { K_LEFT, CTRL_KEY('B') }, "Left ^B", action_previous_choice,
	  "take the previous choice" },
	{ VIEW_OPTIONS, { 'i' }, "i", action_type, "type any value, whatever the option's type" },
	{ VIEW_OPTIONS, { 'o' }, "o", action_open, "open it as a list, or pick a choice or a compiler" },
	{ VIEW_OPTIONS, { 'a' }, "a", action_add, "add an option or a flag", 21, "add" },
	{ VIEW_OPTIONS, { 'd' }, "d", action_delete, "remove it; the project's default then applies" },
	{ VIEW_OPTIONS, { 'f', '1' }, "f", action_fix, "take this problem's first fix, or go to an error that has one",
	  3, "fix" },
	{ VIEW_OPTIONS, { '2' }, "2", action_second_fix, "take its second fix" },
	{ VIEW_OPTIONS, { '3' }, "3", action_third_fix, "take its third fix" },
	{ VIEW_OPTIONS, { 'F' }, "F", action_fix_all,
	  "fix every error, and every warning whose fix loses nothing", 9, "fix all" },
	{ VIEW_OPTIONS, { 'p' }, "p", action_presets, "pick a preset", 8, "presets" },
	{ VIEW_OPTIONS, { 'T' }, "T", action_tools, "pick a compiler or a CUDA toolkit", 18, "tools" },
	{ EDITING_VIEWS, { 'u' }, "u", action_undo, "take back the last edit, fix or preset", 14, "undo" },
	{ EDITING_VIEWS, { 'r', CTRL_KEY('R') }, "r ^R", action_redo, "redo what u took back" },

	{ .help = "Look" },
	{ VIEW_OPTIONS, { '/' }, "/", action_filter, "filter by name, value and help, as you type",
	  5, "find" },
	{ VIEW_OPTIONS, { 'n' }, "n", action_next_match, "go to the next match" },
	{ VIEW_OPTIONS, { 'N' }, "N", action_previous_match, "go to the previous match" },
	{ VIEW_OPTIONS, { 'v' }, "v", action_next_subset,
	  "show only the problems, what is changed, or the favourites", 13, "views" },
	{ VIEW_OPTIONS, { 'V' }, "V", action_previous_subset, "go through those views backwards" },
	{ VIEW_OPTIONS, { K_ESCAPE }, "Esc", action_show_all, "show all again" },
	{ VIEW_OPTIONS, { 's' }, "s", action_favourite, "star this option as a favourite, or unstar it" },
	{ VIEW_OPTIONS, { 't' }, "t", action_advanced, "show or hide the advanced options", 15, "advanced" },
	{ VIEW_OPTIONS, { 'z' }, "z", action_group, "group by prefix, or ungroup", 19, "group",
	  needs_prefixes },
	{ VIEW_OPTIONS, { 'x' }, "x", action_explain, "explain this row, and each condition of its rule",
	  16, "explain" },
	{ VIEW_OPTIONS | VIEW_LOG, { 'S' }, "S", action_summary, "show what the build will produce", 22, "summary" },
	{ VIEW_OPTIONS, { 'D' }, "D", action_diff, "show what configure or another program last changed" },
	{ VIEW_OPTIONS, { 'm' }, "m", action_machine, "show the machine, and the rules that were not checked",
	  20, "machine" },
	{ VIEW_OPTIONS, { 'l' }, "l", action_log, "show the log of the last configure or build" },

	{ .help = "Write: each shows a plan first" },
	{ WRITING_VIEWS, { 'c' }, "c", action_configure, "write and, for CMake, configure",
	  4, "configure", configure_needs_machine },
	{ WRITING_VIEWS, { 'g' }, "g", action_generate, "write, configure, generate and quit",
	  10, "generate", configure_needs_machine },
	{ WRITING_VIEWS, { 'R' }, "R", action_rehearse,
	  "write, configure and try the build for 30 s", 12, "rehearse", needs_idle_machine },
	{ WRITING_VIEWS, { 'b' }, "b", action_build, "write, configure and build",
	  7, "build", needs_idle_machine },
	{ VIEW_OPTIONS, { 'B' }, "B", action_wheel, "write, configure and build the wheel",
	  0, NULL, needs_idle_machine },
	{ VIEW_OPTIONS, { 'w' }, "w", action_write_and_quit, "write and quit", 0, NULL, needs_no_build },
	{ VIEW_OPTIONS, { 'W' }, "W", action_write, "only write", 4, "write", needs_no_build },
	{ VIEW_OPTIONS | VIEW_LOG, { 'U' }, "U", action_undo_commit, "revert the last commit",
	  0, NULL, needs_no_build },
	{ VIEW_OPTIONS, { 'E' }, "E", action_export,
	  "export the choices as a preset, or for cmake, a shell or bazel", 17, "export" },

	{ .help = "After a build" },
	{ VIEW_OPTIONS | VIEW_LOG, { 'A' }, "A", action_audit, "audit what was built, for the target",
	  23, "audit", needs_idle_machine },
	{ VIEW_OPTIONS | VIEW_LOG, { 'Y' }, "Y", action_try, "try a command or the project's smoke test",
	  24, "try", needs_idle_machine },

	{ .help = "Move" },
	{ ALL_VIEWS, { K_UP, 'k', CTRL_KEY('P') }, "Up k ^P", action_up, "up" },
	{ ALL_VIEWS, { K_DOWN, 'j', CTRL_KEY('N') }, "Down j ^N", action_down, "down" },
	{ ALL_VIEWS, { K_PAGE_UP, CTRL_KEY('U') }, "PgUp ^U", action_page_up, "up a page" },
	{ ALL_VIEWS, { K_PAGE_DOWN, CTRL_KEY('D') }, "PgDn ^D", action_page_down, "down a page" },
	{ ALL_VIEWS, { K_HOME }, "Home", action_top, "to the start" },
	{ ALL_VIEWS, { K_END, 'G' }, "End G", action_bottom, "to the end" },
	{ VIEW_OPTIONS, { K_TAB }, "Tab", action_next_section, "to the next section" },
	{ SIDE_VIEWS, { K_ESCAPE, 'q', 'e', 'o', CTRL_KEY('C') }, "Esc q e o", action_back,
	  "back to the options", 2, "back" },
	{ VIEW_OPTIONS, { 'q', CTRL_KEY('C') }, "q", action_quit, "quit; asks if edits are not written",
	  11, "quit" },
	{ VIEW_OPTIONS, { 'h' }, "h", action_help_on_row, "show this option's help, and these keys" },
	{ VIEW_OPTIONS, { '?' }, "?", action_help, "show these keys", 1, "help" },

	{ .help = "In a plan" },
	{ VIEW_PLAN, { K_ENTER, 'y' }, "Enter y", action_accept,
	  "carry it out; so does the c, g or w that opened it", 1, "confirm" },
	{ VIEW_PLAN, { K_ESCAPE, 'q', 'n', CTRL_KEY('C') }, "Esc q n", action_leave_plan,
	  "go back; the edits stay staged", 2, "back" },
	{ VIEW_PLAN, { 'w', 'W' }, "w", action_write, "write without configuring", 8, "write only" },
	{ VIEW_PLAN, { '!' }, "!", action_force, "carry it out despite an error", 9, "force" },

	{ .help = "In a list or a picker" },
	{ VIEW_PRESETS, { K_ENTER }, "Enter", action_pick_preset, "stage this preset and show the plan",
	  1, "apply" },
	{ VIEW_PICKER, { K_ENTER, ' ' }, "Enter", action_pick, "take this tool or choice", 1, "pick" },
	{ VIEW_LIST, { K_ENTER, 'i' }, "Enter", action_edit_item, "edit this item", 1, "edit" },
	{ VIEW_LIST, { 'a' }, "a", action_add_item, "add an item after it", 3, "add" },
	{ VIEW_LIST, { 'd', K_DELETE }, "d", action_delete_item, "remove it", 4, "remove" },
	{ VIEW_LIST, { 'K' }, "K", action_raise_item, "move it up", 5, "move up" },
	{ VIEW_LIST, { 'J' }, "J", action_lower_item, "move it down", 6, "move down" },

	{ .help = "In a log" },
	{ VIEW_LOG, { 'f' }, "f", action_fix_failure, "take the fix for the failure, and plan again",
	  1, "fix", needs_a_fix },
	{ VIEW_CONFIGURING, { CTRL_KEY('C') }, "^C", action_stop_configure, "stop the configure, rehearsal, audit or test", 1, "stop" },
	{ VIEW_BUILDING, { CTRL_KEY('C') }, "^C", action_stop_build, "stop the build", 1, "stop" },
	{ VIEW_BUILDING, { 'r' }, "r", action_fewer_jobs, "resume the build with half the jobs",
	  3, "fewer jobs", needs_jobs_to_spare },
	{ VIEW_BUILDING, { 'q', K_ESCAPE, 'e' }, "q Esc e", action_back,
	  "go back; the build goes on, even if you quit", 2, "leave it running" },
	{ VIEW_LOG | VIEW_BUILDING, { 'E' }, "E", action_first_error, "jump to the first error",
	  5, "first error" },
	{ LOG_VIEWS, { '/' }, "/", action_search_log, "search", 6, "search" },
	{ LOG_VIEWS, { 'n' }, "n", action_search_log_next, "go to the next match" },
	{ LOG_VIEWS, { 'N' }, "N", action_search_log_previous, "go to the previous match" },
	{ VIEW_LOG, { 'x' }, "x", action_log_outcome, "show the whole outcome under the log" },
	/* clang-format on */
};

const struct keymap keymap = { bindings, COUNT_OF(bindings) };
