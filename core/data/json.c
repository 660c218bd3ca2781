#include "core/data/json.h"

#include <stdlib.h>
#include <string.h>

#include "core/base/buffer.h"
#include "core/base/encoding.h"
#include "core/base/utf8.h"

static void release(void *tree)
{
	json_decref(tree);
}

json_t *json_parse(struct arena *arena, const struct image *text, size_t flags, struct error *error)
{
	json_error_t why;
	json_t *tree = json_loadb(text_or(text->bytes, ""), text->size,
				  flags | JSON_REJECT_DUPLICATES, &why);

	if (tree)
		arena_defer(arena, release, tree);
	else
		error_set(error, text->path, why.line > 0 ? why.line : 0, "not valid JSON: %s",
			  why.text);
	return tree;
}

bool json_read(struct arena *arena, const struct image *file, const json_t **root,
	       struct error *error)
{
	struct image text = image_decoded(arena, file);

	*root = json_parse(arena, &text, 0, error);
	return *root != NULL;
}

const char *json_text_at(const json_t *object, const char *key)
{
	return json_string_value(json_object_get(object, key));
}

json_t *json_text(const char *text)
{
	if (!text)
		return json_null();
	if (utf8_is_valid(text))
		return json_string_nocheck(text);

	struct arena *scratch = arena_new();
	json_t *string = json_string(utf8_sanitised(scratch, text));

	arena_free(scratch);
	return string;
}

json_t *json_truth(enum truth truth)
{
	return truth == UNKNOWN ? json_null() : json_boolean(truth == YES);
}

json_t *json_count(long count)
{
	return count < 0 ? json_null() : json_integer(count);
}

json_t *json_strings(struct strings list)
{
	json_t *array = json_array();

	FOR_EACH_STRING(text, list)
		json_push(array, json_text(text));
	return array;
}

void json_put(json_t *object, const char *key, json_t *value)
{
	if (json_object_set_new(object, key, value) != 0)
		abort();
}

void json_push(json_t *array, json_t *value)
{
	if (json_array_append_new(array, value) != 0)
		abort();
}

/* Jansson escapes C0, but not DEL or C1. It never splits a character between two calls. */
static int add_escaped(const char *bytes, size_t size, void *out)
{
	size_t done = 0;
	uint32_t character;

	for (size_t at = 0, length; at < size; at += length) {
		length = utf8_decode(bytes + at, &character);
		if (!length)
			return -1;
		if (character == '\n' || !utf8_is_control(character))
			continue;
		buffer_add(out, bytes + done, at - done);
		buffer_printf(out, "\\u%04X", (unsigned)character);
		done = at + length;
	}
	buffer_add(out, bytes + done, size - done);
	return 0;
}

const char *json_finish(struct arena *arena, json_t *tree)
{
	struct buffer out = { .arena = arena };

	if (json_dump_callback(tree, add_escaped, &out, JSON_INDENT(2)) != 0)
		abort();
	json_decref(tree);
	buffer_putc(&out, '\n');
	return buffer_text(&out);
}

const char *json_finish_with(struct arena *arena, json_t *tree, const struct json_list *list)
{
	struct buffer out = { .arena = arena };
	const char *others = json_finish(arena, tree);

	buffer_add(&out, others, strlen(others) - strlen("\n}\n"));
	buffer_printf(&out, ",\n  \"%s\": [", list->key);
	for (size_t at = 0; at < list->count; at++) {
		struct arena *scratch = arena_new();
		const char *item =
			text_trim(scratch, json_finish(scratch, list->item(list->data, at)));

		buffer_puts(&out, at ? ",\n    " : "\n    ");
		buffer_puts(&out, text_replace(scratch, item, "\n", "\n    "));
		arena_free(scratch);
	}
	buffer_puts(&out, list->count ? "\n  ]\n}\n" : "]\n}\n");
	return buffer_text(&out);
}
