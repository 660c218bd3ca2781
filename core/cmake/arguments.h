/* The arguments that ptconf shares with ccmake: where the build is, and what to change in it. */
#ifndef PTCONF_CMAKE_ARGUMENTS_H
#define PTCONF_CMAKE_ARGUMENTS_H

#include "core/model/config.h"

enum cmake_edit_kind {
	CMAKE_DEFINE,
	CMAKE_UNDEFINE,
	CMAKE_SCRIPT,
	CMAKE_GENERATOR,
	CMAKE_TOOLSET,
	CMAKE_PLATFORM,
	CMAKE_TOOLCHAIN,
	CMAKE_PREFIX,
	CMAKE_FRESH,
};

struct cmake_edit {
	enum cmake_edit_kind kind;
	const char *value;
};

struct cmake_arguments {
	const char *first;                   /* the first flag as it was spelt; NULL if none */
	const char *source, *build, *preset; /* NULL if not given */
	bool is_fresh;
	ARRAY_OF(struct cmake_edit); /* in order */
	struct strings words;        /* only passed on to each configure */
};

/* The source folder that the arguments and `path` refer to. `path` may be NULL. */
const char *cmake_named_source(struct arena *arena, const struct cmake_arguments *arguments,
			       const char *path);

/* The build folder that they refer to. `proposed` is a preset's build folder, or NULL. */
bool cmake_named_place(struct arena *arena, const struct cmake_arguments *arguments,
		       const char *path, const char *proposed, struct place *place,
		       struct error *error);

/*
 * Makes a relative path absolute as CMake would: in a -D without a type, a path is relative to the
 * current folder.
 */
struct change cmake_as_typed(struct arena *arena, const struct config *config,
			     struct change change);

/*
 * Adds the changes that an edit makes to the configuration. A -C script is run by the program
 * `cmake`, which writes nothing in the build folder. If `cmake` is NULL, a script is an error.
 */
bool cmake_edit_changes(struct arena *arena, const struct config *config, const char *cmake,
			const struct cmake_edit *edit, struct changes *changes,
			struct error *error);

#endif
