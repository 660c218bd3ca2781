#include "core/bazel/block.h"

#include <string.h>

#include "core/base/buffer.h"
#include "core/base/encoding.h"
#include "core/base/utf8.h"
#include "core/model/flag.h"

#define BEGIN "# >>> ptconf"
#define END "# <<< ptconf"

static bool is_marker(const struct rc_line *line, const char *marker)
{
	return (!line->words.count || text_equal(line->words.items[0], UTF8_BOM)) &&
	       text_equal(line->comment, marker);
}

struct block block_find(const struct rc_file *file)
{
	struct block block = { 0 };

	if (!file)
		return block;
	FOR_EACH(const struct rc_line, line, *file) {
		bool begins = is_marker(line, BEGIN), ends = is_marker(line, END);

		if ((begins && block.begin) || (ends && (!block.begin || block.end)))
			return (struct block){ .bad_marker = line };
		block.begin = begins ? line : block.begin;
		block.end = ends ? line : block.end;
	}
	return block.begin && !block.end ? (struct block){ .bad_marker = block.begin } : block;
}

bool block_contains(struct block block, const struct rc_line *line)
{
	return line && block.begin && line->file == block.begin->file && line > block.begin &&
	       line < block.end;
}

const char *line_config(const struct rc_line *line)
{
	const char *colon = line->words.count ? strchr(line->words.items[0], ':') : NULL;

	return colon ? colon + 1 : NULL;
}

const char *line_copy(const struct rc_line *line)
{
	return line_config(line) && text_ends(line_config(line), COPY_SUFFIX) ? line_config(line)
									      : NULL;
}

/* Builds a file line by line, with the line ending of the file that it replaces. */
struct writer {
	struct buffer text;
	const char *newline;
};

static struct writer writer_for(struct arena *arena, const struct rc_file *file)
{
	return (struct writer){ { .arena = arena }, image_newline(&file->image) };
}

/*
 * Makes sure that the next text starts a new line. The text so far may lack its last line break, or
 * end in a backslash that would join the next line to it.
 */
static void end_line(struct writer *out)
{
	const char *text = buffer_text(&out->text);
	const char *tail = text + (out->text.size > 3 ? out->text.size - 3 : 0);

	if (text_ends(tail, "\\") || text_ends(tail, "\\\r"))
		buffer_putc(&out->text, ' ');
	if (*tail &&
	    (!text_ends(tail, "\n") || text_ends(tail, "\\\n") || text_equal(tail, "\\\r\n")))
		buffer_puts(&out->text, out->newline);
}

static void put_line(struct writer *out, const char *text)
{
	end_line(out);
	buffer_printf(&out->text, "%s%s", text, out->newline);
}

static void put_bytes(struct writer *out, const char *before, const struct rc_line *line)
{
	end_line(out);
	buffer_puts(&out->text, before);
	buffer_add(&out->text, line->file->image.bytes + line->start, line->end - line->start);
}

struct image rc_append(struct arena *arena, const struct rc_file *file, const char *line)
{
	struct writer out = writer_for(arena, file);

	buffer_puts(&out.text, text_or(file->image.bytes, ""));
	put_line(&out, line);
	return image_of_text(file->image.path, buffer_text(&out.text));
}

static const char *position_key(struct arena *arena, struct position position)
{
	return arena_printf(arena, "%p %zu", (const void *)position.line, position.index);
}

static void edit_word(struct arena *arena, struct rc_edits *edits, struct position position,
		      const char *word)
{
	PUSH(arena, edits, word);
	index_add(arena, &edits->positions, position_key(arena, position));
}

void edits_replace(struct arena *arena, struct rc_edits *edits, const struct mention *mention,
		   const char *word)
{
	edit_word(arena, edits, mention->position, word);
	if (mention->value_position.line)
		edit_word(arena, edits, mention->value_position, NULL);
}

/* The index of the edit for this word, or NO_POSITION. */
static size_t edit_at(struct arena *arena, const struct rc_edits *edits, struct position position)
{
	return edits->count ? index_last(&edits->positions, position_key(arena, position))
			    : NO_POSITION;
}

static bool is_edited(struct arena *arena, const struct rc_edits *edits, const struct rc_line *line)
{
	for (size_t i = 0; i < line->words.count; i++)
		if (edit_at(arena, edits, (struct position){ line, i }) != NO_POSITION)
			return true;
	return false;
}

