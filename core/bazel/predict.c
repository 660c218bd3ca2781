/* From changes to the edits that bring them about. Each step reads what the one before wrote. */
#include "core/base/path.h"
#include "core/bazel/block.h"
#include "core/model/flag.h"

struct drafter {
	struct arena *arena;
	struct rc_reading reading;
	struct block block;
	struct index names, slots; /* of the mentions */
	struct arena *scratch;     /* holds those two */
	bool *doomed;              /* for each mention, whether it is to go */
	struct rc_edits edits;
	struct index edited;
	struct workspace_rc *result;
};

static void start_from(struct drafter *drafter, struct rc_reading reading)
{
	drafter->reading = reading;
	drafter->block = block_find(reading.drafts.user);
	arena_free(drafter->scratch);
	drafter->scratch = arena_new();
	drafter->names = drafter->slots = (struct index){ 0 };
	FOR_EACH(const struct mention, mention, reading) {
		index_add(drafter->scratch, &drafter->names, mention->option.name);
		index_add(drafter->scratch, &drafter->slots, mention->slot);
	}
	drafter->doomed = arena_alloc(drafter->arena, reading.count + 1);
	drafter->edits = (struct rc_edits){ 0 };
}

static void reread(struct drafter *drafter, struct drafts drafts)
{
	start_from(drafter, rc_read(drafter->arena, drafter->reading.site, drafts));
}

/* The block is about to move below the user's later lines. What they override stays overridden. */
static void drop_superseded(struct drafter *drafter)
{
	const struct rc_reading *reading = &drafter->reading;
	struct block block = drafter->block;

	FOR_EACH(const struct mention, mention, *reading) {
		if (!mention->winner || mention->parent || !block_holds(block, mention->spot.line))
			continue;

		const struct rc_line *other_configure =
			mention_root(reading, &reading->items[mention->winner - 1])->spot.line;

		if (other_configure && other_configure->file == reading->drafts.user &&
		    other_configure > block.end)
			edits_replace(drafter->arena, &drafter->edits, mention, NULL);
	}
}

/* Returns whether there were any. */
static bool write_edits(struct drafter *drafter)
{
	const struct rc_edits *edits = &drafter->edits;
	struct drafts drafts = drafter->reading.drafts;

	if (!edits->count && !edits->configs.count && !edits->flags.count &&
	    !edits->undefined.count)
		return false;
	drop_superseded(drafter);

	struct image text = block_edit(drafter->arena, drafts.user, edits);

	drafts.user = rc_parse(drafter->arena, &text);
	reread(drafter, drafts);
	return true;
}

/* It is in the block, and what beats it comes later than anything that ptconf can write. */
static bool is_as_late_as_can_be(const struct drafter *drafter, const struct mention *mention)
{
	const struct rc_reading *reading = &drafter->reading;
	const struct mention *other_configure =
		mention_root(reading, &reading->items[mention->winner - 1]);

	return block_holds(drafter->block, mention->spot.line) && !mention->parent &&
	       !mention_handle(reading, other_configure);
}

/* A plain `bazel build` lacks the command line, and ./configure rewrites its own file. */
static bool lasts(const struct rc_reading *reading, const struct mention *mention)
{
	for (; mention; mention = mention_parent(reading, mention))
		if (!mention->spot.line || regex_matches(reading->site->table.generated_files,
							 mention->spot.line->file->image.path))
			return false;
	return true;
}

static bool is_met(const struct drafter *drafter, const struct change *change)
{
	const char *word = flag_word(drafter->arena, change->name, change->type, change->value);
	bool is_pair = flag_operand(change->name) != NULL;

	FOR_EACH_POSITION(at, &drafter->names, change->name) {
		const struct mention *mention = &drafter->reading.items[at];

		if (text_equal(mention->word, word) != is_pair &&
		    lasts(&drafter->reading, mention) &&
		    (!mention->winner || is_as_late_as_can_be(drafter, mention)))
			return true;
	}
	return false;
}

static void tidy(struct drafter *drafter)
{
	do
		drafter->edits = tidying_edits(drafter->arena, &drafter->reading);
	while (write_edits(drafter));
}

static void remove_doomed(struct drafter *drafter)
{
	drafter->edits = removal_edits(drafter->arena, &drafter->reading, drafter->doomed);
	FOR_EACH_STRING(name, drafter->edits.copied)
		if (index_add_once(drafter->arena, &drafter->result->displaced, name))
			PUSH(drafter->arena, &drafter->result->copied, name);
	if (write_edits(drafter))
		tidy(drafter);
}

static void doom(struct drafter *drafter, size_t at, const struct change *change)
{
	drafter->doomed[at] = true;
	index_add_once(drafter->arena, &drafter->edited, change->name);
}

