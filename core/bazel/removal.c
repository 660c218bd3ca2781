/*
 * Taking flags out of a build. One in the user's file is deleted. One that a config brings cannot
 * be, so the user's file names a copy of that config, line for line, that lacks it.
 */
#include "core/bazel/block.h"

const char *copy_of(struct arena *arena, const char *config)
{
	return arena_printf(arena, "%s" COPY_SUFFIX, config);
}

const struct mention *mention_handle(const struct rc_reading *reading,
				     const struct mention *mention)
{
	for (const struct mention *at = mention; at; at = mention_parent(reading, at)) {
		if (at != mention && !flag_config(at->option.name))
			return NULL;
		if (at->spot.line && at->spot.line->file == reading->drafts.user)
			return at;
	}
	return NULL;
}

void edits_replace(struct arena *arena, struct rc_edits *edits, const struct mention *mention,
		   const char *word)
{
	PUSH(arena, edits, (struct word_edit){ mention->spot, word });
	if (mention->value_spot.line)
		PUSH(arena, edits, (struct word_edit){ mention->value_spot, NULL });
}

static bool is_for_another_command(const struct site *site, const struct rc_line *line)
{
	const char *word = line->words.items[0];

	if (text_starts(word, "always:") || text_starts(word, "common:") ||
	    text_starts(word, "build:"))
		return false;
	FOR_EACH_STRING(command, site->table.commands)
		if (text_after(word, command) == line_config(line) - 1)
			return true;
	return false;
}

/* Its lines for `test` and the other commands too, so that those go on working. */
static void copy_lines(struct arena *arena, const struct rc_reading *reading, const char *config,
		       struct rc_edits *edits)
{
	struct uses uses = uses_of_config(reading, config);

	PUSH(arena, &edits->undefined, copy_of(arena, config));
	FOR_EACH(const struct use, use, uses)
		PUSH(arena, &edits->copies, use->line);
	FOR_EACH(const struct rc_file *const, file, reading->files)
		FOR_EACH(const struct rc_line, line, **file)
			if (text_equal(line_config(line), config) &&
			    is_for_another_command(reading->site, line))
				PUSH(arena, &edits->copies, line);
}

static void name_the_copy(struct arena *arena, const struct rc_reading *reading,
			  const struct mention *naming, struct rc_edits *edits)
{
	const char *config = flag_config(naming->option.name);

	edits_replace(arena, edits, naming, copy_of(arena, naming->option.name));
	if (strings_has(edits->copied, naming->option.name))
		return;
	PUSH(arena, &edits->copied, naming->option.name);
	copy_lines(arena, reading, config, edits);
}

static bool goes_with_its_config(const struct rc_reading *reading, const bool *doomed,
				 const struct mention *mention)
{
	while ((mention = mention_parent(reading, mention)))
		if (doomed[mention - reading->items])
			return true;
	return false;
}

struct rc_edits removal_edits(struct arena *arena, const struct rc_reading *reading,
			      const bool *doomed)
{
	bool *is_copied = arena_alloc(arena, reading->count + 1);
	struct rc_edits edits = { 0 };

	FOR_EACH(const struct mention, mention, *reading) {
		const struct mention *handle =
			doomed[mention - reading->items] ? mention_handle(reading, mention) : NULL;

		if (!handle ||
		    (handle != mention && goes_with_its_config(reading, doomed, mention)))
			continue;
		edits_replace(arena, &edits, mention, NULL);
		for (const struct mention *at = mention; at != handle;) {
			at = mention_parent(reading, at);
			is_copied[at - reading->items] = true;
		}
	}
	FOR_EACH(const struct mention, mention, *reading)
		if (is_copied[mention - reading->items])
			name_the_copy(arena, reading, mention, &edits);
	return edits;
}

static bool is_named_in(const struct rc_file *file, const char *config)
{
	FOR_EACH(const struct rc_line, line, *file)
		FOR_EACH_STRING(word, line->words)
			if (text_equal(text_or(flag_config(word), word), config))
				return true;
	return false;
}

struct rc_edits tidying_edits(struct arena *arena, const struct rc_reading *reading)
{
	const struct rc_file *user = reading->drafts.user;
	struct block block = block_find(user);
	struct rc_edits edits = { 0 };

	FOR_EACH(const struct mention, mention, *reading) {
		const char *name = mention->option.name, *config = name ? flag_config(name) : NULL;

		if (config && !uses_of_config(reading, config).count &&
		    mention_handle(reading, mention) == mention &&
		    (text_ends(config, COPY_SUFFIX) || options_find(&reading->site->configs, name)))
			edits_replace(arena, &edits, mention, NULL);
	}
	FOR_EACH(const struct rc_line, line, *user) {
		const char *copy = block_holds(block, line) ? line_copy(line) : NULL;

		if (copy && !text_equal(line_copy(line - 1), copy) && !is_named_in(user, copy))
			strings_add_once(arena, &edits.undefined, copy);
	}
	return edits;
}
