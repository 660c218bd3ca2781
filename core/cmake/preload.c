/*
 * Finds the changes that a -C script makes. Passed to every configure, the script would undo later
 * edits, and wipe the cache if it names a compiler. So it is run once, by `cmake -N`, between two
 * dumps of the cache.
 */
#include <string.h>

#include "core/base/path.h"
#include "core/base/regex.h"
#include "core/cmake/internal.h"
#include "core/model/difference.h"

#define DUMP_SCRIPT                                                                                \
	"function(ptconf_dump)\n"                                                                  \
	"  string(ASCII 30 end)\n"                                                                 \
	"  get_cmake_property(names CACHE_VARIABLES)\n"                                            \
	"  foreach(name IN LISTS names)\n"                                                         \
	"    get_property(type CACHE \"${name}\" PROPERTY TYPE)\n"                                 \
	"    get_property(value CACHE \"${name}\" PROPERTY VALUE)\n"                               \
	"    file(APPEND ${CMAKE_CURRENT_LIST_FILE}.txt \"${name}\\n${type}\\n${value}${end}\")\n" \
	"  endforeach()\n"                                                                         \
	"endfunction()\n"                                                                          \
	"ptconf_dump()\n"

static struct options read_dump(struct arena *arena, const char *script)
{
	struct strings records =
		text_split(arena, file_text(arena, arena_printf(arena, "%s.txt", script)), "\x1e");
	struct options options = { 0 };

	FOR_EACH_STRING(record, records) {
		const char *type = strchr(record, '\n'),
			   *value = type ? strchr(type + 1, '\n') : NULL;

		if (value)
			PUSH(arena, &options,
			     (struct option){
				     .name = arena_copy(arena, record, (size_t)(type - record)),
				     .type = type_from_name(arena_copy(arena, type + 1,
								       (size_t)(value - type - 1))),
				     .value = value + 1 });
	}
	options_sort(&options);
	return options;
}

/* The script sees the folder, and the arguments that came before it. */
static struct command viewing_command(struct arena *arena, const struct config *config,
				      const char *cmake)
{
	struct changes variables = config_chosen_env(arena, config);
	struct command command = { .env = config->env };

	command_set_all_env(arena, &command, variables);
	PUSH(arena, &command.argv, cmake);
	PUSH(arena, &command.argv, "-N");
	PUSH(arena, &command.argv,
	     arena_printf(arena, "-H%s", text_or(config->store->source, ".")));
	PUSH(arena, &command.argv, arena_printf(arena, "-B%s", config->store->folder));
	FOR_EACH(const struct change, change, config->staged)
		if (change->scope == SCOPE_OPTION)
			PUSH(arena, &command.argv,
			     change->value
				     ? arena_printf(arena, "-D%s:%s=%s", change->name,
						    type_name(config_type(config, change->name)),
						    change->value)
				     : arena_printf(arena, "-U%s", change->name));
	return command;
}

/* With -N, CMake exits with 0 even after an error in the script. */
static bool run_viewer(struct arena *arena, const struct command *command, const char *script,
		       const char *log, struct error *error)
{
	bool ok = process_run(arena, "cmake -C", command, log, NULL, error);
	const char *complaint =
		regex_find(arena, "(?m)^CMake Error.*(?:\\n+  .*)*", file_text(arena, log));

	if (complaint)
		return fail_at(error, script, 0, "%s",
			       strings_join(arena, text_split(arena, complaint, BLANKS), " "));
	*error->hint = '\0';
	return ok;
}

static bool evaluate(struct arena *arena, struct command command, const char *script,
		     const char *scratch, struct changes *changes, struct error *error)
{
	struct image first = image_of_text(path_join(arena, scratch, "before"), DUMP_SCRIPT),
		     last = image_of_text(path_join(arena, scratch, "after"), DUMP_SCRIPT);

	PUSH(arena, &command.argv, arena_printf(arena, "-C%s", first.path));
	PUSH(arena, &command.argv, arena_printf(arena, "-C%s", script));
	PUSH(arena, &command.argv, arena_printf(arena, "-C%s", last.path));
	if (!file_write_unsynced(&first, error) || !file_write_unsynced(&last, error) ||
	    !run_viewer(arena, &command, script, path_join(arena, scratch, "log"), error))
		return false;

	struct options before = read_dump(arena, first.path), after = read_dump(arena, last.path);
	struct differences differences = options_compare(arena, &before, &after);

	if (!after.count)
		return fail_at(error, script, 0, "%s did not run it", command.argv.items[0]);
	FOR_EACH(const struct difference, difference, differences)
		PUSH(arena, changes,
		     (struct change){ .name = difference->name,
				      .value = difference->to,
				      .type = difference->type,
				      .implied = true });
	return true;
}

bool preload_changes(struct arena *arena, const struct config *config, const char *cmake,
		     const char *script, struct changes *changes, struct error *error)
{
	if (!cmake)
		return fail(error, "--machine runs no program, and -C needs cmake");
	if (!path_exists(script))
		return fail_at(error, script, 0, "no such script");

	const char *scratch = folder_create_scratch(arena, env_get(config->env, "TMPDIR"), error);
	bool ok = scratch && evaluate(arena, viewing_command(arena, config, cmake), script, scratch,
				      changes, error);

	if (scratch)
		folder_remove(scratch);
	return ok;
}
