#include "core/trace/trace.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/path.h"
#include "core/base/version.h"
#include "core/data/json.h"

#define FIRST_WITH_JSON_TRACE "3.17"

#define INCLUDE_BEFORE "CMAKE_PROJECT_INCLUDE_BEFORE"
#define QUIETING_SCRIPT "trace.cmake"

/*
 * Tracing turns on the policy warnings that are off by default, and -Werror=dev makes them errors.
 * This script keeps them off, and removes the cache entry that included it.
 */
static const char quieting_script[] =
	"unset(" INCLUDE_BEFORE " CACHE)\n"
	"foreach(_ptconf_policy 025 047 056 060 065 066 067 082 089 102 112 116 126 128 129 133\n"
	"                       156 159 172 179 181 199 200 206)\n"
	"  if(NOT DEFINED CMAKE_POLICY_WARNING_CMP0${_ptconf_policy})\n"
	"    set(CMAKE_POLICY_WARNING_CMP0${_ptconf_policy} OFF)\n"
	"  endif()\n"
	"endforeach()\n";

static const char *quieting_path(struct arena *arena, const char *trace)
{
	return path_join(arena, path_parent(arena, trace), QUIETING_SCRIPT);
}

/* An unchanged script is not rewritten, because the generated files depend on its time. */
void trace_prepare(struct arena *arena, const char *path)
{
	struct image script = image_of_text(quieting_path(arena, path), quieting_script);

	unlink(path);
	if (!text_equal(file_text(arena, script.path), quieting_script))
		file_write_unsynced(&script, &(struct error){ 0 });
}

const char *trace_request(struct arena *arena, const struct config *config, const char *version,
			  const char *path, struct command *command)
{
	if (!version)
		return "CMake's version is unknown, so no trace was asked for";
	if (version_compare(version, FIRST_WITH_JSON_TRACE) < 0)
		return arena_printf(arena, "CMake %s is too old for a trace, which needs %s",
				    version, FIRST_WITH_JSON_TRACE);
	FOR_EACH_STRING(word, command->argv)
		if (text_starts(word, "--trace"))
			return "the command line asks for a trace of its own";

	const char *included = config_option(config, INCLUDE_BEFORE);
	struct strings argv = { 0 };

	for (size_t i = 0; i < command->argv.count; i++) {
		PUSH(arena, &argv, command->argv.items[i]);
		if (i > 0)
			continue;
		PUSH(arena, &argv, "--trace-format=json-v1");
		PUSH(arena, &argv, "--trace-expand");
		PUSH(arena, &argv, arena_printf(arena, "--trace-redirect=%s", path));
		if (!included || text_ends(included, "/" QUIETING_SCRIPT))
			PUSH(arena, &argv,
			     arena_printf(arena, "-D" INCLUDE_BEFORE "=%s",
					  quieting_path(arena, path)));
	}
	command->argv = argv;
	return NULL;
}

struct reader {
	struct arena *arena;
	struct trace *trace;
	struct index paths; /* the paths of `trace->scripts` */
	const char *modules;
	/* The depth of the try_compile whose test project is being skipped, or 0. */
	int try_compile_depth;
	/* The first event of each open folder. Only for a trace that has no global_frame. */
	struct {
		ARRAY_OF(struct event);
	} folders;
};

static const struct script *script_named(struct reader *reader, const char *path)
{
	if (!index_has(&reader->paths, path)) {
		struct script *script = ARENA_NEW(reader->arena, struct script);

		script->path = arena_strdup(reader->arena, path);
		script->is_cmake_internal = text_starts(path, reader->modules) ||
					    strstr(path, "/CMakeFiles/") ||
					    text_ends(path, "/" QUIETING_SCRIPT);
		if (!script->is_cmake_internal)
			script->listfile = listfile_read(reader->arena, path);
		index_add(reader->arena, &reader->paths, script->path);
		PUSH(reader->arena, &reader->trace->scripts, script);
	}
	return reader->trace->scripts.items[index_last(&reader->paths, path)];
}

/* Before CMake 3.24 the count of frames starts again in each folder. */
static int depth_across_folders(struct reader *reader, const struct event *event)
{
	size_t open = reader->folders.count;

	if (event->depth == 1) {
		while (open && reader->folders.items[open - 1].script != event->script)
			open--;
		if (open)
			reader->folders.count = open;
		else
			PUSH(reader->arena, &reader->folders,
			     (struct event){ .script = event->script,
					     .depth = reader->trace->count
							      ? LAST(*reader->trace)->depth
							      : 0 });
	}
	return event->depth + (reader->folders.count ? LAST(reader->folders)->depth : 0);
}

static int number_at(const json_t *object, const char *key)
{
	return (int)json_integer_value(json_object_get(object, key));
}

static void add_event(struct reader *reader, const json_t *object)
{
	const json_t *arguments = json_object_get(object, "args");
	struct event event = { .line = number_at(object, "line"),
			       .depth = number_at(object, "global_frame") };

	if (!json_text_at(object, "cmd") || !json_text_at(object, "file") ||
	    (reader->try_compile_depth && event.depth > reader->try_compile_depth))
		return;
	event.command = text_lower(reader->arena, json_text_at(object, "cmd"));
	event.script = script_named(reader, json_text_at(object, "file"));
	reader->try_compile_depth =
		text_is_one_of(event.command, "try_compile try_run") ? event.depth : 0;
	if (!event.depth) {
		event.depth = number_at(object, "frame");
		event.depth = depth_across_folders(reader, &event);
	}
	RESERVE(reader->arena, &event.arguments, json_array_size(arguments));
	for (size_t i = 0; i < json_array_size(arguments); i++)
		PUSH(reader->arena, &event.arguments,
		     arena_strdup(reader->arena,
				  text_or(json_string_value(json_array_get(arguments, i)), "")));
	PUSH(reader->arena, reader->trace, event);
}

