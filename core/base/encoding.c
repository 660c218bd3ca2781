/* iconv would do, but a static program cannot load its modules. */
#include "core/base/encoding.h"

#include "core/base/buffer.h"
#include "core/base/utf8.h"

enum { HIGH_HALF = 0xd800, LOW_HALF = 0xdc00, HALF_MASK = 0xfc00, REPLACEMENT = 0xfffd };

static void put_character(struct buffer *out, uint32_t character)
{
	static const unsigned char leaders[] = { 0x00, 0xc0, 0xe0, 0xf0 };
	int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);

	buffer_putc(out, (char)(leaders[more] | character >> 6 * more));
	while (more-- > 0)
		buffer_putc(out, (char)(0x80 | (character >> 6 * more & 0x3f)));
}

/* Zero past the end. */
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
		uint32_t unit = unit_at(image, at), next = unit_at(image, at + 2);

		if ((unit & HALF_MASK) == HIGH_HALF && (next & HALF_MASK) == LOW_HALF) {
			put_character(&out, 0x10000 + ((unit - HIGH_HALF) << 10) + next - LOW_HALF);
			at += 2;
		} else {
			put_character(&out, unit >> 11 == HIGH_HALF >> 11 ? REPLACEMENT : unit);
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