/* What can be given another value is not worth the copy of a config, unless Bazel refuses it. */
static void doom_named(struct drafter *drafter, const char *name, const struct change *change)
{
	const struct rc_reading *reading = &drafter->reading;
	bool is_dropped = table_get(&reading->site->table.dropped, change->name + 2) != NULL;

	FOR_EACH_POSITION(at, &drafter->names, name) {
		const struct mention *mention = &reading->items[at],
				     *handle = mention_handle(reading, mention);

		if (handle &&
		    (handle == mention || is_dropped || flag_is_item(name, mention->option.type)))
			doom(drafter, at, change);
	}
}

static void doom_unset(struct drafter *drafter, const struct change *change)
{
	doom_named(drafter, change->name, change);
	if (flag_config(change->name))
		doom_named(drafter, copy_of(drafter->arena, change->name), change);
}

/* NULL for a change that sets no flag, or one that replaces nothing. */
static const char *slot_taken(const struct drafter *drafter, const struct change *change)
{
	return change->scope == SCOPE_OPTION && change->value
		       ? slot_of(drafter->arena, &drafter->reading.site->table, change->name,
				 change->type)
		       : NULL;
}

/* The block holds one value for each flag. */
static void doom_displaced(struct drafter *drafter, const struct change *change)
{
	const char *slot = slot_taken(drafter, change);

	if (!slot || is_met(drafter, change))
		return;
	FOR_EACH_POSITION(at, &drafter->slots, slot) {
		const struct mention *mention = &drafter->reading.items[at];

		if (!mention->parent && block_holds(drafter->block, mention->spot.line))
			doom(drafter, at, change);
	}
}

/* Switching a config on brings it back in the place of its copy. */
static bool restore_from_copy(struct drafter *drafter, const struct change *change)
{
	bool restored = false;

	FOR_EACH_POSITION(at, &drafter->names, copy_of(drafter->arena, change->name)) {
		const struct mention *mention = &drafter->reading.items[at];

		if (mention_handle(&drafter->reading, mention) == mention) {
			edits_replace(drafter->arena, &drafter->edits, mention, change->name);
			restored = true;
		}
	}
	return restored;
}

static void add(struct drafter *drafter, const struct change *change)
{
	const char *word = rc_flag(drafter->arena, change);

	if (is_met(drafter, change))
		return;
	index_add_once(drafter->arena, &drafter->edited, change->name);
	if (!flag_config(change->name))
		PUSH(drafter->arena, &drafter->edits.flags, word);
	else if (!restore_from_copy(drafter, change))
		PUSH(drafter->arena, &drafter->edits.configs, word);
}

/* A later change can take the place of an earlier one, as one -march does another's. */
static void find_displaced(struct drafter *drafter, struct changes changes)
{
	struct index taken = { 0 };

	for (size_t at = changes.count; at-- > 0;) {
		const char *slot = slot_taken(drafter, &changes.items[at]);

		if (slot && !index_add_once(drafter->arena, &taken, slot))
			index_add(drafter->arena, &drafter->result->displaced,
				  changes.items[at].name);
	}
}

static void make(struct drafter *drafter, struct changes all, bool configs)
{
	struct changes changes = { 0 };

	FOR_EACH(const struct change, change, all)
		if (change->scope == SCOPE_OPTION &&
		    (flag_config(change->name) != NULL) == configs &&
		    !index_has(&drafter->result->displaced, change->name))
			PUSH(drafter->arena, &changes, *change);
	FOR_EACH(const struct change, change, changes)
		(change->value ? doom_displaced : doom_unset)(drafter, change);
	remove_doomed(drafter);
	FOR_EACH(const struct change, change, changes)
		if (change->value)
			add(drafter, change);
	if (write_edits(drafter) && configs)
		tidy(drafter);
}

static void import_user_file(struct drafter *drafter, struct changes changes)
{
	struct drafts drafts = drafter->reading.drafts;
	size_t unmet = 0;

	if (reading_imports(&drafter->reading, drafts.user->image.path))
		return;
	FOR_EACH(const struct change, change, changes) {
		if (change->scope == SCOPE_OPTION && change->value && !is_met(drafter, change)) {
			index_add_once(drafter->arena, &drafter->edited, change->name);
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

const struct store *bazel_predict(struct arena *arena, const struct store *store,
				  struct changes changes)
{
	struct store *predicted = ARENA_NEW(arena, struct store);
	struct workspace_rc *native = ARENA_NEW(arena, struct workspace_rc);
	struct drafter drafter = { .arena = arena, .result = native };
	const struct drafts old = reading_of(store)->drafts, *new = &drafter.reading.drafts;

	native->reading = *reading_of(store);
	start_from(&drafter, native->reading);
	find_displaced(&drafter, changes);
	if (!drafter.block.damage) {
		import_user_file(&drafter, changes);
		make(&drafter, changes, true);
		make(&drafter, changes, false);
	}
	arena_free(drafter.scratch);
	*predicted = *store;
	predicted->native = native;
	if (image_equal(&old.project->image, &new->project->image) &&
	    text_equal(text_or(old.user->image.bytes, ""), text_or(new->user->image.bytes, "")))
		return predicted;
	native->reading = drafter.reading;
	predicted->edited = drafter.edited;
	store_fill(arena, &native->reading, predicted);
	return predicted;
}
