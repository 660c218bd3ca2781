#include "core/base/words.h"

#include <string.h>

#include "core/base/buffer.h"

/* Extends each word's cut over the separator before it, or for the first word the one after it. */
static void claim_separators(struct words *words)
{
	for (size_t i = 0; i < words->count; i++) {
		struct word *word = &words->items[i];

		word->cut_start = i ? word[-1].end : word->start;
		word->cut_end = i == 0 && words->count > 1 ? word[1].start : word->end;
	}
}

static struct word read_word(struct arena *arena, const char *line, size_t start)
{
	struct buffer text = { .arena = arena };
	char quote = '\0';
	size_t at = start;

	for (; line[at] && (quote || !strchr(BLANKS, line[at])); at++) {
		if (line[at] == quote)
			quote = '\0';
		else if (!quote && (line[at] == '"' || line[at] == '\''))
			quote = line[at];
		else if (line[at] == '\\' && quote != '\'' && line[at + 1])
			buffer_putc(&text, line[++at]);
		else
			buffer_putc(&text, line[at]);
	}
	return (struct word){ .text = buffer_text(&text), .start = start, .end = at };
}

struct words words_split(struct arena *arena, const char *line)
{
	struct words words = { 0 };

	for (size_t at = strspn(line, BLANKS); line[at]; at += strspn(line + at, BLANKS)) {
		PUSH(arena, &words, read_word(arena, line, at));
		at = LAST(words)->end;
	}
	claim_separators(&words);
	return words;
}

/*
 * Adds the flags of the list in line[from..wrapper.end). If the list has only one flag, removing
 * that flag removes the wrapper too.
 */
static void split_list(struct arena *arena, const char *line, size_t from, struct word wrapper,
		       struct words *into)
{
	static const char separators[] = BLANKS ",\"'\\";
	struct words list = { 0 };

	for (size_t at = from; (at += strspn(line + at, separators)) < wrapper.end;) {
		size_t length = strcspn(line + at, separators);

		PUSH(arena, &list,
		     (struct word){ .text = arena_copy(arena, line + at, length),
				    .start = at,
				    .end = at + length });
		at += length;
	}
	claim_separators(&list);
	FOR_EACH(struct word, word, list) {
		if (list.count == 1) {
			word->cut_start = wrapper.cut_start;
			word->cut_end = wrapper.cut_end;
		}
		PUSH(arena, into, *word);
	}
}

struct words words_for_host_compiler(struct arena *arena, const char *line)
{
	struct words all = words_split(arena, line), host = { 0 };

	for (size_t i = 0; i < all.count; i++) {
		struct word word = all.items[i];
		const char *rest = text_or(text_after(word.text, "-Xcompiler"),
					   text_after(word.text, "--compiler-options"));

		if (rest && *rest == '=') {
			split_list(arena, line, word.start + strcspn(line + word.start, "=") + 1,
				   word, &host);
		} else if (rest && !*rest && i + 1 < all.count) {
			bool leads = i++ == 0 && all.count > 2;

			word.end = all.items[i].end;
			word.cut_end = leads ? all.items[2].start : word.end;
			split_list(arena, line, all.items[i].start, word, &host);
		} else if (!text_equal(word.text, "-m64")) {
			/* CMake makes nvcc forward unknown flags. -m64 is nvcc's own flag. */
			PUSH(arena, &host, word);
		}
	}
	return host;
}

bool word_takes_next(const char *text)
{
	static const char *const flags[] = { "-D",         "-I",       "-U",       "-x",
					     "-idirafter", "-imacros", "-include", "-iquote",
					     "-isysroot",  "-isystem", "-mllvm",   "-target",
					     "--param" };

	FOR_EACH_ROW(const char *const, flag, flags)
		if (text_equal(text, *flag))
			return true;
	return text_starts(text, "-X") && !strpbrk(text, "= ");
}

const char *words_edit(struct arena *arena, const char *line, const struct word *word,
		       const char *text)
{
	if (text)
		return arena_printf(arena, "%.*s%s%s", (int)word->start, line, text,
				    line + word->end);
	return arena_printf(arena, "%.*s%s", (int)word->cut_start, line, line + word->cut_end);
}
