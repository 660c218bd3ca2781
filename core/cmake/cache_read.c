/* Parses CMakeCache.txt by the same rules as CMake. */
#include <string.h>

#include "core/base/buffer.h"
#include "core/base/encoding.h"
#include "core/cmake/cache.h"

#define COMMAND_LINE_HELP "No help, variable specified on the command line."

enum { MOST_ENTRIES = 250000, NEARBY = 4 };

struct reader {
	struct arena *arena;
	const struct image *file;
	size_t start, end, next; /* the line's content, and where the next line starts */
	int line;
	struct buffer scratch; /* for one help text or one line */
};

/* A line's content stops at a NUL, and at a CR that ends it. */
static bool next_line(struct reader *reader)
{
	const struct image *file = reader->file;

	if (reader->next >= file->size)
		return false;

	const char *start = file->bytes + reader->next;
	const char *newline = memchr(start, '\n', file->size - reader->next);
	size_t length = newline ? (size_t)(newline - start) : file->size - reader->next;

	reader->start = reader->next;
	reader->next += length + (newline != NULL);
	length -= length && start[length - 1] == '\r';
	reader->end = reader->start + strnlen(start, length);
	reader->line++;
	return true;
}

static const char *decode_value(struct arena *arena, const char *raw, size_t length)
{
	size_t kept = length;

	while (kept && strchr(" \t\r", raw[kept - 1]))
		kept--;
	if (kept >= 2 && raw[0] == '\'' && raw[kept - 1] == '\'')
		return arena_copy(arena, raw + 1, kept - 2);
	return arena_copy(arena, raw, kept ? kept : length);
}

/* Where a quoted name ends, if the line has one followed by the separator. */
static size_t quoted_name_end(const char *line, char separator)
{
	const char *close = *line == '"' ? strchr(line + 1, '"') : NULL;

	return close && close[1] == separator && strchr(close, '=') ? (size_t)(close - line) + 1
								    : 0;
}

/* Tries "name":TYPE=, name:TYPE=, "name"= and name=, in CMake's order. */
static bool split_entry(struct reader *reader, struct cache_record *record)
{
	reader->scratch.size = 0;
	buffer_add(&reader->scratch, reader->file->bytes + reader->start,
		   reader->end - reader->start);

	char *line = reader->scratch.bytes;
	size_t bare = strcspn(line, ":="), quoted = quoted_name_end(line, ':');

	if (!strchr(line, '='))
		return false;
	if (!quoted && line[bare] == '=')
		quoted = quoted_name_end(line, '=');

	size_t name_end = quoted ? quoted : bare;
	size_t equals = name_end + strcspn(line + name_end, "=");

	record->name = quoted ? arena_copy(reader->arena, line + 1, quoted - 2)
			      : arena_copy(reader->arena, line, bare);
	record->type = TYPE_UNINITIALIZED;
	line[equals] = '\0';
	if (equals > name_end)
		record->type = type_from_name(line + name_end + 1);
	record->value = decode_value(reader->arena, line + equals + 1, strlen(line + equals + 1));
	record->name_end = reader->start + name_end;
	record->value_start = reader->start + equals + 1;
	record->value_end = reader->end;
	return true;
}

static void recognise_property(struct arena *arena, struct cache_record *record)
{
	static const char *const properties[] = { "ADVANCED", "MODIFIED", "STRINGS" };
	const char *dash = record->type == TYPE_INTERNAL ? strrchr(record->name, '-') : NULL;

	FOR_EACH_ROW(const char *const, property, properties) {
		if (dash && text_equal(dash + 1, *property)) {
			record->property = *property;
			record->name =
				arena_copy(arena, record->name, (size_t)(dash - record->name));
		}
	}
}

/* Gathers the help lines and stops on the line after them. False if the file ends first. */
static bool read_help(struct reader *reader, struct cache_record *record)
{
	struct buffer *help = &reader->scratch;

	help->size = 0;
	while (strncmp(reader->file->bytes + reader->start, "//", 2) == 0) {
		reader->start += 2;
		if (strncmp(reader->file->bytes + reader->start, "\\n", 2) == 0) {
			buffer_putc(help, '\n');
			reader->start += 2;
		}
		buffer_add(help, reader->file->bytes + reader->start, reader->end - reader->start);
		if (!next_line(reader))
			return false;
	}
	record->help = arena_copy(reader->arena, help->bytes, help->size);
	return true;
}

static bool fail_on_line(const struct reader *reader, const struct cache_record *record,
			 struct error *error)
{
	const char *path = reader->file->path, *line = reader->file->bytes + reader->start;
	int shown = (int)(reader->end - reader->start < 60 ? reader->end - reader->start : 60);

	if (reader->start > record->start && *record->help)
		return fail_at(error, path, reader->line,
			       "CMake cannot parse this line: NAME:TYPE=VALUE must follow // help, "
			       "not '%.*s'",
			       shown, line);
	return fail_at(error, path, reader->line,
		       "CMake cannot parse this line: expected NAME:TYPE=VALUE, not '%.*s'", shown,
		       line);
}

