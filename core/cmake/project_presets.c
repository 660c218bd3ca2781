#include "core/cmake/project_presets.h"

#include "core/base/path.h"
#include "core/cmake/preset_macros.h"

enum { MOST_FILES = 100 };

static void add_entry(struct preset_reader *reader, struct field entry,
		      struct project_presets *presets)
{
	entry.preset = text_or(field_text(reader, field_require(reader, entry, "name")), "");

	const char *title = text_or(field_text(reader, field_get(entry, "displayName")), "");

	if (field_truth(reader, field_get(entry, "hidden")) == YES)
		PUSH(reader->arena, &presets->hidden, entry);
	else
		PUSH(reader->arena, presets,
		     (struct project_preset){ entry.preset, title, entry.file, entry });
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
	struct preset_reader reader = { .arena = arena, .error = error };
	struct strings files = { 0 };

	add_file(arena, &files, source, "CMakePresets.json");
	add_file(arena, &files, source, "CMakeUserPresets.json");
	for (size_t i = 0; i < files.count && !reader.failed; i++) {
		struct field root = field_of_file(&reader, files.items[i]);
		struct fields entries = field_items(&reader, field_get(root, "configurePresets"));
		struct fields includes = field_items(&reader, field_get(root, "include"));
		struct macros macros = { &reader, env, source, root.file };

		FOR_EACH(const struct field, entry, entries)
			add_entry(&reader, *entry, presets);
		FOR_EACH(const struct field, name, includes)
			add_file(arena, &files, path_parent(arena, root.file),
				 text_or(macros_expand(&macros, *name), ""));
	}
	return !reader.failed;
}
