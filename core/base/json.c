#include "core/base/json.h"

#include "core/base/encoding.h"

static void release(void *tree)
{
	json_decref(tree);
}

bool json_read(struct arena *arena, const struct image *file, const json_t **root,
	       struct error *error)
{
	struct image text = image_decoded(arena, file);
	json_error_t why;
	json_t *tree = json_loadb(text_or(text.bytes, ""), text.size, JSON_REJECT_DUPLICATES, &why);

	*root = tree;
	if (!tree)
		return fail_at(error, file->path, why.line > 0 ? why.line : 0, "not valid JSON: %s",
			       why.text);
	arena_defer(arena, release, tree);
	return true;
}

const char *json_text_at(const json_t *object, const char *key)
{
	return json_string_value(json_object_get(object, key));
}
