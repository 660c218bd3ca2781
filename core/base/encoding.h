/* Decodes text as other systems and tools save it: byte order marks, UTF-16 and line endings. */
#ifndef PTCONF_ENCODING_H
#define PTCONF_ENCODING_H

#include "core/base/file.h"

/*
 * The image without its byte order mark, converted to UTF-8 if the mark says UTF-16. An image with
 * no mark is returned unchanged: the encoding is never guessed.
 */
struct image image_decoded(struct arena *arena, const struct image *image);

/* How the first line ends: "\r\n", or else "\n". */
const char *image_newline(const struct image *file);

/* image_without_stray_bytes() puts this private-use character in place of each non-UTF-8 byte. */
#define STRAY_BYTE "\xf4\x8f\xbf\xbd"
struct image image_without_stray_bytes(struct arena *arena, const struct image *file);

/*
 * Rewrites each escaped surrogate pair as one \U escape. JSON escapes a character such as an emoji
 * as a pair, which YAML rejects, and ptconf's own files go through the YAML reader even when they
 * are saved as JSON.
 */
struct image image_with_pairs_joined(struct arena *arena, const struct image *file);

/* The text of a file as image_decoded() gives it; empty if the file cannot be read. */
const char *file_decoded_text(struct arena *arena, const char *path) NEVER_NULL;

#endif
