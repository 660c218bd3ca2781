/* Text as Windows saves it. */
#ifndef PTCONF_ENCODING_H
#define PTCONF_ENCODING_H

#include "core/base/file.h"

/*
 * The image without its byte order mark, in UTF-8 if the mark says UTF-16. One with no mark comes
 * back as it is: nothing is guessed.
 */
struct image image_decoded(struct arena *arena, const struct image *image);

#endif
