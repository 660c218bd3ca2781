#include "core/data/base64.h"

#include <string.h>

#include "core/base/buffer.h"

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

const char *base64_encode(struct arena *arena, const char *text)
{
	struct buffer out = { .arena = arena };
	unsigned pending = 0, bits = 0;

	for (; *text; text++) {
		pending = (pending & 0xff) << 8 | (unsigned char)*text;
		for (bits += 8; bits >= 6; bits -= 6)
			buffer_putc(&out, alphabet[pending >> (bits - 6) & 63]);
	}
	if (bits)
		buffer_putc(&out, alphabet[pending << (6 - bits) & 63]);
	while (out.size % 4)
		buffer_putc(&out, '=');
	return buffer_text(&out);
}

const char *base64_decode(struct arena *arena, const char *encoded)
{
	struct buffer out = { .arena = arena };
	unsigned pending = 0, bits = 0;

	for (; *encoded; encoded++) {
		const char *digit = strchr(alphabet, *encoded);

		if (!digit)
			continue;
		pending = (pending & 0xff) << 6 | (unsigned)(digit - alphabet);
		bits += 6;
		if (bits >= 8) {
			bits -= 8;
			buffer_putc(&out, (char)(pending >> bits & 0xff));
		}
	}
	return buffer_text(&out);
}
