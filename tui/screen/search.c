/* Finding an option: by name first, then by value or help, advanced ones included. */
#include "core/model/flag.h"
#include "tui/screen/actions.h"

enum closeness { EXACT_NAME, IN_NAME, IN_TEXT, NOWHERE };

static enum closeness closeness_of(const struct config *config, const struct row *row,
				   const char *sought)
{
	if (!row->name)
		return NOWHERE;
	if (text_contains_nocase(row->name, sought))
		return text_equal_nocase(row->name, sought) ||
				       (row->section == SECTION_CONFIGS &&
					text_equal_nocase(flag_config(row->name), sought))
			       ? EXACT_NAME
			       : IN_NAME;

	const struct option *option = row_option(config, row);
	const char *value = row->mention ? row->mention->value
					 : text_or(config_get(config, row->scope, row->name), "");

	return text_contains_nocase(value, sought) ||
			       (option && text_contains_nocase(option->help, sought))
		       ? IN_TEXT
		       : NOWHERE;
}

/* The first row from the cursor on, going round, that is at least that close; or 0. */
static size_t find(const struct config *config, const struct rows *rows, const char *sought,
		   enum closeness least, long direction)
{
	for (size_t i = direction ? 1 : 0; i <= rows->count && rows->count; i++) {
		size_t index = (direction < 0 ? rows->cursor + rows->count - i : rows->cursor + i) %
			       rows->count;

		if (closeness_of(config, &rows->items[index], sought) <= least)
			return index;
	}
	return 0;
}

/* A new search (direction 0) takes the closest match; n and N take the next of any kind. */
static void search(struct app *app, long direction)
{
	const struct config *config = &workspace_inquiry(app->workspace)->config;
	struct row current;
	size_t index = 0;

	options_current(app, &current);

	struct rows rows = rows_build(app->frame, config, workspace_verdict(app->workspace), true,
				      &app->options.pin);

	for (enum closeness least = direction ? IN_TEXT : EXACT_NAME; least < NOWHERE && !index;
	     least++)
		index = find(config, &rows, app->options.sought, least, direction);
	if (!index) {
		app_say(app, STYLE_WARNING, "No name, value or help has '%s'.",
			app->options.sought);
		return;
	}
	options_pin(app, rows_pin(&rows, index));
	app->options.offset = (size_t)(app->page_lines > 0 ? app->page_lines / 2 : 0);
}

static void start_search(struct app *app, const char *text)
{
	if (*text)
		app->options.sought = arena_strdup(app->session->arena, text);
	if (app->options.sought)
		search(app, *text ? 0 : 1);
}

void action_search(struct app *app)
{
	app_prompt(app, "/", "", false, start_search);
}

static void search_again(struct app *app, long direction)
{
	if (app->options.sought)
		search(app, direction);
	else
		action_search(app);
}

void action_search_next(struct app *app)
{
	search_again(app, 1);
}

void action_search_previous(struct app *app)
{
	search_again(app, -1);
}
