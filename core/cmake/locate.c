/* Finds the build folder from the path or the arguments that the user gave. */
#include "core/base/path.h"
#include "core/cmake/arguments.h"
#include "core/cmake/internal.h"

static bool holds(struct arena *arena, const char *folder, const char *name)
{
	return path_exists(path_join(arena, folder, name));
}

/* Whether the folder is empty, apart from a journal in which choices may be waiting. */
static bool is_unused(struct arena *arena, const char *folder)
{
	return path_list(arena, folder).count == holds(arena, folder, JOURNAL_NAME);
}

static struct place place_in(struct arena *arena, const char *folder, const char *source)
{
	return (struct place){ folder, path_join(arena, folder, CACHE_NAME), source };
}

/* The source that a build folder's cache names, or NULL. */
static const char *home_of(struct arena *arena, const char *folder)
{
	struct image file;
	struct cache cache;
	struct error ignored;

	if (!file_read(arena, path_join(arena, folder, CACHE_NAME), &file, &ignored) ||
	    !cache_parse(arena, &file, &cache, &ignored))
		return NULL;

	const struct option *home = options_find(&cache.options, "CMAKE_HOME_DIRECTORY");

	return home ? home->value : NULL;
}

static bool belongs_to(struct arena *arena, const char *folder, const char *source)
{
	const char *home = home_of(arena, folder);

	return home && path_same(home, source);
}

/* As after `rm CMakeCache.txt`. */
static bool has_lost_its_cache(struct arena *arena, const char *folder)
{
	return !holds(arena, folder, CACHE_NAME) && !holds(arena, folder, "CMakeLists.txt") &&
	       (holds(arena, folder, "CMakeFiles") ||
		holds(arena, folder, JOURNAL_NAME "/configure.log"));
}

/* The current folder if it is empty or already this source's build folder; else SOURCE/build. */
static struct place place_for_source(struct arena *arena, const char *source)
{
	const char *here = path_resolve(arena, ".");
	const char *below = path_join(arena, source, "build");

	if (here && (is_unused(arena, here) || belongs_to(arena, here, source) ||
		     has_lost_its_cache(arena, here)))
		return place_in(arena, here, source);

	struct place place = place_in(arena, text_or(path_resolve(arena, below), below), source);

	/* SOURCE/build is no surprise to a user who is in the source folder or above it. */
	place.is_unexpected = here && !text_equal(here, source) &&
			      !text_equal(here, place.folder) && !path_is_below(source, here);
	return place;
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

static const char *folder_of(struct arena *arena, const char *path)
{
	return path_is_regular(path) ? path_parent(arena, path) : path;
}

/* As for CMake, a bare path is the build folder if it has a cache or -S has named the source. */
static bool is_build_path(struct arena *arena, const struct cmake_arguments *arguments,
			  const char *path)
{
	return path && !arguments->build &&
	       (arguments->source || holds(arena, folder_of(arena, path), CACHE_NAME));
}

const char *cmake_named_source(struct arena *arena, const struct cmake_arguments *arguments,
			       const char *path)
{
	const char *build =
		is_build_path(arena, arguments, path) ? folder_of(arena, path) : arguments->build;

	if (arguments->source)
		return path_absolute(arena, arguments->source);
	if (path && !is_build_path(arena, arguments, path))
		return path_absolute(arena, folder_of(arena, path));
	return text_or(home_of(arena, text_or(build, ".")), path_absolute(arena, "."));
}

static bool check_source(struct arena *arena, const struct cmake_arguments *arguments,
			 const struct place *place, struct error *error)
{
	const char *home = home_of(arena, place->folder);
	bool has_other_file = false;

	if (home && !text_equal(home, place->source) && !path_same(home, place->source)) {
		error_set(error, place->file, 0, "belongs to the source %s, not to %s", home,
			  place->source);
		return fail_hinting(error, "name another build folder with -B");
	}
	FOR_EACH_STRING(word, arguments->words)
		has_other_file |= text_starts(word, "--project-file");
	return home || has_other_file || holds(arena, place->source, "CMakeLists.txt") ||
	       fail_at(error, place->source, 0, "holds no CMakeLists.txt");
}

static bool locate_for(struct arena *arena, const char *flag, const char *path, struct place *place,
		       struct error *error)
{
	if (!path_exists(path))
		return fail_at(error, path, 0, "no such file or folder");

	enum truth found = cmake_locate(arena, path, place, error);

	if (found == NO || (found == YES && place->claim == CLAIM_ENCLOSING))
		return fail_at(error, path, 0,
			       "is not a CMake build or source folder, and %s is for CMake", flag);
	return found == YES;
}

bool cmake_named_place(struct arena *arena, const struct cmake_arguments *arguments,
		       const char *path, const char *proposed, struct place *place,
		       struct error *error)
{
	if (!arguments->source && !arguments->build && !proposed)
		return locate_for(arena, arguments->first, text_or(path, "."), place, error);
	if (path && arguments->source && arguments->build)
		return fail(error, "-S and -B name both folders, so '%s' is one too many", path);

	const char *source = cmake_named_source(arena, arguments, path);
	const char *build = is_build_path(arena, arguments, path)
				    ? folder_of(arena, path)
				    : text_or(arguments->build, proposed);

	if (build && path_exists(build) && !path_is_folder(build))
		return fail_at(error, build, 0, "is not a folder");
	*place = build ? place_in(arena, path_absolute(arena, build), source)
		       : place_for_source(arena, source);
	return check_source(arena, arguments, place, error);
}
