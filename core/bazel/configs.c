/* Lists the configs that the rc files define, with help text from their comments. */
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

static const char *definition_of(struct arena *arena, struct build_lines build_lines)
{
	struct strings words = { 0 };

	FOR_EACH(const struct build_line, build_line, build_lines)
		for (size_t i = 1;
		     i < build_line->line->words.count && words.count <= MOST_WORDS_SHOWN; i++)
			PUSH(arena, &words,
			     words.count < MOST_WORDS_SHOWN ? build_line->line->words.items[i]
							    : "...");
	return strings_join(arena, words, " ");
}

/* The help has the config's comment, if any, and then its flags on a line of their own. */
static struct option describe(struct arena *arena, const struct rc_reading *reading,
			      const struct changes *listed, struct build_lines build_lines)
{
	const struct build_line *first = build_lines.items;
	const char *comment = table_get(listed, first->config);

	FOR_EACH(const struct build_line, build_line, build_lines)
		first = build_line->order < first->order ? build_line : first;
	comment = is_empty(comment) ? comment_above(arena, first->line) : comment;
	return (struct option){
		.name = arena_printf(arena, CONFIG_PREFIX "%s", first->config),
		.value = "OFF",
		.type = TYPE_BOOL,
		.help = arena_printf(arena, "%s%s%s", comment, *comment ? "\n" : "",
				     definition_of(arena, build_lines)),
		.advanced = regex_matches(reading->setup->table.remote_configs, first->config),
		.file = first->line->file->image.path,
		.line = first->line->number,
	};
}

struct options configs_describe(struct arena *arena, const struct rc_reading *reading)
{
	struct changes listed = listed_in_comments(arena, reading);
	struct options configs = { 0 };

	for (size_t at = 0; at < reading->build_lines.count;) {
		struct build_lines build_lines =
			lines_of_config(reading, reading->build_lines.items[at].config);

		if (*reading->build_lines.items[at].config)
			PUSH(arena, &configs, describe(arena, reading, &listed, build_lines));
		at += build_lines.count;
	}
	return configs;
}
