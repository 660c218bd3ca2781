/*
 * Taking flags out of a build. One in the user's file is deleted. One that a config brings cannot
 * be, so the user's file names a copy of that config, line for line, that lacks it.
 */
#include "core/bazel/block.h"
#include "core/model/flag.h"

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

static void name_the_copy(struct arena *arena, const struct rc_reading *reading,
			  const struct mention *naming, struct rc_edits *edits)
{
	const char *config = flag_config(naming->option.name);
	struct uses uses = uses_of_config(reading, config);

	edits_replace(arena, edits, naming, copy_of(arena, naming->option.name));
	if (!index_add_once(arena, &edits->undefined, copy_of(arena, config)))
		return;
	PUSH(arena, &edits->copied, naming->option.name);
	FOR_EACH(const struct use, use, uses)
		PUSH(arena, &edits->copies, use->line);
}

/* A config's lines for `test` and the like are copied too, so that those commands go on working. */
static void copy_for_other_commands(struct arena *arena, const struct rc_reading *reading,
				    struct rc_edits *edits)
{
	FOR_EACH(const struct rc_file *const, file, reading->files)
		FOR_EACH(const struct rc_line, line, **file)
			if (line_config(line) && is_for_another_command(reading->site, line) &&
			    index_has(&edits->undefined, copy_of(arena, line_config(line))))
				PUSH(arena, &edits->copies, line);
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
	if (edits.copied.count)
		copy_for_other_commands(arena, reading, &edits);
	return edits;
}

/* Any word may be one, since `--config NAME` is two. */
static struct index configs_named_in(struct arena *arena, const struct rc_file *file)
{
	struct index named = { 0 };

	FOR_EACH(const struct rc_line, line, *file)
		FOR_EACH_STRING(word, line->words)
			index_add_once(arena, &named, text_or(flag_config(word), word));
	return named;
}

struct rc_edits tidying_edits(struct arena *arena, const struct rc_reading *reading)
{
	const struct rc_file *user = reading->drafts.user;
	struct block block = block_find(user);
	struct index named = configs_named_in(arena, user);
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

		if (copy && !index_has(&named, copy))
			index_add_once(arena, &edits.undefined, copy);
	}
	return edits;
}
