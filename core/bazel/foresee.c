/* From changes to the edits that bring them about. Each step reads what the one before wrote. */
#include <string.h>

#include "core/base/path.h"
#include "core/bazel/block.h"

struct drafter {
	struct arena *arena;
	struct rc_reading reading;
	struct rc_edits edits;
	bool *doomed; /* for each mention, whether it is to go */
	struct strings edited, copied;
};

static void reread(struct drafter *drafter, struct drafts drafts)
{
	drafter->reading = rc_read(drafter->arena, drafter->reading.site, drafts);
	drafter->edits = (struct rc_edits){ 0 };
	drafter->doomed = arena_alloc(drafter->arena, drafter->reading.count + 1);
}

/* Returns whether there were any. */
static bool write_edits(struct drafter *drafter)
{
	const struct rc_edits *edits = &drafter->edits;
	struct drafts drafts = drafter->reading.drafts;

	if (!edits->count && !edits->configs.count && !edits->flags.count)
		return false;

	struct image text = block_edit(drafter->arena, drafts.user, edits);

	drafts.user = rc_parse(drafter->arena, &text);
	reread(drafter, drafts);
	return true;
}

/* It is in the block, and what beats it comes later than anything that ptconf can write. */
static bool is_as_late_as_can_be(const struct rc_reading *reading, const struct mention *mention)
{
	const struct mention *rival = mention_root(reading, &reading->items[mention->winner - 1]);

	return block_holds(block_find(reading->drafts.user), mention->spot.line) &&
	       !mention->parent && !mention_handle(reading, rival);
}

/* What the command line brings does not count: a plain `bazel build` would lack it. */
static bool is_met(const struct rc_reading *reading, const struct change *change, const char *word)
{
	FOR_EACH(const struct mention, mention, *reading)
		if (text_equal(mention->option.name, change->name) &&
		    text_equal(mention->word, word) && mention_root(reading, mention)->spot.line &&
		    (!mention->winner || is_as_late_as_can_be(reading, mention)))
			return true;
	return false;
}

static const char *word_of(struct arena *arena, const struct change *change)
{
	return flag_word(arena, change->name, change->type, change->value);
}

static const char *copy_of(struct arena *arena, const char *config)
{
	return arena_printf(arena, "%s" COPY_SUFFIX, config);
}

static void replace(struct drafter *drafter, const struct mention *mention, const char *word)
{
	const char *config = flag_config(mention->option.name);

	PUSH(drafter->arena, &drafter->edits, (struct word_edit){ mention->spot, word });
	if (mention->value_spot.line)
		PUSH(drafter->arena, &drafter->edits,
		     (struct word_edit){ mention->value_spot, NULL });
	if (config && text_ends(config, COPY_SUFFIX))
		PUSH(drafter->arena, &drafter->edits.undefined, config);
}

static bool brings_the_doomed(const struct drafter *drafter, size_t index)
{
	for (size_t i = index + 1; i < drafter->reading.items[index].end; i++)
		if (drafter->doomed[i])
			return true;
	return false;
}

/* The configs within it stay configs, unless they too bring something that is to go. */
static void replace_by_copy(struct drafter *drafter, size_t index)
{
	struct arena *arena = drafter->arena;
	const struct mention *mentions = drafter->reading.items, *config = &mentions[index];
	const char *copy = copy_of(arena, flag_config(config->option.name));
	bool is_empty_copy = true, is_new = !strings_has(drafter->edits.undefined, copy);

	for (size_t i = index + 1; i < config->end;) {
		bool opened = !drafter->doomed[i] && brings_the_doomed(drafter, i);

		if (!drafter->doomed[i] && !opened && is_new)
			PUSH(arena, &drafter->edits.definitions,
			     arena_printf(arena, "build:%s %s", copy,
					  rc_quote(arena, mentions[i].word)));
		is_empty_copy &= drafter->doomed[i] || opened;
		i = opened ? i + 1 : mentions[i].end;
	}
	PUSH(arena, &drafter->edits.undefined, copy);
	PUSH(arena, &drafter->copied, config->option.name);
	replace(drafter, config,
		is_empty_copy ? NULL : arena_printf(arena, CONFIG_PREFIX "%s", copy));
}

/* A config with no line left is undefined, so the naming of an emptied copy goes too. */
static void drop_empty_copies(struct drafter *drafter)
{
	const struct rc_reading *reading = &drafter->reading;

	FOR_EACH(const struct mention, mention, *reading) {
		const char *config =
			mention->option.name ? flag_config(mention->option.name) : NULL;

		if (config && text_ends(config, COPY_SUFFIX) &&
		    !uses_of_config(reading, config).count &&
		    mention_handle(reading, mention) == mention)
			replace(drafter, mention, NULL);
	}
	if (write_edits(drafter))
		drop_empty_copies(drafter);
}

static void remove_doomed(struct drafter *drafter)
{
	const struct rc_reading *reading = &drafter->reading;
	bool *is_copied = arena_alloc(drafter->arena, reading->count + 1);

	for (size_t i = 0; i < reading->count; i++) {
		const struct mention *mention = &reading->items[i],
				     *handle = drafter->doomed[i] ? mention_handle(reading, mention)
								  : NULL;

		if (handle == mention)
			replace(drafter, mention, NULL);
		else if (handle && !drafter->doomed[handle - reading->items])
			is_copied[handle - reading->items] = true;
	}
	for (size_t i = 0; i < reading->count; i++)
		if (is_copied[i])
			replace_by_copy(drafter, i);
	if (write_edits(drafter))
		drop_empty_copies(drafter);
}

