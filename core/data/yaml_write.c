/* Writes text as YAML scalars and lists. */
#include <string.h>

#include "core/base/buffer.h"
#include "core/base/utf8.h"
#include "core/data/base64.h"
#include "core/data/yaml.h"

#define WORD_START "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_/"

/* Numbers and booleans are quoted too, so that other YAML readers also see text. */
static bool may_stay_plain(const char *text)
{
	static const char *const typed[] = { "null", "true", "false", "yes", "no",
					     "on",   "off",  "y",     "n" };

	FOR_EACH_ROW(const char *const, word, typed)
		if (text_equal_nocase(text, *word))
			return false;
	return *text && strchr(WORD_START, *text) && !text[strspn(text, WORD_START DIGITS ".+-")];
}

static bool needs_escape(uint32_t character)
{
	return utf8_is_control(character) || character == 0x2028 || character == 0x2029 ||
	       character == 0xfeff || character == 0xfffe || character == 0xffff;
}

static const char *quoted(struct arena *arena, const char *text)
{
	struct buffer out = { .arena = arena };

	buffer_putc(&out, '"');
	while (*text) {
		uint32_t character;
		size_t length = utf8_decode(text, &character);

		if (character == '"' || character == '\\')
			buffer_putc(&out, '\\');
		if (needs_escape(character))
			buffer_printf(&out, "\\u%04x", (unsigned)character);
		else
			buffer_add(&out, text, length);
		text += length;
	}
	buffer_putc(&out, '"');
	return buffer_text(&out);
}

const char *yaml_scalar(struct arena *arena, const char *text)
{
	if (may_stay_plain(text))
		return text;
	if (!utf8_is_valid(text))
		return arena_printf(arena, "!!binary \"%s\"", base64_encode(arena, text));
	return quoted(arena, text);
}

const char *yaml_list(struct arena *arena, struct strings items)
{
	struct strings scalars = { 0 };

	FOR_EACH_STRING(item, items)
		PUSH(arena, &scalars, yaml_scalar(arena, item));
	return arena_printf(arena, "[%s]", strings_join(arena, scalars, ", "));
}
