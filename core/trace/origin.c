#include "core/trace/origin.h"

#include <stdlib.h>
#include <string.h>

#include "core/base/path.h"
#include "core/trace/file_api.h"

/*
 * The distance given to the target's own declaration. It is large, because not building the target
 * is the last resort for removing its flags.
 */
enum { TARGET_DISTANCE = 20 };

#define FLAG_COMMANDS                                                                       \
	"add_compile_options add_definitions target_compile_options set_target_properties " \
	"set_property set_source_files_properties add_custom_command add_custom_target"

static const struct event *declaration_of(const struct trace *trace, const char *target)
{
	FOR_EACH(const struct event, event, *trace)
		if (text_is_one_of(event->command,
				   "add_library add_executable add_custom_target") &&
		    event->arguments.count && text_equal(event->arguments.items[0], target))
			return event;
	return NULL;
}

static struct origin finish_origin(struct arena *arena, const struct trace *trace,
				   struct slice *slice, const struct event *event)
{
	struct origin origin = { .controls = slice_finish(slice) };

	origin.compared_words = slice_compared_words(slice);
	origin.place = event ? event_place(arena, trace, event) : NULL;
	if (slice_source(slice))
		origin.source_place = event_place(arena, trace, slice_source(slice));
	origin.place = text_or(origin.place, origin.source_place);
	if (text_equal(origin.place, origin.source_place))
		origin.source_place = NULL;
	return origin;
}

/* How likely the event is to be the one that gives the flag to the target; 0 if it cannot be. */
static int likelihood(const struct event *event, const struct sought_flag *sought,
		      struct script_line line, struct moment folder_end)
{
	const struct event *folder = moment_of(event).scope;

	if (event->line == line.line && text_equal(event->script->path, line.path))
		return strings_has(event->arguments, sought->target) ? 5 : 4;
	if (!text_is_one_of(event->command, FLAG_COMMANDS))
		return 0;
	if (strings_has(event->arguments, sought->target))
		return 3;
	return !folder || (folder_end.scope && folder <= folder_end.scope &&
			   folder_end.scope <= folder->last)
		       ? 2
		       : 1;
}

static bool is_in_cache(struct arena *arena, const struct trace *trace,
			const struct sought_flag *sought)
{
	FOR_EACH_STRING(name, sought->variables) {
		const struct option *option = options_find(&trace->store->options, name);

		if (option && regex_find(arena, sought->pattern, option->value))
			return true;
	}
	return false;
}

struct origin origin_of_flag(struct arena *arena, const struct trace *trace,
			     const struct sought_flag *sought)
{
	struct slice *slice = slice_new(arena, trace, regex_of(arena, sought->pattern));
	const struct event *declaration = declaration_of(trace, sought->target), *adder = NULL;
	struct moment end = moment_at_folder_end(trace, declaration);
	struct script_line line =
		file_api_flag_line(arena, trace->store, sought->target, sought->flag);
	int best = 0;

	FOR_EACH(const struct event, event, *trace) {
		int own = likelihood(event, sought, line, end);

		if (own > best && slice_has_sought(slice, event)) {
			adder = event;
			best = own;
		}
	}
	FOR_EACH_STRING(name, sought->variables) {
		/*
		 * CMake reads *_FLAGS variables at the end of the folder, and other variables when
		 * the target is declared.
		 */
		struct moment moment =
			declaration && !strstr(name, "_FLAGS") ? moment_of(declaration) : end;
		const struct event *writer = slice_sought_writer(slice, name, moment);

		if (!writer && !strstr(name, "_FLAGS"))
			writer = trace_writer(trace, name, moment);
		adder = writer && best < 3 ? writer : adder;
		slice_add_variable(slice, name, moment);
	}
	/*
	 * As a last resort take the first call that has the flag: a macro may pass it on in a way
	 * that cannot be traced.
	 */
	FOR_EACH(const struct event, event, *trace)
		if (!adder && !event->script->is_cmake_internal && slice_has_sought(slice, event) &&
		    !command_is_condition(event->command) && !text_equal(event->command, "message"))
			adder = event;
	if (adder)
		slice_add_event(slice, adder, 0);

	struct origin origin = finish_origin(arena, trace, slice, adder);

	if (declaration) {
		slice_add_event(slice, declaration, TARGET_DISTANCE);
		origin.controls = slice_finish(slice);
		if (!origin.place && !is_in_cache(arena, trace, sought))
			origin.place = event_place(arena, trace, declaration);
	}
	return origin;
}

struct origin origin_of_variable(struct arena *arena, const struct trace *trace, const char *target,
				 const char *name)
{
	struct moment end = moment_at_folder_end(trace, declaration_of(trace, target));
	const struct event *writer = trace_writer(trace, name, end);

	return writer ? origin_of_event(arena, trace, writer) : (struct origin){ 0 };
}

struct origin origin_of_event(struct arena *arena, const struct trace *trace,
			      const struct event *event)
{
	struct slice *slice = slice_new(arena, trace, NULL);

	slice_add_event(slice, event, 0);
	return finish_origin(arena, trace, slice, event);
}

static bool call_matches(struct arena *arena, const struct call *call, const struct regex *pattern)
{
	return regex_matches(pattern, arena_printf(arena, "%s(%s)", call->command,
						   strings_join(arena, call->arguments, " ")));
}

struct origin origin_of_calls(struct arena *arena, const struct trace *trace, const char *pattern)
{
	const struct regex *wanted = regex_of(arena, pattern);
	struct slice *slice = slice_new(arena, trace, NULL);
	const char *place = NULL;

	for (size_t i = 0; i < trace->scripts.count; i++) {
		const struct script *script = trace->scripts.items[i];

		FOR_EACH(const struct call, call, script->listfile) {
			if (!call_matches(arena, call, wanted))
				continue;
			place = text_or(place, script_place(arena, trace, script, call->line));
			slice_add_call(slice, script, call);
		}
	}
	FOR_EACH(const struct event, event, *trace)
		if (event_call(event) && call_matches(arena, event_call(event), wanted))
			slice_add_event(slice, event, 0);

	struct origin origin = finish_origin(arena, trace, slice, NULL);

	origin.place = place;
	return origin;
}

struct origin origin_of_failure(struct arena *arena, const struct trace *trace, const char *log)
{
	const char *place = regex_find(arena, "(?m)^CMake Error at (.*:\\d+) \\(", log);
	const char *colon = place ? strrchr(place, ':') : NULL;

	if (!colon)
		return (struct origin){ 0 };

	const char *file = arena_copy(arena, place, (size_t)(colon - place));
	long line = strtol(colon + 1, NULL, 10);

	for (size_t at = trace->count; at-- > 0;) {
		const struct event *event = &trace->items[at];

		if (event->line == line &&
		    text_equal(path_within(event->script->path, text_or(trace->store->source, "")),
			       file))
			return origin_of_event(arena, trace, event);
	}
	return (struct origin){ 0 };
}

bool scripts_mention(struct arena *arena, const struct trace *trace, const char *pattern)
{
	const struct regex *wanted = regex_of(arena, pattern);

	for (size_t i = 0; i < trace->scripts.count; i++)
		FOR_EACH(const struct call, call, trace->scripts.items[i]->listfile)
			if (call_matches(arena, call, wanted))
				return true;
	return false;
}
