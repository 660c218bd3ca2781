/* The commands that compute values. Any result that is not worked out here becomes unknown. */
#include "core/base/path.h"
#include "core/forecast/walk.h"

const char *walk_list(struct walk *walk, struct strings arguments, size_t first, size_t end)
{
	return first < end
		       ? strings_join(walk->arena,
				      (struct strings){ arguments.items + first, end - first }, ";")
		       : "";
}

/* A check does not run again, and so writes nothing, if the cache has its result. */
void walk_opaque(struct walk *walk, struct strings arguments)
{
	const char *command = walk->call->command;
	bool is_check = text_starts(command, "check_") || text_starts(command, "try_");

	walk->doubts.has_unseen_module |= text_starts(command, "fetchcontent_");
	FOR_EACH_STRING(word, arguments) {
		const struct option *cached = options_find(&walk->store->options, word);

		if (is_check && cached && cached->type == TYPE_INTERNAL)
			PUSH(walk->arena, &walk->forecast.checks, word);
		else if (*word && !word[strspn(word, NAME_LETTERS)])
			walk_set(walk, word, UNKNOWN_TEXT);
	}
}

static void run_set(struct walk *walk, struct strings arguments)
{
	const char *name = arguments.items[0];
	size_t count = arguments.count;
	bool is_for_parent = count > 1 && text_equal(*LAST(arguments), "PARENT_SCOPE");
	size_t cache_at = count > 3 ? count - 3 - text_equal(*LAST(arguments), "FORCE") : 0;
	const char *value = walk_list(walk, arguments, 1, count - is_for_parent);

	if (cache_at && text_equal(arguments.items[cache_at], "CACHE"))
		walk_set_cache(walk, arguments, cache_at);
	else if (text_starts(name, "ENV{"))
		variable_set(&walk->variables, name, SLOT_CACHE, value);
	else if (is_for_parent)
		variable_set(&walk->variables, name, SLOT_PARENT, value);
	else
		walk_set(walk, name, count > 1 ? value : NULL);
}

static void run_unset(struct walk *walk, struct strings arguments)
{
	const char *name = arguments.items[0];

	if (strings_has(arguments, "PARENT_SCOPE"))
		variable_set(&walk->variables, name, SLOT_PARENT, UNKNOWN_TEXT);
	else if (strings_has(arguments, "CACHE") || text_starts(name, "ENV{"))
		variable_set(&walk->variables, name, SLOT_CACHE, NULL);
	else
		walk_set(walk, name, NULL);
}

static void forget_output(struct walk *walk, struct strings arguments)
{
	const char *name = command_output(walk->call->command, arguments);

	if (name)
		walk_set(walk, name, UNKNOWN_TEXT);
}

/* INSERT is taken to insert at the front, as it nearly always does. */
static void run_list(struct walk *walk, struct strings arguments)
{
	const char *mode = arguments.items[0];

	if (text_starts(mode, "POP_")) {
		walk_opaque(walk, arguments);
	} else if (arguments.count > 1 && text_is_one_of(mode, "APPEND PREPEND INSERT")) {
		const char *old = walk_value(walk, arguments.items[1]),
			   *more = walk_list(walk, arguments, 2 + (*mode == 'I'), arguments.count),
			   *first = *mode == 'A' ? old : more, *second = *mode == 'A' ? more : old;

		walk_set(walk, arguments.items[1],
			 arena_printf(walk->arena, "%s%s%s", first, *first && *second ? ";" : "",
				      second));
	} else if (!text_equal(mode, "REMOVE_DUPLICATES")) {
		forget_output(walk, arguments);
	}
}

static void run_string(struct walk *walk, struct strings arguments)
{
	const char *const *words = arguments.items;

	if (arguments.count == 3 && text_is_one_of(words[0], "TOUPPER TOLOWER"))
		walk_set(walk, words[2],
			 (text_equal(words[0], "TOUPPER") ? text_upper : text_lower)(walk->arena,
										     words[1]));
	else if (text_is_one_of(words[0], "JSON SHA1 SHA256 MD5 TIMESTAMP UUID CONFIGURE"))
		walk_opaque(walk, arguments);
	else
		forget_output(walk, arguments);
}

static void run_get_filename_component(struct walk *walk, struct strings arguments)
{
	const char *path = arguments.count == 3 ? arguments.items[1] : UNKNOWN_TEXT,
		   *part = *LAST(arguments), *value = UNKNOWN_TEXT;

	if (is_known(path) && *path == '/' && text_is_one_of(part, "DIRECTORY PATH"))
		value = path_parent(walk->arena, path);
	else if (text_is_one_of(part, "ABSOLUTE REALPATH"))
		value = walk_path(walk, path);
	walk_set(walk, arguments.items[0], value);
}

static void run_file(struct walk *walk, struct strings arguments)
{
	if (text_is_one_of(arguments.items[0], "GLOB GLOB_RECURSE READ STRINGS"))
		walk_note_files(walk, arguments);
	else if (!text_is_one_of(arguments.items[0],
				 "RELATIVE_PATH REAL_PATH TO_CMAKE_PATH TO_NATIVE_PATH"))
		walk_note_made(walk, arguments);
	if (arguments.count > 1 && text_is_one_of(arguments.items[0], "WRITE APPEND"))
		walk_note_written(walk, arguments.items[1]);
	for (size_t i = 1; text_equal(arguments.items[0], "COPY") && i + 2 < arguments.count; i++)
		walk_note_written(walk, path_join(walk->arena, *LAST(arguments),
						  path_base(arguments.items[i])));
	walk->doubts.may_fetch |= text_is_one_of(arguments.items[0], "DOWNLOAD ARCHIVE_EXTRACT");
	walk_opaque(walk, arguments);
}

/* The first argument is the prefix of the variables that the command sets. */
static void open_prefix(struct walk *walk, struct strings arguments)
{
	bool is_by_position = arguments.count > 2 && text_equal(arguments.items[0], "PARSE_ARGV");

	variables_open_prefix(&walk->variables, arguments.items[is_by_position ? 2 : 0]);
}

const struct walk_command value_commands[] = {
	{ "set", run_set },
	{ "unset", run_unset },
	{ "list", run_list },
	{ "string", run_string },
	{ "math", forget_output },
	{ "file", run_file },
	{ "get_filename_component", run_get_filename_component },
	{ "get_property", forget_output },
	{ "get_target_property", forget_output },
	{ "cmake_parse_arguments", open_prefix },
	{ "pkg_check_modules", open_prefix },
	{ "pkg_search_module", open_prefix },
	{ 0 },
};
