/* A JSON writer. `key` is NULL for an item of an array. */
#ifndef PTCONF_JSON_H
#define PTCONF_JSON_H

#include <stdio.h>

#include "core/base/text.h"

struct json {
	FILE *stream;
	int depth;
	bool has_item; /* the open object or array has one already */
};

void json_object(struct json *json, const char *key);
void json_array(struct json *json, const char *key);
void json_end_object(struct json *json);
void json_end_array(struct json *json);

/* NULL, UNKNOWN and negative numbers are null. Bytes that are not UTF-8 become U+FFFD. */
void json_text(struct json *json, const char *key, const char *text);
void json_truth(struct json *json, const char *key, enum truth truth);
void json_bool(struct json *json, const char *key, bool value);
void json_count(struct json *json, const char *key, long count);
void json_strings(struct json *json, const char *key, struct strings list);

#endif
