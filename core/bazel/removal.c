/*
 * Removes flags from a build. A flag in the user's file is deleted. A flag that comes from a config
 * cannot be deleted, so the user's file instead names a line-by-line copy of the config that lacks
 * the flag.
 */
#include "core/bazel/block.h"
#include "core/model/flag.h"

const char *copy_of(struct arena *arena, const char *config)
{
	return arena_printf(arena, "%s" COPY_SUFFIX, config);
}

const struct mention *mention_to_edit(const struct rc_reading *reading,
				      const struct mention *mention)
{
	for (const struct mention *at = mention; at; at = mention_parent(reading, at)) {
		if (at != mention && !flag_config(at->option.name))
			return NULL;
		if (at->position.line && at->position.line->file == reading->drafts.user)
			return at;
	}
	return NULL;
}

static bool is_for_another_command(const struct setup *setup, const struct rc_line *line)
{
	const char *word = line->words.items[0];

	if (text_starts(word, "always:") || text_starts(word, "common:") ||
	    text_starts(word, "build:"))
		return false;
	FOR_EACH_STRING(command, setup->table.commands)
		if (text_after(word, command) == line_config(line) - 1)
			return true;
	return false;
}

static void name_the_copy(struct arena *arena, const struct rc_reading *reading,
			  const struct mention *naming, struct rc_edits *edits)
{
	const char *config = flag_config(naming->option.name);
	struct build_lines build_lines = lines_of_config(reading, config);

	edits_replace(arena, edits, naming, copy_of(arena, naming->option.name));
	if (!index_add_once(arena, &edits->dropped_copies, copy_of(arena, config)))
		return;
	PUSH(arena, &edits->copied, naming->option.name);
	FOR_EACH(const struct build_line, build_line, build_lines)
		PUSH(arena, &edits->copies, build_line->line);
}

/* A config's lines for other commands, such as `test`, are copied too, so that those still work. */
static void copy_for_other_commands(struct arena *arena, const struct rc_reading *reading,
				    struct rc_edits *edits)
{
	FOR_EACH(const struct rc_file *const, file, reading->files)
		FOR_EACH(const struct rc_line, line, **file)
			if (line_config(line) && is_for_another_command(reading->setup, line) &&
			    index_has(&edits->dropped_copies, copy_of(arena, line_config(line))))
				PUSH(arena, &edits->copies, line);
}

static bool is_in_removed_config(const struct rc_reading *reading, const bool *to_remove,
				 const struct mention *mention)
{
	while ((mention = mention_parent(reading, mention)))
		if (to_remove[mention - reading->items])
			return true;
	return false;
}

struct rc_edits removal_edits(struct arena *arena, const struct rc_reading *reading,
			      const bool *to_remove)
{
	bool *is_copied = arena_alloc(arena, reading->count + 1);
	struct rc_edits edits = { 0 };

	FOR_EACH(const struct mention, mention, *reading) {
		const struct mention *editable = to_remove[mention - reading->items]
							 ? mention_to_edit(reading, mention)
							 : NULL;

		if (!editable ||
		    (editable != mention && is_in_removed_config(reading, to_remove, mention)))
			continue;
		edits_replace(arena, &edits, mention, NULL);
		for (const struct mention *at = mention; at != editable;) {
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

/* Any word may be the name of a config, because `--config NAME` is two words. */
static struct index configs_named_in(struct arena *arena, const struct rc_file *file)
{
	struct index named = { 0 };

	FOR_EACH(const struct rc_line, line, *file)
		FOR_EACH_STRING(word, line->words)
			index_add_once(arena, &named, text_or(flag_config(word), word));
	return named;
}

struct rc_edits cleanup_edits(struct arena *arena, const struct rc_reading *reading)
{
	const struct rc_file *user = reading->drafts.user;
	struct block block = block_find(user);
	struct index named = configs_named_in(arena, user);
	struct rc_edits edits = { 0 };

	FOR_EACH(const struct mention, mention, *reading) {
		const char *name = mention->option.name, *config = name ? flag_config(name) : NULL;

		if (config && !lines_of_config(reading, config).count &&
		    mention_to_edit(reading, mention) == mention &&
		    (text_ends(config, COPY_SUFFIX) ||
		     options_find(&reading->setup->configs, name)))
			edits_replace(arena, &edits, mention, NULL);
	}
	FOR_EACH(const struct rc_line, line, *user) {
		const char *copy = block_contains(block, line) ? line_copy(line) : NULL;

		if (copy && !index_has(&named, copy))
			index_add_once(arena, &edits.dropped_copies, copy);
	}
	return edits;
}