/* The line's words after the edits; NULL if only its command is left. */
static const char *edited_words(struct arena *arena, const struct rc_edits *edits,
				const struct rc_line *line, const char *command_suffix)
{
	struct strings words = { 0 };

	for (size_t i = 0; i < line->words.count; i++) {
		size_t edit = edit_at(arena, edits, (struct position){ line, i });
		const char *word = edit == NO_POSITION ? line->words.items[i] : edits->items[edit];

		if (word)
			PUSH(arena, &words,
			     rc_quote(arena,
				      i ? word
					: arena_printf(arena, "%s%s", word, command_suffix)));
	}
	return words.count > 1 ? strings_join(arena, words, " ") : NULL;
}

static void put_if_any(struct writer *out, const char *text)
{
	if (text)
		put_line(out, text);
}

/*
 * Writes a line from outside the block. If the line is edited, the user's original is kept above it
 * as a comment.
 */
static void put_outside(struct writer *out, const struct rc_edits *edits,
			const struct rc_line *line)
{
	bool is_replaced = is_edited(out->text.arena, edits, line);

	put_bytes(out, is_replaced ? "# " : "", line);
	if (is_replaced)
		put_if_any(out, edited_words(out->text.arena, edits, line, ""));
}

static bool names_a_config(const struct rc_line *line)
{
	return line->words.count > 1 && text_equal(line->words.items[0], "build") &&
	       text_starts(*LAST(line->words), CONFIG_PREFIX);
}

/* Writes a line of the block. A comment that the user typed there stays when its flag goes. */
static void put_inside(struct writer *out, const struct rc_edits *edits, const struct rc_line *line)
{
	struct arena *arena = out->text.arena;

	if (!is_edited(arena, edits, line)) {
		put_bytes(out, "", line);
		return;
	}

	const char *words = edited_words(arena, edits, line, "");

	put_if_any(out, words && line->comment ? arena_printf(arena, "%s %s", words, line->comment)
					       : text_or(words, line->comment));
}

static void put_words(struct writer *out, struct strings lines)
{
	FOR_EACH_STRING(words, lines)
		put_line(out, arena_printf(out->text.arena, "build %s", words));
}

struct copy_line {
	const char *copy;
	size_t order;
	const struct rc_line *line;
	bool is_new; /* if so, `line` is still the original config's line */
};

static int by_copy_and_order(const void *a, const void *b)
{
	const struct copy_line *left = a, *right = b;
	int order = strcmp(left->copy, right->copy);

	return order ? order : left->order < right->order ? -1 : 1;
}

/* Copies are sorted by name, so that making the same copy again does not change the file. */
static void put_copies(struct writer *out, struct block block, const struct rc_edits *edits)
{
	struct arena *arena = out->text.arena;
	struct {
		ARRAY_OF(struct copy_line);
	} lines = { 0 };

	for (const struct rc_line *line = block.begin; line && line < block.end; line++)
		if (line_copy(line) && !index_has(&edits->dropped_copies, line_copy(line)))
			PUSH(arena, &lines,
			     (struct copy_line){ line_copy(line), lines.count, line, false });
	FOR_EACH(const struct rc_line *const, line, edits->copies)
		PUSH(arena, &lines,
		     (struct copy_line){ copy_of(arena, line_config(*line)), lines.count, *line,
					 true });
	SORT(&lines, by_copy_and_order);
	FOR_EACH(const struct copy_line, each, lines) {
		if (each->is_new)
			put_if_any(out, edited_words(arena, edits, each->line, COPY_SUFFIX));
		else
			put_inside(out, edits, each->line);
	}
}

/* Configs come first, so that the flags after them win. Copies are defined last. */
static void put_block_body(struct writer *out, struct block block, const struct rc_edits *edits)
{
	const struct rc_line *line = block.begin ? block.begin + 1 : NULL;

	for (; line && line < block.end && names_a_config(line); line++)
		put_inside(out, edits, line);
	put_words(out, edits->configs);
	for (; line && line < block.end; line++)
		if (!line_copy(line))
			put_inside(out, edits, line);
	put_words(out, edits->flags);
	put_copies(out, block, edits);
}

struct image block_edit(struct arena *arena, const struct rc_file *file,
			const struct rc_edits *edits)
{
	struct block block = block_find(file);
	struct writer out = writer_for(arena, file), body = out;

	FOR_EACH(const struct rc_line, line, *file)
		if (!block.begin || line < block.begin || line > block.end)
			put_outside(&out, edits, line);
	put_block_body(&body, block, edits);
	if (body.text.size) {
		put_line(&out, BEGIN);
		buffer_puts(&out.text, buffer_text(&body.text));
		put_line(&out, END);
	}
	return image_of_text(file->image.path, buffer_text(&out.text));
}
