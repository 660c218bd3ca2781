/* Styled paragraphs. A plan or an explanation is composed once, then printed or paged. */
#ifndef PTCONF_PAGE_H
#define PTCONF_PAGE_H

#include "core/base/text.h"

enum style {
	STYLE_PLAIN,
	STYLE_DIM,
	STYLE_STRONG,
	STYLE_BAR,
	STYLE_ERROR,
	STYLE_WARNING,
	STYLE_NOTE,
	STYLE_GOOD,
	STYLE_CHANGED,
	STYLE_KEY,
	STYLE_STRING, /* this and the next four are the kinds of value that ccmake colours */
	STYLE_PATH,
	STYLE_CHOICE,
	STYLE_TRUE,
	STYLE_FALSE,
	STYLE_COUNT,
};

/* The text wraps under itself, to the right of the lead. */
struct paragraph {
	const char *lead, *text;
	enum style lead_style, style;
};

/* Start one as { .arena = arena }. It keeps the strings that it is given without copying. */
struct page {
	struct arena *arena;
	ARRAY_OF(struct paragraph);
};

void page_text(struct page *page, enum style style, const char *text);
void page_printf(struct page *page, enum style style, const char *format, ...) PRINTF_LIKE(3, 4);
void page_item(struct page *page, enum style lead_style, const char *lead, const char *text);

/* A heading gets a blank line above it. */
void page_heading(struct page *page, const char *text);
void page_gap(struct page *page);

/* Adds another page, copying its text. */
void page_append(struct page *page, const struct page *other);

/* A page of drawable paragraphs that each fit on one line. */
struct page page_wrap(struct arena *arena, const struct page *page, int columns);

#endif
