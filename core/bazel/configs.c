/* The configs that the files define, each with what its comments say of it. */
#include <string.h>

#include "core/bazel/internal.h"
#include "core/model/flag.h"

enum { MOST_WORDS_SHOWN = 40 };

static const char *comment_text(const struct rc_line *line)
{
	return line->comment && !line->words.count ? line->comment + strspn(line->comment, "# \t")
						   : NULL;
}

/* A file may open with a list of its configs: "#   mkl:  Enable full mkl support." */
static struct changes listed_in_comments(struct arena *arena, const struct rc_reading *reading)
{
	struct changes listed = { 0 };

	FOR_EACH(const struct rc_file *const, file, reading->files) {
		FOR_EACH(const struct rc_line, line, **file) {
			const char *text = text_or(comment_text(line), "");
			size_t length = strcspn(text, ": ");

			if (length && text_starts(text + length, ": "))
				PUSH(arena, &listed,
				     (struct change){
					     .name = arena_copy(arena, text, length),
					     .value = text_trim(arena, text + length + 1) });
		}
	}
	return changes_sorted(arena, listed);
}

/* The comment that stands directly above a line, as one text. */
static const char *comment_above(struct arena *arena, const struct rc_line *line)
{
	const struct rc_line *first = line;
	struct strings parts = { 0 };

	while (first > line->file->items && comment_text(first - 1))
		first--;
	for (; first < line; first++)
		if (strcspn(comment_text(first), "abcdefghijklmnopqrstuvwxyz") <
			    strlen(comment_text(first)) &&
		    !text_starts(comment_text(first), ">>>"))
			PUSH(arena, &parts, comment_text(first));
	return strings_join(arena, parts, " ");
}

static const char *definition_of(struct arena *arena, struct uses uses)
{
	struct strings words = { 0 };

	FOR_EACH(const struct use, use, uses)
		for (size_t i = 1; i < use->line->words.count && words.count <= MOST_WORDS_SHOWN;
		     i++)
			PUSH(arena, &words,
			     words.count < MOST_WORDS_SHOWN ? use->line->words.items[i] : "...");
	return strings_join(arena, words, " ");
}

/* The help is the comment, if there is one, and on a line of its own the flags. */
static struct option describe(struct arena *arena, const struct rc_reading *reading,
			      const struct changes *listed, struct uses uses)
{
	const struct use *first = uses.items;
	const char *comment = table_get(listed, first->config);

	FOR_EACH(const struct use, use, uses)
		first = use->order < first->order ? use : first;
	comment = is_empty(comment) ? comment_above(arena, first->line) : comment;
	return (struct option){
		.name = arena_printf(arena, CONFIG_PREFIX "%s", first->config),
		.value = "OFF",
		.type = TYPE_BOOL,
		.help = arena_printf(arena, "%s%s%s", comment, *comment ? "\n" : "",
				     definition_of(arena, uses)),
		.advanced = regex_matches(reading->site->table.remote_configs, first->config),
		.file = first->line->file->image.path,
		.line = first->line->number,
	};
}

struct options configs_describe(struct arena *arena, const struct rc_reading *reading)
{
	struct changes listed = listed_in_comments(arena, reading);
	struct options configs = { 0 };

	for (size_t at = 0; at < reading->uses.count;) {
		struct uses uses = uses_of_config(reading, reading->uses.items[at].config);

		if (*reading->uses.items[at].config)
			PUSH(arena, &configs, describe(arena, reading, &listed, uses));
		at += uses.count;
	}
	return configs;
}
