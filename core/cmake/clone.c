#include "core/cmake/clone.h"

#include <string.h>

#include "core/base/path.h"
#include "core/base/regex.h"
#include "core/cmake/internal.h"

static bool is_at_or_below(const char *path, const char *folder)
{
	return text_equal(path, folder) || path_is_below(path, folder);
}

/* A path in the build folder is assumed to be an output, unless it is clearly an input. */
static bool is_output(const struct store *store, const struct option *option, const char *folder)
{
	if (!is_at_or_below(option->value, folder) || strchr(option->value, ';'))
		return false;
	if (text_equal(option->name, "CMAKE_CACHEFILE_DIR") ||
	    text_ends(option->name, "_BINARY_DIR") ||
	    text_equal(option->name, "FETCHCONTENT_BASE_DIR"))
		return true;
	if (store->source && is_at_or_below(store->source, folder) &&
	    is_at_or_below(option->value, store->source))
		return false;
	return !path_is_regular(option->value) && !text_ends(option->name, "_ROOT") &&
	       !text_ends(option->name, "_PATH") && !strstr(option->name, "_SOURCE_DIR") &&
	       !strstr(option->name, "_INCLUDE") && !strstr(option->help, "configuration file for");
}

/* Points FetchContent at the original folder's downloads, so that it does not fetch them again. */
static void share_downloads(struct arena *arena, const struct store *store, struct changes *edits)
{
	const struct option *base = options_find(&store->options, "FETCHCONTENT_BASE_DIR");
	struct strings names = base ? path_list(arena, base->value) : (struct strings){ 0 };

	FOR_EACH_STRING(name, names) {
		const char *content = regex_find(arena, "^(.+)-src$", name);
		const char *entry = arena_printf(arena, "FETCHCONTENT_SOURCE_DIR_%s",
						 text_upper(arena, text_or(content, "")));
		const struct option *given = options_find(&store->options, entry);

		if (base && content && (!given || !*given->value))
			changes_put(arena, edits,
				    (struct change){ .name = entry,
						     .value = path_join(arena, base->value, name),
						     .type = TYPE_PATH });
	}
}

static struct image moved_cache(struct arena *arena, const struct store *store, const char *folder)
{
	const char *old = text_or(store->recorded_folder, store->folder);
	struct changes edits = { 0 };

	FOR_EACH(const struct option, option, store->options)
		if (is_output(store, option, old))
			changes_put(arena, &edits,
				    (struct change){ .name = option->name,
						     .value = arena_printf(
							     arena, "%s%s", folder,
							     text_after(option->value, old)) });
	share_downloads(arena, store, &edits);

	struct image cache =
		cache_edit(arena, &((const struct cmake_folder *)store->native)->cache, edits);

	cache.path = path_join(arena, folder, CACHE_NAME);
	return cache;
}

static bool copy_scripts(struct arena *arena, const char *from, const char *to, struct error *error)
{
	struct strings names = path_list(arena, from);
	bool ok = folder_create(to, error);

	FOR_EACH_STRING(name, names) {
		struct image file;

		if (!ok || !text_ends(name, ".cmake"))
			continue;
		ok = file_read(arena, path_join(arena, from, name), &file, error);
		file.path = path_join(arena, to, name);
		ok = ok && file_write_unsynced(&file, error);
	}
	return ok;
}

bool cmake_clone(struct arena *arena, const struct store *original, const char *folder,
		 struct store *clone, struct error *error)
{
	struct image cache = moved_cache(arena, original, folder);
	struct strings records = recorded_folders(arena, original->folder);
	struct place place = { folder, cache.path, original->source,
			       .invocation = original->place.invocation };

	if (!folder_create(folder, error) || (cache.size && !file_write_unsynced(&cache, error)))
		return false;
	FOR_EACH_STRING(record, records)
		if (!copy_scripts(arena, record,
				  path_join(arena, folder, path_within(record, original->folder)),
				  error))
			return false;
	return original->system->load(arena, &place, clone, error);
}
