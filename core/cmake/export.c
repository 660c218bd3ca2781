/* Exports for CMake: a script for cmake -C, and a CMakeUserPresets.json. */
#include <string.h>

#include "core/base/regex.h"
#include "core/base/utf8.h"
#include "core/cmake/internal.h"
#include "core/data/json.h"

static const char *type_of(const struct config *config, const struct change *option)
{
	enum option_type type = config_type(config, option->name);

	return type_name(type == TYPE_UNINITIALIZED || type == TYPE_NONE ? TYPE_STRING : type);
}

/* In brackets nothing is special, not even the @NAME@ that old policies expand between quotes. */
static const char *cmake_quoted(struct arena *arena, const char *text)
{
	const char *fence = "";

	if (!strpbrk(text, "\\\"$@"))
		return arena_printf(arena, "\"%s\"", text);
	while (strstr(arena_printf(arena, "%s]", text), arena_printf(arena, "]%s]", fence)))
		fence = arena_printf(arena, "%s=", fence);
	return arena_printf(arena, "[%s[%s%s]%s]", fence, *text == '\n' ? "\n" : "", text, fence);
}

static const char *script_line(struct arena *arena, const struct config *config,
			       const struct change *choice)
{
	bool is_plain = is_shell_name(arena, choice->name);
	const char *name = is_plain ? choice->name : cmake_quoted(arena, choice->name),
		   *value = cmake_quoted(arena, text_or(choice->value, ""));

	if (choice->scope == SCOPE_ENV && is_plain)
		return choice->value ? arena_printf(arena, "set(ENV{%s} %s)", name, value)
				     : arena_printf(arena, "unset(ENV{%s})", name);
	if (choice->scope != SCOPE_OPTION)
		return NULL;
	if (!choice->value)
		return arena_printf(arena, "unset(%s CACHE)", name);
	return arena_printf(arena, "set(%s %s CACHE %s \"\" FORCE)", name, value,
			    type_of(config, choice));
}

/*
 * A CMake preset is not made of lines, so this returns only the value. A preset can unset an
 * environment variable, but not an option.
 */
static const char *preset_value(struct arena *arena, const struct config *config,
				const struct change *choice)
{
	const char *value = text_or(choice->value, "");

	(void)config;
	if (!utf8_is_valid(choice->name) || !utf8_is_valid(value) ||
	    (choice->scope != SCOPE_ENV && (choice->scope != SCOPE_OPTION || !choice->value)))
		return NULL;
	return text_replace(arena, value, "$", "${dollar}");
}

/* Version 3, of CMake 3.21, is the first that needs no generator. */
static const char *presets_document(struct arena *arena, const struct config *config,
				    struct changes choices, struct strings comments)
{
	json_t *entries = json_object(), *variables = json_object();

	FOR_EACH(const struct change, choice, choices) {
		const char *value = choice->value ? preset_value(arena, config, choice) : NULL;

		if (choice->scope == SCOPE_ENV)
			json_put(variables, choice->name, json_text(value));
		else
			json_put(entries, choice->name,
				 json_pack("{ss ss}", "type", type_of(config, choice), "value",
					   value));
	}

	json_t *configure = json_pack("{ss so ss so so}", "name", "ptconf", "description",
				      json_text(strings_join(arena, comments, ". ")), "binaryDir",
				      "${sourceDir}/build", "cacheVariables", entries,
				      "environment", variables);
	json_t *build = json_pack("{ss ss}", "name", "ptconf", "configurePreset", "ptconf");

	return json_finish(arena, json_pack("{si s[o] s[o]}", "version", 3, "configurePresets",
					    configure, "buildPresets", build));
}

/*
 * JSON has no comments, so the mark is in the description. A file with an added preset belongs to
 * the user, and no longer counts as an export.
 */
static bool is_exported_json(struct arena *arena, const struct image *file)
{
	const json_t *root;
	struct error ignored;

	if (!json_read(arena, file, &root, &ignored))
		return false;

	const json_t *entries = json_object_get(root, "configurePresets");
	const char *description = json_text_at(json_array_get(entries, 0), "description");

	return json_array_size(entries) == 1 && text_starts(text_or(description, ""), EXPORT_MARK);
}

static const struct export_format script_format = {
	.name = "cmake",
	.files = "\\.cmake$",
	.usage = "cmake -C FILE",
	.line = script_line,
};

static const struct export_format presets_format = {
	.name = "cmake-presets",
	.files = "Presets\\.json$",
	.usage = "cmake --preset ptconf",
	.sets_build_variables = true,
	.line = preset_value,
	.document = presets_document,
	.recognises = is_exported_json,
};

const struct export_format *const cmake_formats[] = { &script_format, &presets_format, NULL };
