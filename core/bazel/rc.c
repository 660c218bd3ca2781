#include "core/bazel/rc.h"

#include <string.h>

#include "core/base/buffer.h"
#include "core/model/flag.h"

#define SEPARATORS " \t\r"
#define TRIMMED " \t\r\n\f\v"

/* A line's text without its backslash-newline pairs. `last_joint` is where the last pair was. */
struct joined {
	char *text;
	size_t last_joint;
	int breaks;
};

static size_t joint_length(const char *at)
{
	return text_starts(at, "\\\n") ? 2 : text_starts(at, "\\\r\n") ? 3 : 0;
}

/* Bazel joins lines first, so quotes, comments and a second backslash do not prevent it. */
static struct joined join(struct arena *arena, const char *bytes, struct rc_line *line)
{
	struct joined joined = { .breaks = 1 };
	size_t end = line->start, length = 0;

	while (bytes[end] && bytes[end] != '\n')
		end += bytes[end] == '\\' && joint_length(bytes + end) ? joint_length(bytes + end)
								       : 1;
	joined.text = arena_alloc(arena, end - line->start + 1);
	for (size_t at = line->start; at < end;) {
		size_t joint = bytes[at] == '\\' ? joint_length(bytes + at) : 0;

		if (joint) {
			joined.last_joint = length;
			joined.breaks++;
			at += joint;
		} else {
			joined.text[length++] = bytes[at++];
		}
	}
	while (length && strchr(TRIMMED, joined.text[length - 1]))
		joined.text[--length] = '\0';
	line->end = end + (bytes[end] == '\n');
	return joined;
}

/* Unlike in a shell, a backslash also escapes in single quotes, and a # ends a word. */
static const char *read_word(struct buffer *word, const char *at)
{
	char quote = '\0';

	for (; *at && (quote || (!strchr(SEPARATORS, *at) && *at != '#')); at++) {
		if (*at == quote)
			quote = '\0';
		else if (!quote && (*at == '"' || *at == '\''))
			quote = *at;
		else if (*at != '\\')
			buffer_putc(word, *at);
		else if (at[1])
			buffer_putc(word, *++at);
	}
	return at;
}

static void split(struct arena *arena, struct joined joined, struct rc_line *line)
{
	const char *at = joined.text + strspn(joined.text, TRIMMED);

	while (*at && *at != '#') {
		struct buffer word = { .arena = arena };

		at = read_word(&word, at);
		line->comment_in_word = *at == '#';
		at += strspn(at, SEPARATORS);
		if (word.size)
			PUSH(arena, &line->words, buffer_text(&word));
	}
	if (*at != '#')
		return;
	line->comment = at;
	if (joined.text + joined.last_joint > at)
		line->joined_to_comment = joined.text + joined.last_joint;
}

const struct rc_file *rc_parse(struct arena *arena, const struct image *image)
{
	struct rc_file *file = ARENA_NEW(arena, struct rc_file);
	struct rc_line line = { .file = file, .number = 1 };

	file->image = *image;
	while (image->bytes && image->bytes[line.start]) {
		struct joined joined = join(arena, image->bytes, &line);

		split(arena, joined, &line);
		PUSH(arena, file, line);
		line = (struct rc_line){ file, line.number + joined.breaks, line.end };
	}
	return file;
}

bool rc_is_text(const struct image *image, struct error *error)
{
	int line = 1;

	if (!image->bytes || strlen(image->bytes) == image->size)
		return true;
	for (const char *at = image->bytes; *at; at++)
		line += *at == '\n';
	error_set(error, image->path, line, "holds a NUL byte, so it cannot be an rc file");
	return fail_hinting(error, "if it is UTF-16, which Bazel cannot read, save it as UTF-8");
}

const char *rc_quote(struct arena *arena, const char *word)
{
	if (!word[strcspn(word, TRIMMED "#\"'\\")])
		return word;
	return arena_printf(
		arena, "\"%s\"",
		text_replace(arena, text_replace(arena, word, "\\", "\\\\"), "\"", "\\\""));
}

const char *rc_flag(struct arena *arena, const struct change *change)
{
	const char *name = change->name, *operand = flag_operand(name);

	if (!operand)
		return rc_quote(arena, flag_word(arena, name, change->type, change->value));
	return arena_printf(
		arena, "%s %s",
		rc_quote(arena, arena_copy(arena, name, (size_t)(operand - name) - 1)),
		rc_quote(arena, arena_printf(arena, "%s=%s", flag_base(arena, name), operand)));
}