static void doom(struct drafter *drafter, const struct mention *mention,
		 const struct change *change)
{
	drafter->doomed[mention - drafter->reading.items] = true;
	strings_add_once(drafter->arena, &drafter->edited, change->name);
}

/* No config is copied for a mention that is overridden anyway, unless Bazel refuses even that. */
static void doom_unset(struct drafter *drafter, const struct change *change)
{
	const struct rc_reading *reading = &drafter->reading;
	const char *copy =
		flag_config(change->name) ? copy_of(drafter->arena, change->name) : change->name;
	bool is_dropped = table_get(&reading->site->table.dropped, change->name + 2) != NULL;

	FOR_EACH(const struct mention, mention, *reading) {
		const char *name = mention->option.name;
		const struct mention *handle =
			text_equal(name, change->name) || text_equal(name, copy)
				? mention_handle(reading, mention)
				: NULL;

		if (handle && (handle == mention || !mention->winner || is_dropped ||
			       flag_is_item(name, mention->option.type)))
			doom(drafter, mention, change);
	}
}

/* The block holds one value for each flag. */
static void doom_displaced(struct drafter *drafter, const struct change *change)
{
	const struct rc_reading *reading = &drafter->reading;
	struct block block = block_find(reading->drafts.user);
	const char *slot =
		slot_of(drafter->arena, &reading->site->table, change->name, change->type);

	if (!slot || is_met(reading, change, word_of(drafter->arena, change)))
		return;
	FOR_EACH(const struct mention, mention, *reading)
		if (!mention->parent && text_equal(mention->slot, slot) &&
		    block_holds(block, mention->spot.line))
			doom(drafter, mention, change);
}

/* Switching a config on brings it back in the place of its copy. */
static bool restore_from_copy(struct drafter *drafter, const struct change *change)
{
	const char *copy = copy_of(drafter->arena, change->name);
	bool restored = false;

	FOR_EACH(const struct mention, mention, drafter->reading) {
		if (text_equal(mention->option.name, copy) &&
		    mention_handle(&drafter->reading, mention) == mention) {
			replace(drafter, mention, change->name);
			restored = true;
		}
	}
	return restored;
}

static void add(struct drafter *drafter, const struct change *change)
{
	const char *word = word_of(drafter->arena, change);

	if (is_met(&drafter->reading, change, word))
		return;
	strings_add_once(drafter->arena, &drafter->edited, change->name);
	if (!flag_config(change->name))
		PUSH(drafter->arena, &drafter->edits.flags, word);
	else if (!restore_from_copy(drafter, change))
		PUSH(drafter->arena, &drafter->edits.configs, word);
}

static void make(struct drafter *drafter, struct changes changes, bool configs)
{
	FOR_EACH(const struct change, change, changes)
		if (change->scope == SCOPE_OPTION && (flag_config(change->name) != NULL) == configs)
			(change->value ? doom_displaced : doom_unset)(drafter, change);
	remove_doomed(drafter);
	FOR_EACH(const struct change, change, changes)
		if (change->scope == SCOPE_OPTION &&
		    (flag_config(change->name) != NULL) == configs && change->value)
			add(drafter, change);
	write_edits(drafter);
}

static void import_user_file(struct drafter *drafter, struct changes changes)
{
	struct drafts drafts = drafter->reading.drafts;
	size_t unmet = 0;

	if (reading_imports(&drafter->reading, drafts.user->image.path))
		return;
	FOR_EACH(const struct change, change, changes) {
		if (change->scope == SCOPE_OPTION && change->value &&
		    !is_met(&drafter->reading, change, word_of(drafter->arena, change))) {
			strings_add_once(drafter->arena, &drafter->edited, change->name);
			unmet++;
		}
	}
	if (!unmet)
		return;

	struct image text =
		rc_append(drafter->arena, drafts.project,
			  arena_printf(drafter->arena, "try-import %s%s", WORKSPACE_PREFIX,
				       path_base(drafts.user->image.path)));

	drafts.project = rc_parse(drafter->arena, &text);
	reread(drafter, drafts);
}

const struct store *bazel_foresee(struct arena *arena, const struct store *store,
				  struct changes changes)
{
	struct drafter drafter = { .arena = arena, .reading = *reading_of(store) };
	struct store *foreseen = ARENA_NEW(arena, struct store);
	struct workspace_rc *native = ARENA_NEW(arena, struct workspace_rc);
	const struct drafts old = drafter.reading.drafts, *new = &drafter.reading.drafts;

	drafter.doomed = arena_alloc(arena, drafter.reading.count + 1);
	if (!block_find(old.user).damage) {
		import_user_file(&drafter, changes);
		make(&drafter, changes, true);
		make(&drafter, changes, false);
	}
	*foreseen = *store;
	*native = (struct workspace_rc){ *reading_of(store), drafter.copied };
	foreseen->native = native;
	if (image_equal(&old.project->image, &new->project->image) &&
	    text_equal(text_or(old.user->image.bytes, ""), text_or(new->user->image.bytes, "")))
		return foreseen;
	native->reading = drafter.reading;
	foreseen->edited = drafter.edited;
	store_fill(arena, &native->reading, foreseen);
	return foreseen;
}
