#include "tui/text/display.h"

#include <langinfo.h>
#include <string.h>
#include <wchar.h>

#include "core/base/buffer.h"
#include "core/base/utf8.h"

/* Bidirectional controls and line separators, which reorder or break the text around them. */
static bool is_layout_control(uint32_t character)
{
	return character == 0x200e || character == 0x200f ||
	       (character >= 0x2028 && character <= 0x202e) ||
	       (character >= 0x2066 && character <= 0x2069);
}

static bool can_be_drawn(uint32_t character)
{
	return character < 0x80 ||
	       (text_equal(nl_langinfo(CODESET), "UTF-8") && wcwidth((wchar_t)character) >= 0 &&
		!is_layout_control(character));
}

static const char *escape(struct arena *arena, const char *text, bool for_locale)
{
	struct buffer out = { .arena = arena };

	while (*text) {
		uint32_t character;
		size_t length = utf8_decode(text, &character);

		if (!length)
			buffer_printf(&out, "\\x%02x", (unsigned char)*text);
		else if (character < 0x80 && utf8_is_control(character))
			buffer_printf(&out, "^%c", (char)(character ^ 0x40));
		else if (utf8_is_control(character) || (for_locale && !can_be_drawn(character)))
			buffer_printf(&out, "<U+%04X>", (unsigned)character);
		else
			buffer_add(&out, text, length);
		text += length ? length : 1;
	}
	return buffer_text(&out);
}

const char *display_safe(struct arena *arena, const char *text)
{
	return escape(arena, text, false);
}

const char *display_drawable(struct arena *arena, const char *text)
{
	return escape(arena, text, true);
}

/* Steps over one character and returns its width. */
static int step(const char **text)
{
	uint32_t character;
	size_t length = utf8_decode(*text, &character);
	int width = length ? wcwidth((wchar_t)character) : 1;

	*text += length ? length : 1;
	return width < 0 ? 1 : width;
}

int display_width(const char *text)
{
	int width = 0;

	while (*text)
		width += step(&text);
	return width;
}

/* How many bytes fit in that many columns. */
static size_t display_fit(const char *text, int columns)
{
	const char *end = text;

	for (const char *next = text; *next && (columns -= step(&next)) >= 0;)
		end = next;
	return (size_t)(end - text);
}

const char *display_clip(struct arena *arena, const char *text, int columns)
{
	if (!text[display_fit(text, columns)])
		return text;
	return columns > 0 ? arena_printf(arena, "%.*s~", (int)display_fit(text, columns - 1), text)
			   : "";
}

const char *display_clip_start(struct arena *arena, const char *text, int columns)
{
	int width = display_width(text);

	if (width <= columns)
		return text;
	while (*text && width > columns - 1)
		width -= step(&text);
	return columns > 0 ? arena_printf(arena, "~%s", text) : "";
}

const char *display_clip_middle(struct arena *arena, const char *text, int columns)
{
	if (display_width(text) <= columns)
		return text;
	return arena_printf(arena, "%.*s%s", (int)display_fit(text, columns / 3), text,
			    display_clip_start(arena, text, columns - columns / 3));
}

struct strings display_wrap(struct arena *arena, const char *text, int columns)
{
	struct strings lines = { 0 };

	do {
		size_t length = display_fit(text, columns < 2 ? 2 : columns), blank = length;

		while (text[length] && blank > 0 && text[blank] != ' ')
			blank--;
		if (blank > strspn(text, " "))
			length = blank;
		PUSH(arena, &lines, arena_copy(arena, text, length));
		text += length + strspn(text + length, " ");
	} while (*text);
	return lines;
}