/* An upper bound on the number of records, since every record has an equals sign. */
static size_t count_lines_with_equals(const struct image *file)
{
	const char *at = file->bytes, *end = at + file->size;
	size_t count = 0;

	for (; count <= MOST_ENTRIES && at && (at = memchr(at, '=', (size_t)(end - at))); count++)
		at = memchr(at, '\n', (size_t)(end - at));
	return count;
}

static bool read_records(struct reader *reader, struct cache *cache, struct error *error)
{
	size_t most = count_lines_with_equals(reader->file);

	if (most > MOST_ENTRIES)
		return fail_at(error, reader->file->path, 0, "has more than %d entries",
			       MOST_ENTRIES);
	RESERVE(reader->arena, &cache->records, most);
	while (next_line(reader)) {
		struct cache_record record = { .start = reader->start };

		reader->start += strspn(reader->file->bytes + reader->start, " \t\r");
		if (reader->start >= reader->end || reader->file->bytes[reader->start] == '#')
			continue;
		if (!read_help(reader, &record))
			return fail_at(
				error, reader->file->path, reader->line,
				"the file ends after a // help line; it may have been cut short");
		if (reader->end - reader->start > LINE_LIMIT)
			return fail_at(error, reader->file->path, reader->line,
				       "a line of more than %d MiB", LINE_LIMIT_MIB);
		if (!split_entry(reader, &record))
			return fail_on_line(reader, &record, error);
		record.line = reader->line;
		record.end = reader->next;
		recognise_property(reader->arena, &record);
		PUSH(reader->arena, &cache->records, record);
	}
	return true;
}

static int by_name_then_place(const void *a, const void *b)
{
	const struct cache_record *left = *(const struct cache_record *const *)a;
	const struct cache_record *right = *(const struct cache_record *const *)b;
	int order = strcmp(left->name, right->name);

	return order ? order : left->line - right->line;
}

static struct option option_of(const struct cache *cache, const struct cache_record *record)
{
	return (struct option){
		.name = record->name,
		.value = record->value,
		.help = record->help,
		.type = record->type == TYPE_NONE ? TYPE_STRING : record->type,
		.set_by_hand = record->type == TYPE_UNINITIALIZED ||
			       text_equal(record->help, COMMAND_LINE_HELP),
		.file = cache->file.path,
		.line = record->line,
	};
}

static void apply_property(struct arena *arena, struct option *option,
			   const struct cache_record *record)
{
	if (text_equal(record->property, "STRINGS"))
		option->choices = text_split(arena, record->value, ";");
	else if (text_equal(record->property, "ADVANCED"))
		option->advanced = value_constant(record->value) == YES;
	else if (value_constant(record->value) == YES)
		option->set_by_hand = option->marked = true;
}

/* CMake writes properties in the order of their entries, so look just past the last one first. */
static struct option *find_owner(struct options *options, const char *name, size_t *last)
{
	for (size_t i = *last; i < options->count && i < *last + NEARBY; i++)
		if (strcmp(options->items[i].name, name) == 0)
			return &options->items[*last = i];

	const struct option *owner = options_find(options, name);

	return owner ? &options->items[*last = (size_t)(owner - options->items)] : NULL;
}

/* A property counts only if it comes after its entry. */
static void apply_properties(struct arena *arena, struct cache *cache)
{
	size_t last = 0;

	FOR_EACH(const struct cache_record, record, cache->records) {
		struct option *owner =
			record->property ? find_owner(&cache->options, record->name, &last) : NULL;

		if (owner && owner->line < record->line)
			apply_property(arena, owner, record);
	}
}

/* The last entry of a name wins. */
static void derive_options(struct arena *arena, struct cache *cache)
{
	struct options *options = &cache->options;
	struct {
		ARRAY_OF(const struct cache_record *);
	} entries = { 0 };

	RESERVE(arena, &entries, cache->records.count);
	FOR_EACH(const struct cache_record, record, cache->records)
		if (!record->property)
			PUSH(arena, &entries, record);
	SORT(&entries, by_name_then_place);
	RESERVE(arena, options, entries.count);
	for (size_t i = 0; i < entries.count; i++) {
		options->count -= i && text_equal(LAST(*options)->name, entries.items[i]->name);
		PUSH(arena, options, option_of(cache, entries.items[i]));
	}
	apply_properties(arena, cache);
}

/* CMake tolerates a NUL, so one alone does not make a file binary. */
static bool is_binary(const struct cache *cache)
{
	FOR_EACH(const struct cache_record, record, cache->records)
		if (record->type != TYPE_NONE && record->type != TYPE_UNINITIALIZED)
			return false;
	return memchr(cache->file.bytes, '\0', cache->file.size) != NULL;
}

bool cache_parse(struct arena *arena, const struct image *file, struct cache *cache,
		 struct error *error)
{
	struct reader reader = { .arena = arena, .file = &cache->file, .scratch.arena = arena };

	*cache = (struct cache){ .file = image_decoded(arena, file) };
	if (!file->bytes)
		return true;

	bool parsed = read_records(&reader, cache, error);

	if (is_binary(cache))
		return fail_at(error, file->path, 0,
			       "holds binary data, or UTF-16 with no byte order mark; it is not a "
			       "CMake cache");
	if (parsed)
		derive_options(arena, cache);
	return parsed;
}