static bool is_folder(const struct event *event)
{
	return text_equal(event->command, "add_subdirectory");
}

static void link_events(struct arena *arena, struct trace *trace)
{
	struct index functions = { 0 };

	FOR_EACH(struct event, event, *trace) {
		const struct event *caller = event > trace->items ? event - 1 : NULL;

		for (; caller && caller->depth >= event->depth; caller = caller->caller)
			event->sibling = caller;
		event->caller = caller;
		event->last = event;
		if (caller)
			event->scope = is_folder(caller) || index_has(&functions, caller->command)
					       ? caller
					       : caller->scope;
		if (text_equal(event->command, "function") && event->arguments.count)
			index_add(arena, &functions, text_lower(arena, event->arguments.items[0]));
		index_add(arena, &trace->outputs, command_output(event->command, event->arguments));
	}
	for (size_t at = trace->count; at-- > 0;) {
		const struct event *event = &trace->items[at];

		if (event->caller && event->caller->last < event->last)
			trace->items[event->caller - trace->items].last = event->last;
	}
}

/* Each line is one object. */
static void read_events(struct reader *reader, FILE *stream)
{
	char *line = NULL;
	size_t capacity = 0;

	for (ssize_t length; (length = getline(&line, &capacity, stream)) > 0;) {
		json_t *object = json_loadb(line, (size_t)length, JSON_ALLOW_NUL, NULL);

		add_event(reader, object);
		json_decref(object);
	}
	free(line);
}

const char *trace_read(struct arena *arena, const char *path, const struct store *store,
		       struct trace *trace)
{
	const struct option *root = options_find(&store->options, "CMAKE_ROOT");
	struct reader reader = { arena, trace,
				 .modules =
					 path_join(arena, root ? root->value : "/-", "Modules/") };
	struct stat status;

	*trace = (struct trace){ .store = store };
	if (stat(path, &status) == 0 && status.st_size > (off_t)TRACE_LIMIT_MIB << 20)
		return arena_printf(arena, "CMake's trace is larger than %d MiB", TRACE_LIMIT_MIB);

	FILE *stream = path_is_regular(path) ? fopen(path, "re") : NULL;

	if (stream) {
		read_events(&reader, stream);
		fclose(stream);
	}
	link_events(arena, trace);
	return trace->count ? NULL : "CMake wrote no trace";
}

struct moment moment_of(const struct event *event)
{
	return (struct moment){ event, event->scope };
}

struct moment moment_at_folder_end(const struct trace *trace, const struct event *event)
{
	const struct event *folder = event ? event->scope : NULL;

	while (folder && !is_folder(folder))
		folder = folder->scope;
	return (struct moment){ folder ? folder->last + 1 : trace->items + trace->count, folder };
}

static bool has_keyword(const struct event *event, const char *keyword)
{
	return text_is_one_of(event->command, "set unset") &&
	       strings_has(event->arguments, keyword);
}

bool event_declares(const struct event *event)
{
	return text_equal(event->command, "option") ||
	       (text_equal(event->command, "set") && has_keyword(event, "CACHE"));
}

static bool is_seen_from(const struct event *writer, const struct event *scope)
{
	const struct event *own = writer->scope;

	if (event_declares(writer))
		return has_keyword(writer, "FORCE") || has_keyword(writer, "INTERNAL");
	if (own && has_keyword(writer, "PARENT_SCOPE"))
		own = own->scope;
	return !own || (scope && own <= scope && scope <= own->last);
}

const struct event *trace_writer(const struct trace *trace, const char *name, struct moment moment)
{
	FOR_EACH_POSITION(at, &trace->outputs, name)
		if (&trace->items[at] < moment.before &&
		    is_seen_from(&trace->items[at], moment.scope))
			return &trace->items[at];
	return NULL;
}

const char *event_value(struct arena *arena, const struct event *event)
{
	struct strings items = { 0 };

	for (size_t i = 1; i < event->arguments.count; i++) {
		if (text_is_one_of(event->arguments.items[i], "CACHE PARENT_SCOPE"))
			break;
		PUSH(arena, &items, event->arguments.items[i]);
	}
	return strings_join(arena, items, ";");
}

const struct call *event_call(const struct event *event)
{
	const struct call *call = listfile_call_at(&event->script->listfile, event->line);

	return call && text_equal(call->command, event->command) ? call : NULL;
}

const char *script_place(struct arena *arena, const struct trace *trace,
			 const struct script *script, int line)
{
	return line_place(arena, script->path, line, text_or(trace->store->source, ""));
}

const char *event_place(struct arena *arena, const struct trace *trace, const struct event *event)
{
	while (event->script->is_cmake_internal && event->caller)
		event = event->caller;
	return script_place(arena, trace, event->script, event->line);
}
