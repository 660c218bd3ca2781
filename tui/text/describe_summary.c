/* What a build will produce, what a commit changed in that, and --why. */
#include "tui/text/describe.h"

enum { MOST_ITEMS = 6 };

static const char *lead_of(struct arena *arena, const char *name)
{
	return arena_printf(arena, "  %-17s  ", name);
}

void describe_summary(struct page *page, const struct summary *summary)
{
	page_heading(page, summary->is_outdated ? "The build as it was last configured"
						: "What the build will produce");
	FOR_EACH(const struct summary_row, row, *summary)
		page_item(page, STYLE_KEY, lead_of(page->arena, row->name),
			  arena_printf(page->arena, "%s  [%s]", row->value, row->origin));
}

void describe_summary_briefly(struct page *page, const struct summary *summary)
{
	struct strings parts = { 0 };

	FOR_EACH(const struct summary_row, row, *summary)
		if (!row->items.count)
			PUSH(page->arena, &parts,
			     arena_printf(page->arena, "%s: %s", row->name, row->value));
	page_printf(page, STYLE_DIM, "%s%s", summary->is_outdated ? "As last configured | " : "",
		    strings_join(page->arena, parts, " | "));
}

static const char *describe_change(struct arena *arena, const struct summary_change *change)
{
	const char *gone = strings_in_words(arena, change->gone, MOST_ITEMS),
		   *added = strings_in_words(arena, change->added, MOST_ITEMS);

	if (*gone && *added)
		return arena_printf(arena, "now %s; no longer %s", added, gone);
	if (*gone || *added)
		return arena_printf(arena, *gone ? "no longer %s%s" : "now %s%s", gone, added);
	return arena_printf(arena, "%s -> %s", text_or(change->from, "(none)"),
			    text_or(change->to, "(none)"));
}

void describe_summary_changes(struct page *page, const struct summary_changes *changes)
{
	if (!changes->count)
		return;
	page_heading(page, "What changed in the build");
	FOR_EACH(const struct summary_change, change, *changes)
		page_item(page, STYLE_CHANGED, lead_of(page->arena, change->name),
			  describe_change(page->arena, change));
	page_gap(page);
}

void describe_why(struct page *page, const char *subject, const struct why *why)
{
	struct arena *arena = page->arena;

	page_heading(page, subject);
	FOR_EACH(const struct why_line, line, *why)
		page_item(page, STYLE_KEY, arena_printf(arena, "  %-10s  ", line->kind),
			  arena_printf(arena, "%s%s%s", text_or(line->place, ""),
				       line->place && *line->text ? "  " : "", line->text));
	if (why->unchecked)
		page_item(page, STYLE_DIM, "not checked: ", why->unchecked);
	else if (!why->count)
		page_item(page, STYLE_PLAIN, "  ",
			  *subject == '-' ? "Nothing that is built gets this flag."
					  : "Nothing in the project declares, reads or sets it.");
}
