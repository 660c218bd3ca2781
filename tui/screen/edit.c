/* The actions that edit an option. Nothing is written until a plan is accepted. */
#include "core/model/flag.h"
#include "tui/screen/actions.h"

static const struct config *config_of(struct app *app)
{
	return &workspace_scenario(app->workspace)->config;
}

/*
 * Warns about a staged change that will not hold, and says why. A removal that cannot be made is
 * also unstaged, and then the result is false.
 */
static bool check_staged(struct app *app, struct changes changes)
{
	FOR_EACH(const struct change, given, changes) {
		const struct config *config = config_of(app);
		const struct change *change =
			changes_find(&config->staged, given->scope,
				     config_spell(app->frame, config, *given).name);
		const char *obstacle = change ? config_obstacle(app->frame, config, change) : NULL;

		if (change && change->value && !obstacle && flag_config(change->name) &&
		    !value_is_true(config_option(config, change->name)))
			app_say(app, STYLE_WARNING,
				"A copy of this config is on, without the flags that are being "
				"removed.");
		if (!obstacle)
			continue;
		app_say(app, STYLE_WARNING, "%s: %s.", change->value ? "No effect" : "Not removed",
			obstacle);
		return change->value || !workspace_unstage(app->workspace);
	}
	return true;
}

bool edit_stage(struct app *app, struct changes changes)
{
	struct error error;

	if (workspace_stage(app->workspace, changes, &error))
		return check_staged(app, changes);
	app_say(app, STYLE_ERROR, "%s", error.message);
	return false;
}

static bool stage(struct app *app, struct change change)
{
	return edit_stage(app, (struct changes){ &change, 1, 1 });
}

static bool editable_row(struct app *app, struct row *row)
{
	if (!options_current(app, row))
		return false;

	bool editable = row->scope == SCOPE_ENV ||
			(row->scope == SCOPE_OPTION && !row_is_bare_finding(row) && !row->members);

	if (!editable)
		app_say(app, STYLE_DIM, "This row is not an option that can be edited.");
	return editable;
}

static void set_pinned(struct app *app, const char *value)
{
	stage(app, (struct change){ .scope = app->options.pin.scope,
				    .name = app->options.pin.name,
				    .value = value });
}

static struct strings choices_of(struct app *app, const struct row *row)
{
	const struct option *option = row_option(config_of(app), row);

	return option ? option->choices : (struct strings){ 0 };
}

/*
 * Whether the row is a repeatable flag such as --copt=-O2. Such a flag is either present or absent,
 * so editing it means replacing it with another.
 */
static bool is_repeatable_flag(struct app *app, const struct row *row)
{
	const struct option *option = row_option(config_of(app), row);

	if (!option && row->scope == SCOPE_OPTION)
		option = options_find(&config_of(app)->store->options, row->name);
	return option && flag_is_item(option->name, option->type);
}

static void replace_pinned(struct app *app, const char *value)
{
	const char *old = app->options.pin.name;
	struct change both[] = { { .name = flag_base(app->frame, old), .value = value },
				 { .name = old } };

	if (!*value)
		stage(app, both[1]);
	else if (!text_equal(value, flag_key(old)))
		edit_stage(app, (struct changes){ both, COUNT_OF(both), 0 });
	else if (!value_is_true(config_option(config_of(app), old)))
		stage(app, both[0]);
}

/* Toggles a switch or steps to another choice. Returns false for a row that takes free text. */
static bool cycle(struct app *app, const struct row *row, bool forwards)
{
	const char *value = config_get(config_of(app), row->scope, row->name);
	struct strings choices = choices_of(app, row);
	size_t at = 0;

	if (is_repeatable_flag(app, row) && !flag_config(row->name))
		return false;
	if (!choices.count) {
		bool is_switch = row->scope == SCOPE_OPTION &&
				 config_type(config_of(app), row->name) == TYPE_BOOL;

		/*
		 * A BOOL that holds a word such as AUTO or avx2 is not toggled, because that would
		 * lose the word.
		 */
		if (!is_switch || value_constant(value) == UNKNOWN)
			return false;
		set_pinned(app, value_is_true(value) ? "OFF" : "ON");
		return true;
	}
	while (at < choices.count && !text_equal(choices.items[at], value))
		at++;
	set_pinned(app,
		   choices.items[at == choices.count ? 0
						     : (at + (forwards ? 1 : choices.count - 1)) %
							       choices.count]);
	return true;
}

