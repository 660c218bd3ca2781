/* Decodes and encodes UTF-8. Text from files may be invalid, so decoding checks it. */
#ifndef PTCONF_UTF8_H
#define PTCONF_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/base/buffer.h"

#define UTF8_NO_BREAK_SPACE "\xc2\xa0"
#define UTF8_BOM "\xef\xbb\xbf"

/* Decodes the first character and returns its length, or 0 if the bytes are not UTF-8. */
size_t utf8_decode(const char *text, uint32_t *character);

/* Writes the character and a NUL. */
void utf8_from_character(uint32_t character, char bytes[5]);

bool utf8_is_valid(const char *text);

/* Copies the bytes, with `replacement` in place of each byte that is not UTF-8. */
void utf8_copy_valid(struct buffer *out, const char *bytes, size_t size, const char *replacement);

/* A copy with U+FFFD in the place of each byte that is not UTF-8. */
const char *utf8_sanitised(struct arena *arena, const char *text);

/* Whether the character is C0, DEL or C1, which a terminal would act on. */
bool utf8_is_control(uint32_t character);

#endif
