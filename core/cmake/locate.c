/* From what the user named to the build folder. */
#include "core/base/path.h"
#include "core/cmake/internal.h"

static bool holds(struct arena *arena, const char *folder, const char *name)
{
	return path_exists(path_join(arena, folder, name));
}

/* Choices may be waiting in its journal. */
static bool is_unused(struct arena *arena, const char *folder)
{
	return path_list(arena, folder).count == holds(arena, folder, JOURNAL_NAME);
}

static struct place place_in(struct arena *arena, const char *folder, const char *source)
{
	return (struct place){ folder, path_join(arena, folder, CACHE_NAME), source };
}

static bool belongs_to(struct arena *arena, const char *folder, const char *source)
{
	struct image file;
	struct cache cache;
	struct error ignored;

	if (!file_read(arena, path_join(arena, folder, CACHE_NAME), &file, &ignored) ||
	    !cache_parse(arena, &file, &cache, &ignored))
		return false;

	const struct option *home = options_find(&cache.options, "CMAKE_HOME_DIRECTORY");

	return home && path_same(home->value, source);
}

/* The current folder if it is empty or this source's already, else build/ below the source. */
static struct place place_for_source(struct arena *arena, const char *source)
{
	const char *here = path_resolve(arena, ".");
	const char *below = path_join(arena, source, "build");

	if (here && (is_unused(arena, here) || belongs_to(arena, here, source)))
		return place_in(arena, here, source);
	return place_in(arena, text_or(path_resolve(arena, below), below), source);
}

/* A fresh build/ that someone made below the source, as in `mkdir build && ptconf build`. */
static bool is_empty_build_folder(struct arena *arena, const char *folder)
{
	return (is_unused(arena, folder) || holds(arena, folder, JOURNAL_NAME "/" CACHE_NAME)) &&
	       holds(arena, path_parent(arena, folder), "CMakeLists.txt");
}

/* Any file is tried as a cache, unless another system knows it by its name. */
static enum claim claim_on(const char *path, bool is_file, const struct place *place)
{
	if (is_file)
		return text_starts(path_base(path), "CMake") ? CLAIM_NAMED : CLAIM_ENCLOSING;
	if (!place->source)
		return CLAIM_NAMED;
	return path_exists(place->file) ? CLAIM_USED : CLAIM_UNUSED;
}

enum truth cmake_locate(struct arena *arena, const char *path, struct place *place,
			struct error *error)
{
	bool is_file = !path_is_folder(path);
	const char *folder = path_resolve(arena, is_file ? path_parent(arena, path) : path);

	if (!folder) {
		error_set(error, path, 0, "cannot resolve this path");
		return UNKNOWN;
	}
	if (is_file && !text_equal(path_base(path), "CMakeLists.txt"))
		*place = (struct place){ folder, path_join(arena, folder, path_base(path)), NULL };
	else if (holds(arena, folder, CACHE_NAME))
		*place = place_in(arena, folder, NULL);
	else if (holds(arena, folder, "CMakeLists.txt"))
		*place = place_for_source(arena, folder);
	else if (is_empty_build_folder(arena, folder))
		*place = place_in(arena, folder, path_parent(arena, folder));
	else
		return NO;
	place->claim = claim_on(path, is_file, place);
	return YES;
}