static enum completion completion_for(struct app *app, const struct row *row, const char *value)
{
	enum option_type type = config_type(config_of(app), row->name);

	if (type == TYPE_PATH)
		return COMPLETE_FOLDERS;
	return type == TYPE_BOOL || (is_flag(row->name) && *value != '/') ? COMPLETE_NOTHING
									  : COMPLETE_FILES;
}

/* Accepting the text unchanged stages nothing. */
static void accept_value(struct app *app, const char *value)
{
	if (!text_equal(value,
			config_get(config_of(app), app->options.pin.scope, app->options.pin.name)))
		set_pinned(app, value);
}

/* The option's written value if its removal is staged; else NULL. */
static const char *removed_value(struct app *app, const struct row *row)
{
	return is_flag(row->name) || config_get(config_of(app), row->scope, row->name)
		       ? NULL
		       : config_written(config_of(app), row->scope, row->name);
}

static void ask_for_value(struct app *app, const struct row *row)
{
	const char *value = text_or(config_get(config_of(app), row->scope, row->name),
				    text_or(removed_value(app, row), ""));
	struct prompt *prompt =
		is_repeatable_flag(app, row)
			? prompt_open(
				  app,
				  arena_printf(app->frame, "%s=", flag_base(app->frame, row->name)),
				  flag_key(row->name), replace_pinned)
			: prompt_open(app, arena_printf(app->frame, "%s=", row->name), value,
				      accept_value);

	prompt->line.completion = completion_for(app, row, value);
	prompt->accepts_on_move = true;
}

void action_edit(struct app *app)
{
	struct row row;

	if (!options_current(app, &row))
		return;
	if (row.members)
		listing_set_group(app, row.name, !row.is_open);
	else if (row_is_bare_finding(&row))
		action_explain(app);
	else if (removed_value(app, &row))
		set_pinned(app, removed_value(app, &row));
	else if (editable_row(app, &row) && !cycle(app, &row, true))
		ask_for_value(app, &row);
}

void action_type(struct app *app)
{
	struct row row;

	if (editable_row(app, &row))
		ask_for_value(app, &row);
}

static void step_choice(struct app *app, bool forwards)
{
	struct row row;

	if (options_current(app, &row) && row.members)
		listing_set_group(app, row.name, forwards);
	else if (editable_row(app, &row))
		cycle(app, &row, forwards);
}

void action_next_choice(struct app *app)
{
	step_choice(app, true);
}

void action_previous_choice(struct app *app)
{
	step_choice(app, false);
}

void action_open(struct app *app)
{
	struct row row;

	if (!editable_row(app, &row) || picker_open_for(app, &row))
		return;
	if (is_flag(row.name) ||
	    (row.scope == SCOPE_OPTION && config_type(config_of(app), row.name) == TYPE_BOOL))
		app_say(app, STYLE_DIM,
			"This option is not a list, a choice or a compiler. Press Enter to edit "
			"it.");
	else
		list_open(app);
}

void action_delete(struct app *app)
{
	struct row row;

	if (!editable_row(app, &row))
		return;

	/* Staging frees what the row points to. */
	bool may_be_cancelled = is_repeatable_flag(app, &row) && !flag_config(row.name);

	if (stage(app, (struct change){ .scope = row.scope, .name = row.name }))
		app_say(app, STYLE_PLAIN, "%s will be %s; u takes that back.", row.name,
			may_be_cancelled && config_option(config_of(app), row.name)
				? "cancelled by a later flag"
				: "removed");
}

static void add(struct app *app, const char *assignment)
{
	struct change change;
	struct error error;

	if (!*assignment)
		return;
	if (!change_parse(app->frame, assignment, &change, &error)) {
		prompt_open(app, "Add: ", assignment, add);
		app_say(app, STYLE_ERROR, "%s", error.message);
	} else if (stage(app, change)) {
		listing_show_all(app);
		options_pin(
			app,
			(struct pin){ .name = config_spell(app->frame, config_of(app), change).name,
				      .section = SECTION_CHANGED });
		app->options.offset = MOVE_TO_END;
	}
}

void action_add(struct app *app)
{
	prompt_open(app, "Add: ", "", add)->hint = config_of(app)->store->system->words.add_hint;
}
