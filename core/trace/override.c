#include "core/trace/override.h"

#include <string.h>

#include "core/base/path.h"

static bool lets_project_choose(struct arena *arena, const char *value)
{
	return !*value || text_ends(value, "NOTFOUND") ||
	       text_is_one_of(text_lower(arena, value),
			      "auto automatic autodetect default detect native all all-major");
}

static bool keeps_every_word(struct arena *arena, const char *cached, const char *value)
{
	struct strings wanted = text_split(arena, text_lower(arena, cached), BLANKS ";,");
	struct index kept =
		index_of_strings(arena, text_split(arena, text_lower(arena, value), BLANKS ";,"));

	FOR_EACH_STRING(word, wanted)
		if (!index_has(&kept, word))
			return false;
	return true;
}

static bool keeps_the_value(struct arena *arena, const char *cached, const char *value)
{
	if (value_constant(cached) != UNKNOWN && value_constant(value) != UNKNOWN)
		return value_constant(cached) == value_constant(value);
	return keeps_every_word(arena, cached, value) || path_same(cached, value);
}

/* As in set(X "${X}/lib"). */
static bool uses_old_value(struct arena *arena, const struct event *set, const char *name)
{
	const struct call *call = event_call(set);
	const char *reference = arena_printf(arena, "${%s}", name);

	for (size_t i = 1; call && i < call->arguments.count; i++)
		if (strstr(call->arguments.items[i], reference))
			return true;
	return false;
}

/*
 * CMake's own modules only change a value's spelling. The exception is CMakeDependentOption, which
 * overrides it on the project's behalf.
 */
static bool is_by_project(const struct event *event)
{
	return !event->script->is_cmake_internal ||
	       text_ends(event->script->path, "/CMakeDependentOption.cmake");
}

static const struct event *override_at(struct arena *arena, const struct trace *trace,
				       const struct option *option, struct moment moment)
{
	while ((moment.before = trace_writer(trace, option->name, moment))) {
		const struct event *set = moment.before;

		if (!text_is_one_of(set->command, "set unset") || !is_by_project(set))
			continue;
		if (text_equal(set->command, "unset") || event_declares(set) ||
		    set->arguments.count == 1 ||
		    keeps_the_value(arena, option->value, event_value(arena, set)))
			return NULL;
		if (!uses_old_value(arena, set, option->name))
			return set;
	}
	return NULL;
}

/*
 * A subproject may use another value locally, and a project may pass one to a subproject. So an
 * option counts as overridden only if it is overridden in every folder that declares it. CMake's
 * own variables are checked in the top folder.
 */
const struct event *override_find(struct arena *arena, const struct trace *trace,
				  const struct option *option)
{
	const struct event *found = NULL;

	if (!index_has(&trace->outputs, option->name) || lets_project_choose(arena, option->value))
		return NULL;
	FOR_EACH_POSITION(at, &trace->outputs, option->name) {
		const struct event *event = &trace->items[at];

		if (!event_declares(event) || text_starts(option->name, "CMAKE_"))
			continue;
		found = override_at(arena, trace, option, moment_at_folder_end(trace, event));
		if (!found)
			return NULL;
	}
	return found ? found : override_at(arena, trace, option, moment_at_folder_end(trace, NULL));
}
