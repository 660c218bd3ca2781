/* The pane under the list, and the fuller page behind it: all about the row under the cursor. */
#include "core/model/flag.h"
#include "tui/screen/actions.h"
#include "tui/text/describe.h"

static void add_fixes(struct page *page, const struct finding *finding)
{
	FOR_EACH(const struct fix, fix, finding->fixes) {
		long number = fix - finding->fixes.items + 1;

		page_item(page, STYLE_KEY,
			  number == 1 ? "f: " : arena_printf(page->arena, "%ld: ", number),
			  describe_fix(page->arena, fix));
	}
	if (!finding->fixes.count && finding->otherwise)
		page_item(page, STYLE_KEY, "try: ", finding->otherwise);
}

/* The requirement comes first, since a small pane shows only the start. */
static void add_evidence(struct page *page, struct inquiry inquiry, const struct finding *finding)
{
	inquiry.arena = page->arena;

	struct evidence_list list = rule_evidence(&inquiry, finding->rule, finding->subject);

	for (size_t i = list.count; i-- > 0;)
		if (i + 1 == list.count || !list.items[i].is_vacuous)
			page_printf(page, STYLE_DIM, "%s %s: %s",
				    i + 1 == list.count ? "needs" : "given",
				    list.items[i].statement,
				    text_or(list.items[i].found, "unknown"));
}

static void add_flag(struct page *page, const struct config *config, const struct option *flag)
{
	struct arena *arena = page->arena;
	const struct option *winner = flag->overridden_by;

	if (!flag_config(flag->name))
		page_text(page, STYLE_PLAIN, flag_word(arena, flag->name, flag->type, flag->value));
	if (flag->via.count)
		page_item(page, STYLE_DIM, "via: ", strings_join(arena, flag->via, " > "));
	if (winner)
		page_item(page, STYLE_DIM, "overridden by: ",
			  arena_printf(arena, "%s (%s)", mention_word(arena, winner),
				       flag_origin(arena, winner, config->store->folder)));
}

static void add_option(struct page *page, const struct config *config, const struct row *row)
{
	const struct option *option = row_option(config, row);
	struct strings help = text_split(page->arena, option ? option->help : NULL, "\n");

	if (option && is_flag(option->name))
		add_flag(page, config, option);
	else
		page_item(page, STYLE_DIM,
			  "value: ", describe_value(config_get(config, row->scope, row->name)));
	if (option && option->choices.count)
		page_item(page, STYLE_DIM,
			  "choices: ", strings_join(page->arena, option->choices, " | "));
	FOR_EACH_STRING(line, help)
		page_text(page, STYLE_PLAIN, line);
}

static const char *whereabouts(struct arena *arena, const struct config *config,
			       const struct row *row)
{
	const struct option *option = row_option(config, row);
	const char *kind = row->scope == SCOPE_OPTION ? type_name(config_type(config, row->name))
						      : scope_name(row->scope);

	if (is_flag(row->name))
		return option ? option_place(arena, option, config->store->folder) : "not set";
	return arena_printf(arena, "%s%s%s", kind, *kind ? ", " : "",
			    config_origin(arena, config, row->scope, row->name));
}

void detail_draw(struct app *app, struct canvas *canvas, struct band band, const struct row *row)
{
	const struct config *config = &workspace_inquiry(app->workspace)->config;
	struct page page = { .arena = canvas->arena };

	if (band.height <= 0)
		return;
	canvas_rule(canvas, band.top, row->name,
		    row->finding ? row->finding->rule->id : whereabouts(page.arena, config, row));
	if (row->finding) {
		page_text(&page, STYLE_PLAIN, row->finding->message);
		add_fixes(&page, row->finding);
		add_evidence(&page, *workspace_inquiry(app->workspace), row->finding);
	} else {
		add_option(&page, config, row);
	}
	canvas_page(canvas, (struct band){ band.top + 1, band.height - 1 }, &page);
}

void action_explain(struct app *app)
{
	const struct inquiry *inquiry = workspace_inquiry(app->workspace);
	struct page full = { .arena = app->frame };
	struct row row;

	if (!options_current(app, &row))
		return;
	if (!row_is_bare_finding(&row)) {
		page_text(&full, STYLE_DIM, whereabouts(full.arena, &inquiry->config, &row));
		add_option(&full, &inquiry->config, &row);
	}
	if (row.finding) {
		page_heading(&full, row.finding->message);
		add_fixes(&full, row.finding);
		page_gap(&full);
		describe_rule(&full, row.finding->rule, inquiry, row.finding->subject);
	}
	page_append(pager_open(app, &text_view, row.name), &full);
}
