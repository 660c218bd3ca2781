/* JSON through Jansson, with ptconf's arenas and errors. */
#ifndef PTCONF_JSON_H
#define PTCONF_JSON_H

#include <jansson.h>

#include "core/base/file.h"

/*
 * Parses an object or an array, in UTF-8 or, after a byte order mark, UTF-16. Refuses duplicate
 * keys and bytes that are not UTF-8. The tree is freed with the arena.
 */
bool json_read(struct arena *arena, const struct image *file, const json_t **root,
	       struct error *error);

/* The string under key. NULL if it is missing or no string, or if `object` is NULL or no object. */
const char *json_text_at(const json_t *object, const char *key);

#endif
