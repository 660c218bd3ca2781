#include "core/bazel/block.h"

#include <string.h>

#include "core/base/buffer.h"

#define BEGIN "# >>> ptconf"
#define END "# <<< ptconf"

static bool is_marker(const struct rc_line *line, const char *marker)
{
	return !line->words.count && text_equal(line->comment, marker);
}

struct block block_find(const struct rc_file *file)
{
	struct block block = { 0 };

	if (!file)
		return block;
	FOR_EACH(const struct rc_line, line, *file) {
		bool begins = is_marker(line, BEGIN), ends = is_marker(line, END);

		if ((begins && block.begin) || (ends && (!block.begin || block.end)))
			return (struct block){ .damage = line };
		block.begin = begins ? line : block.begin;
		block.end = ends ? line : block.end;
	}
	return block.begin && !block.end ? (struct block){ .damage = block.begin } : block;
}

bool block_holds(struct block block, const struct rc_line *line)
{
	return line && block.begin && line->file == block.begin->file && line > block.begin &&
	       line < block.end;
}

/* Targets cannot be copied: one after `--` would take the flags that follow along. */
static bool can_be_copied(const struct rc_reading *reading, const struct mention *config)
{
	for (const struct mention *below = config; below < reading->items + config->end; below++)
		if (!below->option.name)
			return false;
	return true;
}

const struct mention *mention_handle(const struct rc_reading *reading,
				     const struct mention *mention)
{
	for (const struct mention *at = mention; at; at = mention_parent(reading, at)) {
		if (at != mention && !flag_config(at->option.name))
			return NULL;
		if (at->spot.line && at->spot.line->file == reading->drafts.user)
			return at == mention || can_be_copied(reading, at) ? at : NULL;
	}
	return NULL;
}

/* Text that grows by lines, in the line ending of the file that it replaces. */
struct writer {
	struct buffer text;
	const char *newline;
};

static struct writer writer_for(struct arena *arena, const struct rc_file *file)
{
	const char *end = file->count ? strchr(file->image.bytes, '\n') : NULL;

	return (struct writer){ { .arena = arena },
				end && end > file->image.bytes && end[-1] == '\r' ? "\r\n" : "\n" };
}

/* The text so far may lack its last line break, or have a backslash that would join the next. */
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

static bool is_edited(const struct rc_edits *edits, const struct rc_line *line)
{
	FOR_EACH(const struct word_edit, edit, *edits)
		if (edit->spot.line == line)
			return true;
	return false;
}

static void put_edited(struct writer *out, const struct rc_edits *edits, const struct rc_line *line)
{
	struct arena *arena = out->text.arena;
	struct strings words = { 0 };

	for (size_t i = 0; i < line->words.count; i++) {
		const char *word = line->words.items[i];

		FOR_EACH(const struct word_edit, edit, *edits)
			if (edit->spot.line == line && edit->spot.index == i)
				word = edit->word;
		if (word)
			PUSH(arena, &words, rc_quote(arena, word));
	}
	if (words.count > 1 && line->comment)
		PUSH(arena, &words, line->comment);
	if (words.count > 1)
		put_line(out, strings_join(arena, words, " "));
}

/* A line of the user's own is not lost: it stays above what is left of it, as a comment. */
static void put_outside(struct writer *out, const struct rc_edits *edits,
			const struct rc_line *line)
{
	put_bytes(out, is_edited(edits, line) ? "# " : "", line);
	if (is_edited(edits, line))
		put_edited(out, edits, line);
}

static const char *copy_defined_by(const struct rc_line *line)
{
	const char *config = line->words.count ? text_after(line->words.items[0], "build:") : NULL;

	return config && text_ends(config, COPY_SUFFIX) ? config : NULL;
}

static bool names_a_config(const struct rc_line *line)
{
	return line->words.count > 1 && text_equal(line->words.items[0], "build") &&
	       text_starts(*LAST(line->words), CONFIG_PREFIX);
}

static void put_inside(struct writer *out, const struct rc_edits *edits, const struct rc_line *line)
{
	if (is_edited(edits, line))
		put_edited(out, edits, line);
	else
		put_bytes(out, "", line);
}

static void put_words(struct writer *out, struct strings words)
{
	FOR_EACH_STRING(word, words)
		put_line(out, arena_printf(out->text.arena, "build %s",
					   rc_quote(out->text.arena, word)));
}

/* Configs come first, so that the flags after them win. Copies are defined last. */
static void put_block_body(struct writer *out, struct block block, const struct rc_edits *edits)
{
	const struct rc_line *first = block.begin ? block.begin + 1 : NULL, *line = first;

	for (; line && line < block.end && names_a_config(line); line++)
		put_inside(out, edits, line);
	put_words(out, edits->configs);
	for (; line && line < block.end; line++)
		if (!copy_defined_by(line))
			put_inside(out, edits, line);
	put_words(out, edits->flags);
	for (line = first; line && line < block.end; line++)
		if (copy_defined_by(line) && !strings_has(edits->undefined, copy_defined_by(line)))
			put_inside(out, edits, line);
	FOR_EACH_STRING(definition, edits->definitions)
		put_line(out, definition);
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
