#include "core/workspace/favourites.h"

#include "core/base/buffer.h"
#include "core/data/files.h"
#include "core/data/schema.h"

#define FAVOURITES "favourites.yml"

bool favourites_load(const struct context *context, struct strings *names, struct error *error)
{
	struct schema schema = { .arena = context->arena, .error = error };
	const char *path = data_state_path(context, FAVOURITES);
	struct image file = { 0 };

	if (path && !file_read_optional(context->arena, path, &file, error))
		return false;
	*names = schema_strings(
		&schema, file.bytes
				 ? node_get(schema_open(&schema, &file, "favourites"), "favourites")
				 : NULL);
	strings_sort(names);
	return !schema.failed;
}

bool favourites_set(const struct context *context, const char *name, bool starred,
		    struct strings *names, struct error *error)
{
	struct buffer text = { .arena = context->arena };

	if (!favourites_load(context, names, error))
		return false;
	strings_remove(names, name);
	if (starred)
		PUSH(text.arena, names, arena_strdup(text.arena, name));
	strings_sort(names);
	buffer_printf(&text, "ptconf: %d\nfavourites:\n", FORMAT_VERSION);
	FOR_EACH_STRING(favourite, *names)
		buffer_printf(&text, "  - %s\n", yaml_scalar(text.arena, favourite));

	struct image file = image_of_text(data_state_path(context, FAVOURITES), buffer_text(&text));

	return data_keep_state(&file, error);
}
