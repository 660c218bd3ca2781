/* Base64, which is how YAML holds bytes that are not UTF-8. */
#ifndef PTCONF_DATA_BASE64_H
#define PTCONF_DATA_BASE64_H

#include "core/base/arena.h"

const char *base64_encode(struct arena *arena, const char *text);

/* Skips padding and anything else outside the alphabet. */
const char *base64_decode(struct arena *arena, const char *encoded);

#endif
