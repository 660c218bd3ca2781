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

/* As json_read, for text with no byte order mark and with extra Jansson flags. NULL on failure. */
json_t *json_parse(struct arena *arena, const struct image *text, size_t flags,
		   struct error *error);

/* The string under `key`. NULL if there is no such string, or if `object` is not an object. */
const char *json_text_at(const json_t *object, const char *key);

/*
 * These make new values. NULL, UNKNOWN and negative counts become null, and bytes that are not
 * UTF-8 become U+FFFD.
 */
json_t *json_text(const char *text);
json_t *json_truth(enum truth truth);
json_t *json_count(long count);
json_t *json_strings(struct strings list);

/* These take ownership of the value. Like an arena, they abort if memory runs out. */
void json_put(json_t *object, const char *key, json_t *value);
void json_push(json_t *array, json_t *value);

/* Frees the tree, and returns it as indented lines with every control character escaped. */
const char *json_finish(struct arena *arena, json_t *tree);

/* A list too long to hold as a tree. `item` makes each element just before it is written. */
struct json_list {
	const char *key; /* plain ASCII */
	size_t count;
	json_t *(*item)(const void *data, size_t at);
	const void *data;
};

/* As json_finish, with the list as the last member of the tree, which must be an object with some.
 */
const char *json_finish_with(struct arena *arena, json_t *tree, const struct json_list *list);

#endif
