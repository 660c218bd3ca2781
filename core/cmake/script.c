/* Reads the project's name, minimum CMake version and options from the top CMakeLists.txt. */
#include "core/base/path.h"
#include "core/base/regex.h"
#include "core/cmake/internal.h"
#include "core/trace/listfile.h"

static struct listfile top_script(struct arena *arena, const struct store *store)
{
	return store->source
		       ? listfile_read(arena, path_join(arena, store->source, "CMakeLists.txt"))
		       : (struct listfile){ 0 };
}

/*
 * The argument at that position, if the call is of that command and the pattern matches; or NULL.
 */
static const char *argument_of(struct arena *arena, const struct call *call, const char *command,
			       size_t at, const char *pattern)
{
	if (!text_equal(call->command, command) || at >= call->arguments.count)
		return NULL;
	return regex_find(arena, pattern, call->arguments.items[at]);
}

/* Projects wrap option() in functions of their own, such as ocv_option(). */
static bool declares_an_option(const struct call *call)
{
	if (!call->arguments.count || call->body)
		return false;
	if (text_equal(call->command, "set"))
		return strings_has(call->arguments, "CACHE");
	return text_ends(call->command, "option") || text_starts(call->command, "option");
}

/* Once the folder is configured, the project's name comes from the cache instead. */
void script_read(struct arena *arena, struct store *store)
{
	struct arena *scratch = arena_new();
	struct listfile script = top_script(scratch, store);

	FOR_EACH(const struct call, call, script) {
		if (!call->block && !call->body && !store->min_tool_version)
			store->min_tool_version = argument_of(arena, call, "cmake_minimum_required",
							      1, "^\\d+(?:\\.\\d+)*");
		if (declares_an_option(call))
			PUSH(arena, &store->top_options,
			     arena_strdup(arena, call->arguments.items[0]));
		if (!store->configured && !store->project_name)
			store->project_name = argument_of(arena, call, "project", 0, "^[\\w.+-]+$");
	}
	arena_free(scratch);
}
