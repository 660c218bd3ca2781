/*
 * Reads CMake's records of the compilers in CMakeFiles/<version>/. The cache has neither their ids
 * nor their versions.
 */
#include <string.h>

#include "core/base/path.h"
#include "core/base/version.h"
#include "core/cmake/internal.h"

/* The value of the first `set(NAME "value")`, or NULL. */
static const char *set_value(struct arena *arena, const char *script, const char *name)
{
	const char *opening = arena_printf(arena, "set(%s \"", name);
	const char *found = script ? strstr(script, opening) : NULL;

	if (!found)
		return NULL;
	found += strlen(opening);
	return arena_copy(arena, found, strcspn(found, "\"\n"));
}

static const char *family_of(const char *compiler_id)
{
	static const char *const families[][2] = { { "GNU", "gcc" },
						   { "Clang", "clang" },
						   { "NVIDIA", "cuda" } };

	for (size_t i = 0; i < COUNT_OF(families); i++)
		if (text_equal(compiler_id, families[i][0]))
			return families[i][1];
	return is_empty(compiler_id) ? NULL : compiler_id;
}

static void read_compiler(struct arena *arena, const char *path, struct recorded *recorded)
{
	const char *name = path_base(path), *script = file_text(arena, path);
	const char *language = arena_copy(arena, name + strlen("CMake"),
					  strlen(name) - strlen("CMakeCompiler.cmake"));
	const char *variable = arena_printf(arena, "CMAKE_%s_COMPILER", language);
	const char *version = set_value(arena, script, arena_printf(arena, "%s_VERSION", variable));
	struct recorded_compiler compiler = {
		.language = language,
		.path = set_value(arena, script, variable),
		.family =
			family_of(set_value(arena, script, arena_printf(arena, "%s_ID", variable))),
		.version = version_is_valid(version) ? version : NULL,
		.arguments = set_value(arena, script, arena_printf(arena, "%s_ARG1", variable)),
		.host = text_or(set_value(arena, script, CUDA_HOST_OPTION), ""),
	};

	if (!is_empty(compiler.path))
		PUSH(arena, recorded, compiler);
}

struct strings recorded_folders(struct arena *arena, const char *folder)
{
	const char *files = path_join(arena, folder, "CMakeFiles");
	struct strings names = path_list(arena, files), folders = { 0 };

	FOR_EACH_STRING(name, names)
		if (version_is_valid(name) &&
		    path_exists(arena_printf(arena, "%s/%s/CMakeSystem.cmake", files, name)))
			PUSH(arena, &folders, path_join(arena, files, name));
	return folders;
}

struct strings recorded_targets(struct arena *arena, const char *folder)
{
	return text_split(
		arena,
		file_text(arena, path_join(arena, folder, "CMakeFiles/TargetDirectories.txt")),
		"\n");
}

/* Several versions' folders can coexist. The cache says which CMake wrote it. */
static const char *current_folder(struct arena *arena, const char *folder,
				  const struct options *options)
{
	static const char *const parts[] = { "CMAKE_CACHE_MAJOR_VERSION",
					     "CMAKE_CACHE_MINOR_VERSION",
					     "CMAKE_CACHE_PATCH_VERSION" };
	struct strings fields = { 0 }, folders = recorded_folders(arena, folder);

	FOR_EACH_ROW(const char *const, part, parts) {
		const struct option *option = options_find(options, *part);

		PUSH(arena, &fields, option ? option->value : "0");
	}
	FOR_EACH_STRING(candidate, folders)
		if (version_compare(path_base(candidate), strings_join(arena, fields, ".")) == 0)
			return candidate;
	return NULL;
}

struct recorded recorded_read(struct arena *arena, const char *folder,
			      const struct options *options)
{
	const char *current = current_folder(arena, folder, options);
	struct recorded recorded = { 0 };

	if (!current)
		return recorded;

	const char *platform = file_text(arena, path_join(arena, current, "CMakeSystem.cmake"));
	struct strings names = path_list(arena, current);

	if (text_equal(set_value(arena, platform, "CMAKE_CROSSCOMPILING"), "TRUE"))
		recorded.cross_processor = set_value(arena, platform, "CMAKE_SYSTEM_PROCESSOR");
	FOR_EACH_STRING(name, names)
		if (text_starts(name, "CMake") && text_ends(name, "Compiler.cmake"))
			read_compiler(arena, path_join(arena, current, name), &recorded);
	return recorded;
}

const struct recorded_compiler *recorded_find(const struct recorded *recorded, const char *language)
{
	FOR_EACH(const struct recorded_compiler, compiler, *recorded)
		if (text_equal(compiler->language, language))
			return compiler;
	return NULL;
}

/*
 * Paths are compared, not files: /usr/bin/cc is not /usr/bin/gcc. A list is a compiler with
 * arguments.
 */
bool recorded_matches(struct arena *arena, const struct config *config, const char *value,
		      const char *recorded)
{
	const char *program = arena_copy(arena, value, strcspn(value, ";"));

	if (text_equal(program, recorded))
		return true;
	if (strchr(program, '/') || !text_equal(program, path_base(recorded)))
		return false;
	return text_equal(text_or(config_which(arena, config, program), recorded), recorded);
}
