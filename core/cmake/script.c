/* Reads the project's name, minimum CMake version and options from the top CMakeLists.txt. */
#include <string.h>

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

/* NULL unless the call declares a cache entry, with a value that needs no evaluating. */
static const char *stated_default(const struct call *call)
{
	const char *const *words = call->arguments.items;

	if (text_equal(call->command, "set"))
		return call->arguments.count == 5 && text_equal(words[2], "CACHE") &&
				       !strpbrk(words[1], "$\\")
			       ? words[1]
			       : NULL;
	if (call->arguments.count < 3)
		return "OFF";
	return value_constant(words[2]) == UNKNOWN ? NULL : words[2];
}

/* A name that is given two values, as in the branches of an if(), has no known default. */
struct changes cmake_defaults(struct arena *arena, const struct store *store)
{
	struct listfile script = top_script(arena, store);
	struct changes declared = { 0 };

	FOR_EACH(const struct call, call, script) {
		if (!call->arguments.count ||
		    !text_is_one_of(call->command, "option cmake_dependent_option set"))
			continue;

		struct change stated = { .name = call->arguments.items[0],
					 .value = stated_default(call) };
		const struct change *earlier = changes_find(&declared, SCOPE_OPTION, stated.name);

		if (earlier && !text_equal(earlier->value, stated.value))
			stated.value = NULL;
		changes_put(arena, &declared, stated);
	}
	return declared;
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

/* Once the folder is configured, the project's name and options come from the cache instead. */
void script_read(struct arena *arena, struct store *store)
{
	struct arena *scratch = arena_new();
	struct listfile script = top_script(scratch, store);
	const char *name = NULL;

	FOR_EACH(const struct call, call, script) {
		bool always_runs = !call->block && !call->body;

		if (always_runs && !store->min_tool_version)
			store->min_tool_version = argument_of(arena, call, "cmake_minimum_required",
							      1, "^\\d+(?:\\.\\d+)*");
		if (store->configured)
			continue;

		const char *option = argument_of(arena, call, "option", 0, "^\\w+$");

		if (always_runs && option)
			index_add(arena, &store->predicted_options, option);
		name = name ? name : argument_of(arena, call, "project", 0, "^[\\w.+-]+$");
	}
	store->project_name = store->configured ? store->project_name : name;
	arena_free(scratch);
}
