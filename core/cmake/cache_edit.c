/* Edits CMakeCache.txt in place, and keeps every other byte. */
#include <string.h>

#include "core/base/buffer.h"
#include "core/base/encoding.h"
#include "core/cmake/cache.h"

static bool name_needs_quotes(const char *name)
{
	return strpbrk(name, ":=") || text_starts(name, "//") || strchr("# \t\"", *name);
}

bool cache_can_hold(const struct change *change, struct error *error)
{
	if (!change->value)
		return true;
	if (!*change->name || strpbrk(change->name, "\r\n") ||
	    (name_needs_quotes(change->name) && strchr(change->name, '"')))
		return fail(error, "a CMake cache cannot hold the name '%s'", change->name);
	if (strlen(change->name) + strlen(change->value) >
	    LINE_LIMIT - sizeof("\"\":UNINITIALIZED=''"))
		return fail(error, "the value of %.60s is longer than the limit of %d MiB",
			    change->name, LINE_LIMIT_MIB);
	if (strchr(change->value, '\n'))
		return fail(error,
			    "the value of %s has a line break, which a CMake cache cannot hold",
			    change->name);
	return true;
}

/* CMake strips trailing blanks and then one pair of single quotes. */
static void put_value(struct buffer *out, const char *value)
{
	size_t length = strlen(value);
	bool quoted = length && (strchr(" \t\r", value[length - 1]) ||
				 (length >= 2 && *value == '\'' && value[length - 1] == '\''));

	buffer_printf(out, quoted ? "'%s'" : "%s", value);
}

/* A CR that ends the file is half of a line break; a second one would make it part of the value. */
static void end_line(struct buffer *out, const char *newline)
{
	if (out->size && out->bytes[out->size - 1] != '\n')
		buffer_puts(out, out->bytes[out->size - 1] == '\r' ? "\n" : newline);
}

static void put_new_entry(struct buffer *out, const struct change *change, const char *newline)
{
	enum option_type type = change->type == TYPE_NONE ? TYPE_UNINITIALIZED : change->type;

	end_line(out, newline);
	buffer_printf(out, "//Added with ptconf.%s", newline);
	buffer_printf(out, name_needs_quotes(change->name) ? "\"%s\"" : "%s", change->name);
	buffer_printf(out, ":%s=", type_name(type));
	put_value(out, change->value);
	buffer_puts(out, newline);
}

struct editor {
	const struct cache *cache;
	struct buffer out;
	size_t copied; /* how much of the old file has been dealt with */
};

/* Copies the old file up to start and passes over it up to end. */
static void skip(struct editor *editor, size_t start, size_t end)
{
	if (start > editor->copied)
		buffer_add(&editor->out, editor->cache->file.bytes + editor->copied,
			   start - editor->copied);
	editor->copied = end;
}

static void edit_record(struct editor *editor, const struct cache_record *record,
			const struct change *change)
{
	const struct option *option = options_find(&editor->cache->options, record->name);

	if (!change->value) {
		skip(editor, record->start, record->end);
	} else if (option && option->line == record->line) {
		bool retyped = change->type != TYPE_NONE && change->type != option->type;

		skip(editor, retyped ? record->name_end : record->value_start, record->value_end);
		if (retyped)
			buffer_printf(&editor->out, ":%s=", type_name(change->type));
		put_value(&editor->out, change->value);
	}
}

/*
 * If an edit leaves the file starting with bytes that look like a byte order mark, prepends a
 * newline.
 */
static struct image without_false_bom(struct arena *arena, struct image file)
{
	struct buffer out = { .arena = arena };

	if (image_decoded(arena, &file).bytes == file.bytes)
		return file;
	buffer_putc(&out, '\n');
	buffer_add(&out, file.bytes, file.size);
	return (struct image){ file.path, buffer_text(&out), out.size };
}

struct image cache_edit(struct arena *arena, const struct cache *cache, struct changes changes)
{
	struct changes sorted = changes_sorted(arena, changes);
	struct editor editor = { .cache = cache, .out = { .arena = arena } };
	const char *newline = image_newline(&cache->file);

	if (!sorted.count)
		return without_false_bom(arena, cache->file);
	FOR_EACH(const struct cache_record, record, cache->records) {
		const struct change *change = changes_find(&sorted, SCOPE_OPTION, record->name);

		if (change)
			edit_record(&editor, record, change);
	}
	skip(&editor, cache->file.size, cache->file.size);
	FOR_EACH(const struct change, change, sorted)
		if (change->value && !options_find(&cache->options, change->name))
			put_new_entry(&editor.out, change, newline);
	return without_false_bom(arena, (struct image){ cache->file.path, buffer_text(&editor.out),
							editor.out.size });
}
