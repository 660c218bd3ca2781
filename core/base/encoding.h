/* Text as other systems and tools save it. */
#ifndef PTCONF_ENCODING_H
#define PTCONF_ENCODING_H

#include "core/base/file.h"

/*
 * The image without its byte order mark, in UTF-8 if the mark says UTF-16. One with no mark comes
 * back as it is: nothing is guessed.
 */
struct image image_decoded(struct arena *arena, const struct image *image);

/* How the first line ends: "\r\n", or else "\n". */
const char *image_newline(const struct image *file);

/* A private character in the place of each byte that is not UTF-8. */
#define STRAY_BYTE "\xf4\x8f\xbf\xbd"
struct image image_without_stray_bytes(struct arena *arena, const struct image *file);

/*
 * For ptconf's own files when they are saved as JSON, which escapes an emoji as two halves. YAML
 * refuses those, so this gives each pair as one \U.
 */
struct image image_with_pairs_joined(struct arena *arena, const struct image *file);

#endif
