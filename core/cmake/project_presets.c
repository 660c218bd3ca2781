#include "core/cmake/project_presets.h"

#include "core/base/path.h"
#include "core/cmake/preset_macros.h"

enum { MOST_FILES = 100 };

static void add_entries(struct schema *schema, const struct node *root,
			struct project_presets *presets)
{
	struct nodes entries = schema_items(schema, node_get(root, "configurePresets"));

	FOR_EACH(const struct node, entry, entries)
		if (schema_truth(schema, node_get(entry, "hidden")) == YES)
			PUSH(schema->arena, &presets->hidden, *entry);
		else
			PUSH(schema->arena, presets,
			     (struct project_preset){
				     schema_required_text(schema, entry, "name"),
				     text_or(schema_text(schema, node_get(entry, "displayName")),
					     ""),
				     entry->file, entry });
}

/* Each file is read once. One that is missing is passed over. */
static void add_file(struct arena *arena, struct strings *files, const char *folder,
		     const char *name)
{
	const char *path = path_resolve(arena, path_join(arena, folder, name));

	if (path && files->count < MOST_FILES)
		strings_add_once(arena, files, path);
}

bool project_presets_read(struct arena *arena, const char *source, struct strings env,
			  struct project_presets *presets, struct error *error)
{
	struct schema schema = { .arena = arena, .error = error };
	struct strings files = { 0 };

	add_file(arena, &files, source, "CMakePresets.json");
	add_file(arena, &files, source, "CMakeUserPresets.json");
	for (size_t i = 0; i < files.count && !schema.failed; i++) {
		struct image file;

		if (!file_read(arena, files.items[i], &file, error))
			return false;

		const struct node *root = schema_parse(&schema, &file);
		struct nodes includes = schema_items(&schema, node_get(root, "include"));
		struct macros macros = { &schema, env, source, file.path };

		add_entries(&schema, root, presets);
		FOR_EACH(const struct node, name, includes)
			add_file(arena, &files, path_parent(arena, file.path),
				 text_or(macros_expand(&macros, name), ""));
	}
	return !schema.failed;
}
