#include "core/cmake/makefile.h"

#include <string.h>

#include "core/base/buffer.h"
#include "core/base/file.h"

void makefile_define(struct makefile *makefile, const char *name, const char *value)
{
	index_add(makefile->arena, &makefile->variables, name);
	PUSH(makefile->arena, &makefile->values, value);
}

const char *makefile_expand(const struct makefile *makefile, const char *text)
{
	struct buffer out = { .arena = makefile->arena };

	for (const char *at; (at = strchr(text, '$'));) {
		size_t length = at[1] == '(' ? strcspn(at + 2, ")") : 0;
		size_t known = index_last(&makefile->variables,
					  arena_copy(out.arena, length ? at + 2 : "", length));

		buffer_add(&out, text, (size_t)(at - text));
		if (length && known < makefile->values.count && at[length + 2]) {
			buffer_puts(&out, makefile->values.items[known]);
			text = at + length + 3;
		} else {
			buffer_putc(&out, '$');
			text = at + 1 + (at[1] == '$');
		}
	}
	buffer_puts(&out, text);
	return buffer_text(&out);
}

static struct make_rule *rule_for(struct makefile *makefile, const char *target)
{
	if (index_add_once(makefile->arena, &makefile->targets, target))
		PUSH(makefile->arena, makefile, (struct make_rule){ target });
	return &makefile->items[index_last(&makefile->targets, target)];
}

/* Make knows no quotes. CMake puts a space before the colon of a one-letter target. */
static struct strings words_of_rule(struct arena *arena, const char *line)
{
	struct buffer word = { .arena = arena };
	struct strings words = { 0 };

	for (const char *at = line;; at++) {
		if (*at && !strchr(BLANKS, *at)) {
			at += *at == '\\' && at[1];
			buffer_putc(&word, *at);
		} else if (word.size && !(*at && !words.count && at[1] == ':')) {
			PUSH(arena, &words, buffer_text(&word));
			word = (struct buffer){ .arena = arena };
		}
		if (!*at)
			return words;
	}
}

/* Returns the rule to which the recipes after this line belong, or NULL. */
static struct make_rule *read_line(struct makefile *makefile, const char *line)
{
	struct arena *arena = makefile->arena;
	size_t length = strcspn(line, " ");
	const char *value = text_after(line + length, " =");

	if (value) {
		value = text_replace(arena, value + strspn(value, " "), "\\#", "#");
		makefile_define(makefile, arena_copy(arena, line, length),
				makefile_expand(makefile, value));
		return NULL;
	}

	struct strings words = words_of_rule(arena, makefile_expand(makefile, line));

	if (!words.count || !text_ends(words.items[0], ":"))
		return NULL;

	struct make_rule *rule =
		rule_for(makefile, arena_copy(arena, words.items[0], strlen(words.items[0]) - 1));

	for (size_t i = 1; i < words.count; i++)
		PUSH(arena, &rule->inputs, words.items[i]);
	return rule;
}

void makefile_read(struct makefile *makefile, const char *path)
{
	struct strings lines = text_split(makefile->arena, file_text(makefile->arena, path), "\n");
	struct make_rule *rule = NULL;

	FOR_EACH_STRING(line, lines) {
		if (*line == '\t' && rule)
			PUSH(makefile->arena, &rule->recipes, line + 1);
		else if (!strchr("#\t", *line))
			rule = read_line(makefile, line);
	}
}
