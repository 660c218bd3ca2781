#include "core/base/text.h"

#include <stdlib.h>
#include <string.h>

#include "core/base/buffer.h"

enum { LONGEST_MISSPELLING = 128, LONGEST_COUNT = 18 };

static char lower(char c)
{
	return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static char upper(char c)
{
	return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

static bool starts_nocase(const char *text, const char *prefix)
{
	for (; *prefix; text++, prefix++)
		if (lower(*text) != lower(*prefix))
			return false;
	return true;
}

bool text_equal(const char *a, const char *b)
{
	return a && b ? *a == *b && strcmp(a, b) == 0 : a == b;
}

bool text_equal_nocase(const char *a, const char *b)
{
	return a && b ? starts_nocase(a, b) && !a[strlen(b)] : a == b;
}

bool text_starts(const char *text, const char *prefix)
{
	return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends(const char *text, const char *suffix)
{
	size_t length = strlen(text), tail = strlen(suffix);

	return length >= tail && strcmp(text + length - tail, suffix) == 0;
}

bool text_contains_nocase(const char *text, const char *part)
{
	for (; *text; text++)
		if (starts_nocase(text, part))
			return true;
	return !*part;
}

const char *text_after(const char *text, const char *prefix)
{
	return text_starts(text, prefix) ? text + strlen(prefix) : NULL;
}

const char *text_trim(struct arena *arena, const char *text)
{
	const char *start = text + strspn(text, BLANKS);
	size_t length = strlen(start);

	while (length && strchr(BLANKS, start[length - 1]))
		length--;
	return arena_copy(arena, start, length);
}

static const char *convert(struct arena *arena, const char *text, char (*each)(char))
{
	char *copy = arena_copy(arena, text, strlen(text));

	for (char *c = copy; *c; c++)
		*c = each(*c);
	return copy;
}

const char *text_upper(struct arena *arena, const char *text)
{
	return convert(arena, text, upper);
}

const char *text_lower(struct arena *arena, const char *text)
{
	return convert(arena, text, lower);
}

const char *text_replace(struct arena *arena, const char *text, const char *from, const char *to)
{
	struct buffer out = { .arena = arena };

	for (const char *found; (found = strstr(text, from)); text = found + strlen(from)) {
		buffer_add(&out, text, (size_t)(found - text));
		buffer_puts(&out, to);
	}
	buffer_puts(&out, text);
	return buffer_text(&out);
}

bool text_to_count(const char *text, long *count)
{
	size_t digits = text ? strspn(text, DIGITS) : 0;

	if (digits == 0 || digits > LONGEST_COUNT || text[digits])
		return false;
	*count = strtol(text, NULL, 10);
	return true;
}

struct strings text_split(struct arena *arena, const char *text, const char *separators)
{
	struct strings pieces = { 0 };

	while (text && *(text += strspn(text, separators))) {
		size_t length = strcspn(text, separators);

		PUSH(arena, &pieces, arena_copy(arena, text, length));
		text += length;
	}
	return pieces;
}

static size_t least(size_t a, size_t b)
{
	return a < b ? a : b;
}

/*
 * The Levenshtein distance, ignoring case. Returns `limit` as soon as the distance cannot be less
 * than that. `b` is at most LONGEST_MISSPELLING long.
 */
static size_t edit_distance(const char *a, const char *b, size_t limit)
{
	size_t row[LONGEST_MISSPELLING + 1], length = strlen(b);

	for (size_t j = 0; j <= length; j++)
		row[j] = j;
	for (; *a; a++) {
		size_t diagonal = row[0]++, best = row[0];

		for (size_t j = 1; j <= length; j++) {
			size_t replaced = diagonal + (lower(*a) != lower(b[j - 1]));

			diagonal = row[j];
			row[j] = least(replaced, least(row[j], row[j - 1]) + 1);
			best = least(best, row[j]);
		}
		if (best >= limit)
			return limit;
	}
	return row[length];
}

const char *text_nearest(const char *name, struct strings candidates)
{
	const char *best = NULL;
	size_t limit = least(strlen(name) / 4 + 2, 5);

	if (strlen(name) > LONGEST_MISSPELLING)
		return NULL;
	FOR_EACH_STRING(candidate, candidates) {
		size_t distance = edit_distance(candidate, name, limit);

		if (distance < limit && !text_equal(candidate, name)) {
			best = candidate;
			limit = distance;
		}
	}
	return best;
}

const char *plural(size_t count)
{
	return count == 1 ? "" : "s";
}

bool strings_has(struct strings list, const char *text)
{
	FOR_EACH_STRING(item, list)
		if (text_equal(item, text))
			return true;
	return false;
}

void strings_add_once(struct arena *arena, struct strings *list, const char *text)
{
	if (!strings_has(*list, text))
		PUSH(arena, list, text);
}

static int by_bytes(const void *a, const void *b)
{
	return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort(struct strings *list)
{
	SORT(list, by_bytes);
}

bool strings_has_sorted(struct strings sorted, const char *text)
{
	return sorted.count &&
	       bsearch(&text, sorted.items, sorted.count, sizeof(*sorted.items), by_bytes);
}

void strings_remove(struct strings *list, const char *text)
{
	size_t kept = 0;

	FOR_EACH_STRING(item, *list)
		if (!text_equal(item, text))
			list->items[kept++] = item;
	list->count = kept;
}

const char *strings_join(struct arena *arena, struct strings list, const char *separator)
{
	struct buffer out = { .arena = arena };

	for (size_t i = 0; i < list.count; i++) {
		buffer_puts(&out, i ? separator : "");
		buffer_puts(&out, list.items[i]);
	}
	return buffer_text(&out);
}

bool text_is_one_of(const char *word, const char *words)
{
	size_t length = strlen(word);

	for (const char *at = words; length && (at = strstr(at, word)); at++)
		if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' '))
			return true;
	return false;
}

const char *strings_in_words(struct arena *arena, struct strings list, size_t most)
{
	struct strings first = list;

	if (list.count < 2)
		return strings_join(arena, list, "");
	first.count = (list.count > most ? most : list.count) - 1;
	return arena_printf(arena, "%s and %s", strings_join(arena, first, ", "),
			    list.count > most
				    ? arena_printf(arena, "%zu more", list.count - first.count)
				    : *LAST(list));
}

struct strings strings_copy(struct arena *arena, struct strings list)
{
	struct strings copy = { 0 };

	FOR_EACH_STRING(text, list)
		PUSH(arena, &copy, arena_strdup(arena, text));
	return copy;
}
