/* Translates -D, -U, -G and ccmake's other arguments into changes. */
#include "core/cmake/arguments.h"

#include <fnmatch.h>
#include <string.h>

#include "core/base/path.h"
#include "core/base/regex.h"
#include "core/cmake/internal.h"

static const char *without_padding(struct arena *arena, const char *value)
{
	size_t length = strlen(value);

	while (length && strchr(" \t\r", value[length - 1]))
		length--;
	if (length >= 2 && *value == '\'' && value[length - 1] == '\'')
		return arena_copy(arena, value + 1, length - 2);
	return length ? arena_copy(arena, value, length) : value;
}

/*
 * Makes a path absolute, unless CMake searches for it: a program's bare name, or a toolchain file
 * that may be in the source folder.
 */
static const char *absolute_value(struct arena *arena, const char *name, enum option_type type,
				  const char *value)
{
	if (!value_is_true(value) || strchr("/~$", *value) || strchr(value, ';'))
		return value;
	if (type == TYPE_PATH)
		return path_absolute(arena, value);
	if (type != TYPE_FILEPATH || (!path_is_regular(value) &&
				      (!strchr(value, '/') || text_ends(name, "_TOOLCHAIN_FILE"))))
		return value;
	return path_join(arena, path_absolute(arena, path_parent(arena, value)), path_base(value));
}

/* An entry that is unset and then set again comes back with the type that it had. */
struct change cmake_as_typed(struct arena *arena, const struct config *config, struct change change)
{
	const struct option *written = options_find(&config->store->options, change.name);
	enum option_type type = config_type(config, change.name);

	if (change.type == TYPE_NONE)
		change.value = absolute_value(arena, change.name,
					      type == TYPE_NONE && written ? written->type : type,
					      change.value);
	return change;
}

static bool define(struct arena *arena, const struct config *config, const char *assignment,
		   struct changes *changes, struct error *error)
{
	struct change change;

	if (!change_parse(arena, assignment, &change, error))
		return false;
	change.value = without_padding(arena, text_or(change.value, ""));

	const struct change *earlier = changes_find(changes, SCOPE_OPTION, change.name);

	if (earlier && earlier->type != TYPE_NONE && change.type == TYPE_NONE)
		change.value = absolute_value(arena, change.name, earlier->type, change.value);
	else
		change = cmake_as_typed(arena, config, change);
	changes_put(arena, changes, change);
	return true;
}

/* --fresh. Unsetting the compilers is a change of toolchain, which drops the cached checks too. */
static void start_afresh(struct arena *arena, const struct config *config, struct changes *changes)
{
	FOR_EACH(const struct option, option, config->store->options)
		if (type_is_editable(option->type))
			PUSH(arena, changes, (struct change){ .name = option->name });
	FOR_EACH(const struct change, kept, config->kept)
		if (kept->scope == SCOPE_OPTION && kept->type != TYPE_INTERNAL)
			PUSH(arena, changes, (struct change){ .name = kept->name });
}

/* -U. The entries that identify the folder are kept, since CMake would restore them at once. */
static void undefine(struct arena *arena, const struct config *config, const char *pattern,
		     struct changes *changes)
{
	FOR_EACH(const struct option, option, config->store->options)
		if (option->type != TYPE_STATIC && fnmatch(pattern, option->name, 0) == 0 &&
		    !regex_matches(cmake_folder_of(config)->switches.identity, option->name))
			PUSH(arena, changes, (struct change){ .name = option->name });
	FOR_EACH(const struct change, staged, config->staged)
		if (staged->scope == SCOPE_OPTION && fnmatch(pattern, staged->name, 0) == 0 &&
		    !regex_matches(cmake_folder_of(config)->switches.identity, staged->name))
			PUSH(arena, changes, (struct change){ .name = staged->name });
}

static void set(struct arena *arena, const char *typed_name, const char *value,
		struct changes *changes)
{
	PUSH(arena, changes, change_of_option(arena, typed_name, value));
	LAST(*changes)->implied = true;
}

/* "CodeBlocks - Ninja" is two entries. */
static void set_generator(struct arena *arena, const struct config *config, const char *name,
			  struct changes *changes)
{
	const char *dash = strstr(name, EXTRA_GENERATOR_DASH);

	set(arena, "CMAKE_GENERATOR:INTERNAL", dash ? dash + strlen(EXTRA_GENERATOR_DASH) : name,
	    changes);
	if (dash || !is_empty(config_option(config, "CMAKE_EXTRA_GENERATOR")))
		set(arena, "CMAKE_EXTRA_GENERATOR:INTERNAL",
		    arena_copy(arena, name, dash ? (size_t)(dash - name) : 0), changes);
}

bool cmake_edit_changes(struct arena *arena, const struct config *config, const char *cmake,
			const struct cmake_edit *edit, struct changes *changes, struct error *error)
{
	switch (edit->kind) {
	case CMAKE_DEFINE:
		return define(arena, config, edit->value, changes, error);
	case CMAKE_SCRIPT:
		return preload_changes(arena, config, cmake, edit->value, changes, error);
	case CMAKE_FRESH:
		start_afresh(arena, config, changes);
		break;
	case CMAKE_UNDEFINE:
		undefine(arena, config, edit->value, changes);
		break;
	case CMAKE_GENERATOR:
		set_generator(arena, config, edit->value, changes);
		break;
	case CMAKE_TOOLSET:
		set(arena, "CMAKE_GENERATOR_TOOLSET:INTERNAL", edit->value, changes);
		break;
	case CMAKE_PLATFORM:
		set(arena, "CMAKE_GENERATOR_PLATFORM:INTERNAL", edit->value, changes);
		break;
	case CMAKE_TOOLCHAIN:
		set(arena, "CMAKE_TOOLCHAIN_FILE:FILEPATH",
		    absolute_value(arena, "CMAKE_TOOLCHAIN_FILE", TYPE_FILEPATH, edit->value),
		    changes);
		break;
	case CMAKE_PREFIX:
		set(arena, "CMAKE_INSTALL_PREFIX:PATH", path_absolute(arena, edit->value), changes);
		break;
	}
	return true;
}
