#include "tui/text/page.h"

#include "tui/text/display.h"

void page_text(struct page *page, enum style style, const char *text)
{
	PUSH(page->arena, page, (struct paragraph){ .lead = "", .text = text, .style = style });
}

void page_printf(struct page *page, enum style style, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	page_text(page, style, arena_vprintf(page->arena, format, args));
	va_end(args);
}

void page_item(struct page *page, enum style lead_style, const char *lead, const char *text)
{
	PUSH(page->arena, page,
	     (struct paragraph){ .lead = lead, .text = text, .lead_style = lead_style });
}

void page_gap(struct page *page)
{
	if (page->count && (*LAST(*page)->lead || *LAST(*page)->text))
		page_text(page, STYLE_PLAIN, "");
}

void page_heading(struct page *page, const char *text)
{
	page_gap(page);
	page_text(page, STYLE_STRONG, text);
}

void page_append(struct page *page, const struct page *other)
{
	FOR_EACH(const struct paragraph, paragraph, *other) {
		struct paragraph copy = *paragraph;

		copy.lead = arena_strdup(page->arena, copy.lead);
		copy.text = arena_strdup(page->arena, copy.text);
		PUSH(page->arena, page, copy);
	}
}

/* A lead that would leave the text too little room gets lines of its own. */
static void wrap_paragraph(struct page *wrapped, struct paragraph paragraph, int columns)
{
	enum { FALLBACK_INDENT = 4 };
	struct arena *arena = wrapped->arena;
	const char *lead = display_drawable(arena, paragraph.lead);
	int indent = display_width(lead);

	if (indent > columns * 2 / 3) {
		struct strings own = display_wrap(arena, lead, columns);

		FOR_EACH_STRING(line, own)
			page_text(wrapped, paragraph.lead_style, line);
		indent = FALLBACK_INDENT;
		lead = NULL;
	}

	struct strings lines =
		display_wrap(arena, display_drawable(arena, paragraph.text), columns - indent);

	FOR_EACH_STRING(line, lines) {
		PUSH(arena, wrapped,
		     (struct paragraph){ text_or(lead, arena_printf(arena, "%*s", indent, "")),
					 line, paragraph.lead_style, paragraph.style });
		lead = NULL;
	}
}

struct page page_wrap(struct arena *arena, const struct page *page, int columns)
{
	struct page wrapped = { .arena = arena };

	FOR_EACH(const struct paragraph, paragraph, *page)
		wrap_paragraph(&wrapped, *paragraph, columns);
	return wrapped;
}
