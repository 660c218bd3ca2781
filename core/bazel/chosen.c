/* The user's choices in a workspace: the flags in the user's file, inside or outside the block. */
#include <string.h>

#include "core/base/path.h"
#include "core/bazel/block.h"
#include "core/model/flag.h"

/* The paths of the user's file and of the files that it imports, as their rc_lines spell them. */
static struct index own_files(struct arena *arena, const struct rc_reading *reading)
{
	struct index imported = { 0 }, own = { 0 };

	FOR_EACH(const struct rc_line, line, *reading->drafts.user) {
		if (line->words.count != 2 || !text_ends(line->words.items[0], "import"))
			continue;

		const char *named = line->words.items[1];
		const char *path = path_join(arena, reading->setup->place.folder,
					     text_or(text_after(named, WORKSPACE_PREFIX), named));

		index_add(arena, &imported, path_resolve(arena, path));
	}
	index_add(arena, &own, reading->drafts.user->image.path);
	FOR_EACH(const struct cached_file, known, *reading->setup->file_cache)
		if (index_has(&imported, known->identity))
			index_add(arena, &own, known->path);
	return own;
}

static bool is_own_line(const struct index *own, const struct rc_line *line)
{
	return line && index_has(own, line->file->image.path);
}

/* Whether only the user's files define the config, so that a teammate would not have it. */
static bool is_private(const struct rc_reading *reading, const struct index *own,
		       const char *config)
{
	struct build_lines build_lines = lines_of_config(reading, config);

	FOR_EACH(const struct build_line, build_line, build_lines)
		if (!is_own_line(own, build_line->line))
			return false;
	return build_lines.count > 0;
}

static bool is_copy(const char *name)
{
	return name && flag_config(name) && text_ends(name, COPY_SUFFIX);
}

static bool comes_from_a_copy(const struct rc_reading *reading, const struct mention *mention)
{
	while ((mention = mention_parent(reading, mention)))
		if (is_copy(mention->option.name))
			return true;
	return false;
}

static struct change original_of(struct arena *arena, const char *copy)
{
	return (struct change){ .name = arena_copy(arena, copy, strlen(copy) - strlen(COPY_SUFFIX)),
				.value = "ON",
				.type = TYPE_BOOL };
}

static bool comes_from_any(struct arena *arena, const struct option *flag,
			   const struct changes *configs)
{
	FOR_EACH_STRING(config, flag->via)
		if (changes_find(configs, SCOPE_OPTION,
				 arena_printf(arena, CONFIG_PREFIX "%s", config)))
			return true;
	return false;
}

/*
 * A copy of a config is exported as the original plus removals. This adds a removal for each flag
 * that the original has and the copy lacks.
 */
static void add_what_copies_lack(struct arena *arena, const struct store *store,
				 struct changes originals, struct changes *chosen)
{
	const struct store *whole = bazel_predict(arena, store, originals);

	FOR_EACH(const struct option, flag, whole->flags) {
		const struct option *now = options_find(&store->options, flag->name);

		if ((!now || (flag_config(now->name) && !value_is_true(now->value))) &&
		    !options_find(&store->options, copy_of(arena, flag->name)) &&
		    comes_from_any(arena, flag, &originals))
			changes_put(arena, chosen, (struct change){ .name = flag->name });
	}
}

static bool counts_once(const struct change *choice)
{
	return !flag_is_for_linker(choice->name);
}

static bool is_generated(const struct rc_reading *reading, const struct mention *mention)
{
	return !mention->parent && mention->position.line &&
	       regex_matches(reading->setup->table.generated_files,
			     mention->position.line->file->image.path);
}

struct changes bazel_chosen(struct arena *arena, const struct config *config, bool expand_configs)
{
	const struct store *store = config_store(config);
	const struct rc_reading *reading = reading_of(store);
	struct index own = own_files(arena, reading);
	struct changes chosen = { 0 }, originals = { 0 };

	FOR_EACH(const struct mention, mention, *reading) {
		struct change choice = mention->option;

		choice.implied = !is_own_line(&own, mention->position.line);
		if (!choice.name || (mention->winner && !flag_is_for_linker(choice.name)) ||
		    (choice.implied && !is_generated(reading, mention)) ||
		    (!expand_configs && comes_from_a_copy(reading, mention)))
			continue;
		if (is_copy(choice.name) && !expand_configs) {
			changes_put(arena, &originals, original_of(arena, choice.name));
			changes_put(arena, &chosen, original_of(arena, choice.name));
		} else if (!flag_config(choice.name) ||
			   !is_private(reading, &own, flag_config(choice.name))) {
			changes_add(arena, &chosen, choice);
		}
	}
	if (originals.count)
		add_what_copies_lack(arena, store, originals, &chosen);
	return changes_latest(arena, chosen, counts_once);
}
