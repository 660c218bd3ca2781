/* What a rehearsal has tried, in words. */
#include "tui/text/describe.h"

static const char *with_commas(struct arena *arena, long count)
{
	return count < 1000 ? arena_printf(arena, "%ld", count)
			    : arena_printf(arena, "%s,%03ld", with_commas(arena, count / 1000),
					   count % 1000);
}

static void add_tally(struct arena *arena, struct tally tally, const char *noun,
		      struct strings *parts)
{
	const char *total = with_commas(arena, tally.total);

	if (tally.tried < tally.total)
		PUSH(arena, parts,
		     arena_printf(arena, "%s of %s %s%s", with_commas(arena, tally.tried), total,
				  noun, plural((size_t)tally.total)));
	else if (tally.total > 2)
		PUSH(arena, parts, arena_printf(arena, "all %s %ss", total, noun));
	else if (tally.total)
		PUSH(arena, parts,
		     arena_printf(arena, tally.total == 1 ? "the one %s" : "the two %ss", noun));
}

const char *describe_reach(struct arena *arena, const struct rehearsal_result *result,
			   bool is_brief)
{
	const struct tally *tallies = result->tallies;
	struct strings parts = { 0 };

	if (result->is_full && (tallies[TALLY_FILES].tried || !result->count))
		add_tally(arena, tallies[TALLY_FILES], "file", &parts);
	add_tally(arena, tallies[TALLY_FLAG_SETS], "flag set", &parts);
	add_tally(arena, tallies[TALLY_LINKS], "link", &parts);
	if (result->was_analysed)
		PUSH(arena, &parts, "the analysis");
	if (!result->was_analysed && !tallies[TALLY_FLAG_SETS].tried &&
	    !tallies[TALLY_LINKS].tried && !tallies[TALLY_FILES].tried)
		return result->count ? "The rehearsal ran no probe." : "Nothing was rehearsed.";
	if (is_brief && result->is_full && !result->count)
		return arena_printf(arena, "No fault in %s.",
				    strings_in_words(arena, parts, parts.count));
	return arena_printf(arena, "The %srehearsal %s %s.", result->is_full ? "" : "quick ",
			    result->count ? "tried" : "found no fault in",
			    strings_in_words(arena, parts, parts.count));
}

void describe_rehearsal(struct page *page, const struct rehearsal_result *result)
{
	if (!result)
		return;
	page_gap(page);
	page_text(page, STYLE_PLAIN, describe_reach(page->arena, result, false));
	FOR_EACH_STRING(reason, result->unchecked)
		page_item(page, STYLE_DIM, "not checked: ", reason);
}
