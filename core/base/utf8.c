#include "core/base/utf8.h"

#include <string.h>

size_t utf8_decode(const char *text, uint32_t *character)
{
	static const uint32_t smallest[] = { [2] = 0x80, [3] = 0x800, [4] = 0x10000 };
	const unsigned char *bytes = (const unsigned char *)text;

	*character = bytes[0];
	if (bytes[0] < 0x80)
		return 1;
	if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
		return 0;

	size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
	uint32_t code = bytes[0] & (0x7fU >> length);

	for (size_t i = 1; i < length; i++) {
		if ((bytes[i] & 0xc0) != 0x80)
			return 0;
		code = code << 6 | (bytes[i] & 0x3fU);
	}
	if (code < smallest[length] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
		return 0;
	*character = code;
	return length;
}

void utf8_from_character(uint32_t character, char bytes[5])
{
	static const unsigned char leads[] = { [2] = 0xc0, [3] = 0xe0, [4] = 0xf0 };
	size_t length = 1 + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);

	bytes[length] = '\0';
	for (size_t i = length - 1; i > 0; i--, character >>= 6)
		bytes[i] = (char)(0x80 | (character & 0x3f));
	bytes[0] = (char)(leads[length] | character);
}

bool utf8_is_valid(const char *text)
{
	uint32_t character;

	for (size_t length; *text; text += length)
		if (!(length = (unsigned char)*text < 0x80 ? 1 : utf8_decode(text, &character)))
			return false;
	return true;
}

void utf8_copy_valid(struct buffer *out, const char *bytes, size_t size, const char *replacement)
{
	uint32_t character;

	for (size_t at = 0, length; at < size; at += length ? length : 1) {
		length = utf8_decode(bytes + at, &character);
		if (length)
			buffer_add(out, bytes + at, length);
		else
			buffer_puts(out, replacement);
	}
}

const char *utf8_sanitised(struct arena *arena, const char *text)
{
	struct buffer out = { .arena = arena };

	utf8_copy_valid(&out, text, strlen(text), "\xef\xbf\xbd");
	return buffer_text(&out);
}

bool utf8_is_control(uint32_t character)
{
	return character < 0x20 || (character >= 0x7f && character < 0xa0);
}
