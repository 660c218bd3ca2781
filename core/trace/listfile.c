#include "core/trace/listfile.h"

#include <string.h>

#include "core/base/encoding.h"

/* The end of [[...]] or [=[...]=], or NULL if the text does not open one. */
static const char *skip_bracket(const char *text)
{
	size_t level = *text == '[' ? strspn(text + 1, "=") : 0;

	if (*text != '[' || text[level + 1] != '[')
		return NULL;
	for (const char *at = text; (at = strchr(at + 1, ']'));)
		if (strspn(at + 1, "=") == level && at[level + 1] == ']')
			return at + level + 2;
	return text + strlen(text);
}

static const char *skip_blanks_and_comments(const char *text)
{
	while (*(text += strspn(text, BLANKS)) == '#')
		text = text_or(skip_bracket(text + 1), text + strcspn(text, "\n"));
	return text;
}

static const char *skip_until(const char *text, const char *stops)
{
	while (*text && !strchr(stops, *text))
		text += *text == '\\' && text[1] ? 2 : 1;
	return text;
}

static const char *read_argument(struct arena *arena, const char *text, struct call *call)
{
	bool is_quoted = *text == '"';
	const char *end = is_quoted ? skip_until(text + 1, "\"")
				    : text_or(skip_bracket(text), skip_until(text, BLANKS "()\"#"));

	PUSH(arena, &call->words, arena_copy(arena, text, (size_t)(end - text)));
	PUSH(arena, &call->arguments, *LAST(call->words) + is_quoted);
	return end + (is_quoted && *end);
}

/* From the opening parenthesis to past the closing one. */
static const char *read_arguments(struct arena *arena, const char *text, struct call *call)
{
	int depth = 1;

	for (text++; *(text = skip_blanks_and_comments(text));) {
		if (*text != '(' && *text != ')') {
			text = read_argument(arena, text, call);
			continue;
		}
		depth += *text == '(' ? 1 : -1;
		if (!depth)
			return text + 1;
		PUSH(arena, &call->words, *text++ == '(' ? "(" : ")");
	}
	return text;
}

static void link_blocks(struct listfile *listfile)
{
	const struct call *block = NULL, *body = NULL;

	FOR_EACH(struct call, call, *listfile) {
		if (block && text_is_one_of(call->command, "elseif else"))
			call->previous = block;
		if (block &&
		    text_is_one_of(call->command, "elseif else endif endforeach endwhile")) {
			listfile->items[block - listfile->items].end = call;
			block = block->block;
		}
		if (body && text_is_one_of(call->command, "endfunction endmacro")) {
			listfile->items[body - listfile->items].end = call;
			block = body->block;
			body = body->body;
		}
		call->block = block;
		call->body = body;
		if (text_is_one_of(call->command, "if elseif else foreach while"))
			block = call;
		if (text_is_one_of(call->command, "function macro")) {
			block = NULL;
			body = call;
		}
	}
}

struct listfile listfile_read(struct arena *arena, const char *path)
{
	struct listfile listfile = { 0 };
	const char *text = file_decoded_text(arena, path), *counted = text;
	int line = 1;

	while (*(text = skip_blanks_and_comments(text))) {
		size_t length = strspn(text, NAME_LETTERS);
		const char *opening = text + length + strspn(text + length, " \t");

		if (!length || *opening != '(')
			break;
		for (; counted < text; counted++)
			line += *counted == '\n';

		struct call call = { text_lower(arena, arena_copy(arena, text, length)),
				     .line = line };

		text = read_arguments(arena, opening, &call);
		PUSH(arena, &listfile, call);
	}
	link_blocks(&listfile);
	return listfile;
}

const struct call *listfile_call_at(const struct listfile *listfile, int line)
{
	size_t low = 0, high = listfile->count;

	while (low < high) {
		size_t middle = low + (high - low) / 2;

		if (listfile->items[middle].line <= line)
			low = middle + 1;
		else
			high = middle;
	}
	return low ? &listfile->items[low - 1] : NULL;
}

static const char *argument_after(struct strings arguments, const char *keyword)
{
	for (size_t i = 1; i < arguments.count; i++)
		if (text_equal(arguments.items[i - 1], keyword))
			return arguments.items[i];
	return NULL;
}

/* The index of the output argument of list() or string(), which depends on the subcommand. */
static size_t output_position(const char *command, struct strings arguments)
{
	const char *mode = arguments.items[0];

	if (text_is_one_of(mode, "LENGTH GET JOIN SUBLIST FIND POP_BACK POP_FRONT") &&
	    text_equal(command, "list"))
		return arguments.count - 1;
	if (text_equal(command, "list") || text_is_one_of(mode, "APPEND PREPEND CONCAT"))
		return 1;
	if (text_equal(mode, "REGEX"))
		return strings_has(arguments, "REPLACE") ? 4 : 3;
	return text_equal(mode, "REPLACE") ? 3 : text_equal(mode, "JOIN") ? 2 : arguments.count - 1;
}

const char *command_output(const char *command, struct strings arguments)
{
	if (!arguments.count)
		return NULL;
	if (text_is_one_of(command,
			   "set unset option foreach try_run try_compile separate_arguments "
			   "get_property get_target_property get_filename_component "
			   "get_directory_property"))
		return arguments.items[0];
	if (text_equal(command, "execute_process"))
		return text_or(argument_after(arguments, "OUTPUT_VARIABLE"),
			       argument_after(arguments, "RESULT_VARIABLE"));
	if (!text_is_one_of(command, "list string math"))
		return NULL;

	size_t at = text_equal(command, "math") ? 1 : output_position(command, arguments);

	return text_or(argument_after(arguments, "OUTPUT_VARIABLE"),
		       at < arguments.count ? arguments.items[at] : NULL);
}

bool command_is_condition(const char *command)
{
	return text_is_one_of(command, "if elseif while");
}
