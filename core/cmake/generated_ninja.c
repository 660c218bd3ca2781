/*
 * Reads the subset of Ninja's language that CMake writes. The files are streamed: they can be huge.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/buffer.h"
#include "core/base/path.h"
#include "core/cmake/collector.h"

/* CMake's own includes go three deep. */
enum { DEEPEST_INCLUDE = 4 };

/* A build statement, with the variables of it that matter here. */
struct statement {
	const char *rule; /* NULL outside a statement */
	const char *output, *input;
	struct buffer flags, object_folder, libraries, command;
};

struct reader {
	struct collector *collector;
	struct arena *arena;
	const char *folder;
	/* The names of the rules. `launches` has the start of each rule's command. */
	struct index rules;
	struct strings launches, scripts;
	struct statement statement;
	struct buffer word;
};

/* Adds the text up to one of `stops` without its escapes and variables, and returns the rest. */
static const char *unescape(struct buffer *out, const char *text, const char *stops)
{
	for (;;) {
		size_t plain = strcspn(text, stops);

		buffer_add(out, text, plain);
		text += plain;
		if (*text != '$' || !text[1])
			return text;
		if (text[1] == '{') {
			text += strcspn(text, "}");
			text += *text == '}';
		} else {
			buffer_putc(out, text[1]);
			text += 2;
		}
	}
}

/* The paths up to a colon or the end of the line, less the | and || between them. */
static struct strings read_paths(struct reader *reader, const char **text)
{
	struct strings paths = { 0 };

	while (!strchr(":\n", *(*text += strspn(*text, " |\r")))) {
		const char *start = *text;

		buffer_clear(&reader->word);
		*text = unescape(&reader->word, start, "$ :\r\n");
		*text += *text == start;
		PUSH(reader->arena, &paths,
		     arena_copy(reader->arena, reader->word.bytes, reader->word.size));
	}
	return paths;
}

static void begin_statement(struct reader *reader, const char *text)
{
	struct statement *statement = &reader->statement;
	struct strings outputs = read_paths(reader, &text);

	text += *text == ':';

	struct strings inputs = read_paths(reader, &text); /* the rule comes first */

	if (!outputs.count || !inputs.count)
		return;
	statement->rule = inputs.items[0];
	statement->output = outputs.items[0];
	statement->input = inputs.count > 1 ? inputs.items[1] : "";
	for (size_t i = 1; i < outputs.count; i++)
		collector_add_dependency(reader->collector, outputs.items[i], statement->output);
	for (size_t i = 1; i < inputs.count; i++) {
		collector_add_dependency(reader->collector, statement->output, inputs.items[i]);
		if (text_equal(statement->rule, "RERUN_CMAKE"))
			PUSH(reader->arena, &reader->scripts, inputs.items[i]);
	}
	if (inputs.count == 1)
		collector_add_dependency(reader->collector, statement->output, statement->output);
}

static void add_compile(struct reader *reader, const char *language_end)
{
	const struct statement *statement = &reader->statement;
	size_t rule = index_last(&reader->rules, statement->rule);

	collector_add_compile(
		reader->collector,
		&(struct compile_command){
			.node = statement->output,
			.object = statement->output,
			.source = statement->input,
			.language = arena_copy(reader->arena, statement->rule,
					       (size_t)(language_end - statement->rule)),
			.launch = rule < reader->launches.count ? reader->launches.items[rule] : "",
			.flags = buffer_text(&statement->flags) });
}

/* Rules have names such as CXX_COMPILER__target and CXX_EXECUTABLE_LINKER__target. */
static void end_statement(struct reader *reader)
{
	struct statement *statement = &reader->statement;
	const char *rule = text_or(statement->rule, ""), *compiler = strstr(rule, "_COMPILER_");

	if (compiler)
		add_compile(reader, compiler);
	else if (strstr(rule, "_LINKER_"))
		collector_add_link(reader->collector, statement->output,
				   buffer_text(&statement->object_folder),
				   buffer_text(&statement->libraries));
	else if (text_equal(rule, "CUSTOM_COMMAND"))
		collector_add_custom(reader->collector, statement->output,
				     buffer_text(&statement->command));
	statement->rule = NULL;
	buffer_clear(&statement->flags);
	buffer_clear(&statement->object_folder);
	buffer_clear(&statement->libraries);
	buffer_clear(&statement->command);
}

static void read_variable(struct reader *reader, const char *line)
{
	struct statement *statement = &reader->statement;
	const struct {
		const char *opening;
		struct buffer *value;
	} variables[] = { { "  DEFINES = ", &statement->flags },
			  { "  FLAGS =", &statement->flags },
			  { "  OBJECT_DIR = ", &statement->object_folder },
			  { "  LINK_LIBRARIES = ", &statement->libraries },
			  { "  COMMAND = ", &statement->command } };

	for (size_t i = 0; i < COUNT_OF(variables); i++)
		if (text_starts(line, variables[i].opening))
			unescape(variables[i].value, text_after(line, variables[i].opening),
				 "$\r\n");
}

/*
 * Keeps the launcher and the compiler: the words before $DEFINES, or else before the first
 * variable, such as a response file.
 */
static void read_rule_command(struct reader *reader, const char *command)
{
	const char *end = text_or(strstr(command, " $DEFINES"), strstr(command, " $"));
	struct buffer launch = { .arena = reader->arena };

	if (!end || !reader->launches.count)
		return;
	unescape(&launch, arena_copy(reader->arena, command, (size_t)(end - command)), "$");
	*LAST(reader->launches) = buffer_text(&launch);
}

static void read_file(struct reader *reader, const char *name, int depth);

static void read_declaration(struct reader *reader, const char *line, int depth)
{
	const char *rest = line + strcspn(line, " ");

	end_statement(reader);
	if (text_starts(line, "build ")) {
		begin_statement(reader, rest);
	} else if (text_starts(line, "rule ")) {
		index_add(reader->arena, &reader->rules, text_trim(reader->arena, rest));
		PUSH(reader->arena, &reader->launches, "");
	} else if (text_starts(line, "include ") && depth < DEEPEST_INCLUDE) {
		struct strings names = read_paths(reader, &rest);

		FOR_EACH_STRING(name, names)
			read_file(reader, name, depth + 1);
	}
}

static void read_file(struct reader *reader, const char *name, int depth)
{
	const char *path = path_join(reader->arena, reader->folder, name);
	FILE *stream = path_is_regular(path) ? fopen(path, "re") : NULL;
	char *line = NULL;
	size_t capacity = 0;

	if (!stream)
		return;
	while (getline(&line, &capacity, stream) >= 0) {
		if (*line != ' ')
			read_declaration(reader, line, depth);
		else if (reader->statement.rule)
			read_variable(reader, line);
		else if (text_starts(line, "  command = "))
			read_rule_command(reader, text_after(line, "  command = "));
	}
	end_statement(reader);
	free(line);
	fclose(stream);
}

struct strings read_ninja(struct collector *collector, const char *folder, const char *name)
{
	struct buffer empty = { .arena = collector_arena(collector) };
	struct reader reader = { collector, empty.arena, folder, .word = empty,
				 .statement = { .flags = empty,
						.object_folder = empty,
						.libraries = empty,
						.command = empty } };

	read_file(&reader, name, 0);
	return reader.scripts;
}
