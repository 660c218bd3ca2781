/* Text decoding. iconv is not used, because a static program cannot load its modules. */
#include "core/base/encoding.h"

#include <stdlib.h>
#include <string.h>

#include "core/base/buffer.h"
#include "core/base/utf8.h"

enum {
	HIGH_SURROGATE = 0xd800,
	LOW_SURROGATE = 0xdc00,
	SURROGATE_MASK = 0xfc00,
	REPLACEMENT = 0xfffd
};

static void put_character(struct buffer *out, uint32_t character)
{
	char bytes[5];

	utf8_from_character(character, bytes);
	buffer_add(out, bytes, character ? strlen(bytes) : 1);
}

/* The character that a surrogate pair encodes; 0 if the two units are not a pair. */
static uint32_t decode_pair(uint32_t high, uint32_t low)
{
	if ((high & SURROGATE_MASK) != HIGH_SURROGATE || (low & SURROGATE_MASK) != LOW_SURROGATE)
		return 0;
	return 0x10000 + ((high - HIGH_SURROGATE) << 10) + low - LOW_SURROGATE;
}

/* The UTF-16 code unit at a byte offset; 0 past the end. */
static uint32_t unit_at(const struct image *image, size_t at)
{
	const unsigned char *bytes = (const unsigned char *)image->bytes;
	size_t high = *bytes == 0xff;

	return at + 1 < image->size ? (uint32_t)(bytes[at + high] << 8 | bytes[at + !high]) : 0;
}

static struct image from_utf16(struct arena *arena, const struct image *image)
{
	struct buffer out = { .arena = arena };

	for (size_t at = 2; at + 1 < image->size; at += 2) {
		uint32_t unit = unit_at(image, at),
			 character = decode_pair(unit, unit_at(image, at + 2));

		if (character) {
			put_character(&out, character);
			at += 2;
		} else {
			put_character(&out,
				      unit >> 11 == HIGH_SURROGATE >> 11 ? REPLACEMENT : unit);
		}
	}
	return (struct image){ image->path, buffer_text(&out), out.size };
}

struct image image_decoded(struct arena *arena, const struct image *image)
{
	const char *bytes = text_or(image->bytes, ""), *rest = text_after(bytes, UTF8_BOM);

	if (rest)
		return (struct image){ image->path, rest, image->size - (size_t)(rest - bytes) };
	if (text_starts(bytes, "\xff\xfe") || text_starts(bytes, "\xfe\xff"))
		return from_utf16(arena, image);
	return *image;
}

struct image image_without_stray_bytes(struct arena *arena, const struct image *file)
{
	struct buffer out = { .arena = arena };

	utf8_copy_valid(&out, file->bytes, file->size, STRAY_BYTE);
	return (struct image){ file->path, buffer_text(&out), out.size };
}

/* The code unit of the \uXXXX escape at `at`; 0 if there is no such escape. */
static uint32_t escaped_unit(const char *at)
{
	char digits[5] = "";

	if (!text_starts(at, "\\u") || strspn(at + 2, DIGITS "abcdefABCDEF") < 4)
		return 0;
	memcpy(digits, at + 2, 4);
	return (uint32_t)strtoul(digits, NULL, 16);
}

struct image image_with_pairs_joined(struct arena *arena, const struct image *file)
{
	enum { ESCAPE_LENGTH = sizeof("\\ud83d") - 1 };
	struct buffer out = { .arena = arena };

	for (const char *at = file->bytes; at < file->bytes + file->size; at++) {
		uint32_t high = escaped_unit(at),
			 character = high ? decode_pair(high, escaped_unit(at + ESCAPE_LENGTH)) : 0;

		if (character) {
			buffer_printf(&out, "\\U%08x", (unsigned)character);
			at += 2 * ESCAPE_LENGTH - 1;
			continue;
		}
		if (text_starts(at, "\\\\"))
			buffer_putc(&out, *at++);
		buffer_putc(&out, *at);
	}
	return (struct image){ file->path, buffer_text(&out), out.size };
}

const char *image_newline(const struct image *file)
{
	const char *first = file->bytes ? strchr(file->bytes, '\n') : NULL;

	return first && first > file->bytes && first[-1] == '\r' ? "\r\n" : "\n";
}

const char *file_decoded_text(struct arena *arena, const char *path)
{
	struct image file = image_of_text(path, text_or(file_text(arena, path), ""));

	return image_decoded(arena, &file).bytes;
}
