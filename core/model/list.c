#include "core/model/list.h"

#include <string.h>

#include "core/base/words.h"

static struct strings split_flags(struct arena *arena, const char *value)
{
	struct words words = words_split(arena, value);
	struct strings items = { 0 };

	FOR_EACH(const struct word, word, words) {
		size_t start = word->start;

		if (word != LAST(words) && word_takes_next(word->text))
			word++;
		PUSH(arena, &items, arena_copy(arena, value + start, word->end - start));
	}
	return items;
}

/* As in CMake, a backslash or an open bracket protects a semicolon. */
static struct strings split_at_semicolons(struct arena *arena, const char *value)
{
	struct strings items = { 0 };
	const char *start = value;
	int depth = 0;

	for (const char *at = value; *at; at++) {
		depth += (*at == '[') - (*at == ']');
		if (*at == '\\' && at[1] == ';') {
			at++;
		} else if (*at == ';' && !depth) {
			PUSH(arena, &items, arena_copy(arena, start, (size_t)(at - start)));
			start = at + 1;
		}
	}
	if (*value)
		PUSH(arena, &items, arena_strdup(arena, start));
	return items;
}

/* A semicolon within quotes belongs to a flag. */
enum list_kind list_kind_of(const char *name, const char *value)
{
	if (value[strcspn(value, ";\"'")] == ';')
		return LIST_SEMICOLONS;
	return strstr(name, "FLAGS") || value[strspn(value, BLANKS)] == '-' ? LIST_FLAGS
									    : LIST_SEMICOLONS;
}

struct strings list_split(struct arena *arena, enum list_kind kind, const char *value)
{
	return (kind == LIST_FLAGS ? split_flags : split_at_semicolons)(arena, value);
}

const char *list_join(struct arena *arena, enum list_kind kind, struct strings items)
{
	return strings_join(arena, items, kind == LIST_FLAGS ? " " : ";");
}
