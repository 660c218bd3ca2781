/* JSON through Jansson, with ptconf's arenas and errors. */
#ifndef PTCONF_DATA_JSON_H
#define PTCONF_DATA_JSON_H

#include <jansson.h>

#include "core/base/file.h"

/*
 * Parses an object or an array, in UTF-8 or, after a byte order mark, UTF-16. Refuses duplicate
 * keys and bytes that are not UTF-8. The tree is freed with the arena.
 */
bool json_read(struct arena *arena, const struct image *file, const json_t **root,
	       struct error *error);

/* The same for text with no byte order mark, and with more of Jansson's flags. NULL on failure. */
json_t *json_parse(struct arena *arena, const struct image *text, size_t flags,
		   struct error *error);

/* The string under key. NULL if it is missing or no string, or if `object` is NULL or no object. */
const char *json_text_at(const json_t *object, const char *key);

/* New values. NULL, UNKNOWN and negative counts are null; bytes that are not UTF-8 become U+FFFD.
 */
json_t *json_text(const char *text);
json_t *json_truth(enum truth truth);
json_t *json_count(long count);
json_t *json_strings(struct strings list);

/* These take over the value. As an arena does, they abort when Jansson has run out of memory. */
void json_put(json_t *object, const char *key, json_t *value);
void json_push(json_t *array, json_t *value);

/* Frees the tree, and returns it as indented lines with every control character escaped. */
const char *json_finish(struct arena *arena, json_t *tree);

#endif
