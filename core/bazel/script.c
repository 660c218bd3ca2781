/*
 * The files of a project's configure script: the rc file that it writes, and ptconf's record of the
 * flags that it passes on Bazel's command line. A change that only the script can make is predicted
 * by editing both in memory.
 */
#include <string.h>

#include "core/base/buffer.h"
#include "core/base/words.h"
#include "core/bazel/block.h"
#include "core/model/flag.h"

/* The record's first line: the rc file's digest, and the key of the script's answers. */
#define RECORD_HEADER "# Bazel's command line, for %s and "

static const char *record_header(struct arena *arena, const struct image *rc)
{
	return arena_printf(arena, RECORD_HEADER, image_digest(arena, rc));
}

struct image bazel_record_launch(struct arena *arena, const struct script_files *script,
				 const struct image *rc, const char *key, const char *command)
{
	struct words words = words_split(arena, command);
	struct buffer text = { .arena = arena };
	bool is_past_startup = false;

	buffer_printf(&text, "%s%s\n", record_header(arena, rc), key);
	for (size_t i = 1; i < words.count && !text_equal(words.items[i].text, "--"); i++) {
		const char *word = words.items[i].text;

		if (!is_flag(word))
			is_past_startup = true;
		else if (is_past_startup)
			buffer_printf(&text, "build %s\n", rc_quote(arena, word));
	}
	return image_of_text(script->launch, buffer_text(&text));
}

static bool read_image(struct arena *arena, const char *path, struct images *images,
		       struct error *error)
{
	PUSH(arena, images, (struct image){ 0 });
	return file_read_optional(arena, path, LAST(*images), error);
}

/* A record that was made for another rc file is ignored: someone has run the script since. */
static void take_record(struct arena *arena, struct setup *setup, struct drafts *drafts)
{
	const struct image *record = LAST(setup->script_images);
	const char *key = text_after(text_or(record->bytes, ""),
				     record_header(arena, setup->script_images.items));

	if (!key)
		return;
	setup->launched_with = arena_copy(arena, key, strcspn(key, "\n"));
	drafts->launch = rc_parse(arena, record);
}

bool script_load(struct arena *arena, struct setup *setup, struct drafts *drafts,
		 struct error *error)
{
	const struct script_files *script = setup->place.script;

	if (!script)
		return true;

	const struct cached_file *cached =
		file_cache_fetch(setup->file_cache, script->paths.items[0], error);

	if (!cached)
		return false;
	setup->script_identity = cached->identity;
	drafts->script = cached->file;
	FOR_EACH_STRING(path, script->paths)
		if (!read_image(arena, path, &setup->script_images, error))
			return false;
	if (!cached->file->image.bytes) {
		struct image expected = image_of_text(
			arena_printf(arena, "%s (expected)", cached->path), script->expected);

		drafts->script = rc_parse(arena, &expected);
	}
	if (!script->launch)
		return true;
	if (!read_image(arena, script->launch, &setup->script_images, error))
		return false;
	take_record(arena, setup, drafts);
	return true;
}

bool line_is_scripts(const struct rc_reading *reading, const struct rc_line *line)
{
	return line &&
	       (line->file == reading->drafts.script || line->file == reading->drafts.launch);
}

bool line_is_expected(const struct rc_reading *reading, const struct rc_line *line)
{
	return line_is_scripts(reading, line) && !reading->setup->script_images.items[0].bytes;
}

static bool is_users(const struct rc_reading *reading, const struct mention *mention)
{
	return !mention->parent && mention->position.line &&
	       mention->position.line->file == reading->drafts.user;
}

void script_credit_echoes(struct arena *arena, struct rc_reading *reading)
{
	struct index users = { 0 };

	if (!reading->drafts.script)
		return;
	FOR_EACH(struct mention, mention, *reading) {
		size_t at = mention->slot && line_is_scripts(reading, mention->position.line)
				    ? index_last(&users, mention->slot)
				    : NO_POSITION;

		index_add(arena, &users, is_users(reading, mention) ? mention->slot : NULL);
		if (at == NO_POSITION || !text_equal(reading->items[at].word, mention->word))
			continue;
		mention->position = reading->items[at].position;
		mention->value_position = reading->items[at].value_position;
		mention->parent = 0;
	}
}

bool script_is_awaited(const struct rc_reading *reading)
{
	if (!reading->drafts.script || reading->setup->script_images.items[0].bytes)
		return false;
	FOR_EACH(const struct mention, mention, *reading) {
		const char *config =
			mention->option.name ? flag_config(mention->option.name) : NULL;
		struct build_lines lines =
			config ? lines_of_config(reading, config) : (struct build_lines){ 0 };

		if (lines.count && line_is_scripts(reading, lines.items[0].line) &&
		    line_is_scripts(reading, LAST(lines)->line))
			return true;
	}
	return false;
}

struct script_edits {
	struct arena *arena;
	const struct rc_reading *before,
		*reading; /* without and with the edits to the user's file */
	struct {
		ARRAY_OF(const struct rc_line *);
	} dropped;
	struct strings added;
};

static bool user_had(const struct rc_reading *reading, const char *name, const char *word)
{
	FOR_EACH(const struct mention, mention, *reading)
		if (is_users(reading, mention) && text_equal(mention->option.name, name) &&
		    (!word || text_equal(mention->word, word)))
			return true;
	return false;
}

/*
 * A config goes with the script's line that leads to it. Any other flag must be on such a line
 * itself, and stays if it is the script's own answer behind a choice that is being dropped.
 */
static void drop_lines(struct script_edits *edits, const char *name)
{
	const struct rc_reading *reading = edits->reading;
	bool only_copies = !flag_config(name) && user_had(edits->before, name, NULL);

	FOR_EACH(const struct mention, mention, *reading) {
		if (!text_equal(mention->option.name, name) ||
		    (only_copies && !user_had(edits->before, name, mention->word)))
			continue;

		const struct mention *source =
			flag_config(name) ? mention_root(reading, mention) : mention;

		if (line_is_scripts(reading, source->position.line))
			PUSH(edits->arena, &edits->dropped, source->position.line);
	}
}

static void add_line(struct script_edits *edits, const struct change *change)
{
	const struct rc_reading *reading = edits->reading;
	const char *word = flag_word(edits->arena, change->name, change->type, change->value);

	FOR_EACH(const struct mention, mention, *reading) {
		const struct mention *winner =
			mention->winner ? &reading->items[mention->winner - 1] : NULL;

		if (winner && is_users(reading, mention) && text_equal(mention->word, word) &&
		    !text_equal(winner->word, word) &&
		    line_is_scripts(reading, mention_root(reading, winner)->position.line))
			strings_add_once(edits->arena, &edits->added,
					 rc_flag(edits->arena, change));
	}
}

static bool is_dropped(const struct script_edits *edits, const struct rc_line *line)
{
	FOR_EACH(const struct rc_line *const, dropped, edits->dropped)
		if (*dropped == line)
			return true;
	return false;
}

/* A dropped line leaves an empty one, so that the others keep their numbers. */
static const struct rc_file *edited(const struct script_edits *edits, const struct rc_file *file,
				    bool is_last)
{
	struct buffer text = { .arena = edits->arena };

	if (!file)
		return NULL;
	FOR_EACH(const struct rc_line, line, *file) {
		if (is_dropped(edits, line))
			buffer_putc(&text, '\n');
		else
			buffer_add(&text, file->image.bytes + line->start, line->end - line->start);
	}
	for (size_t i = 0; is_last && i < edits->added.count; i++)
		buffer_printf(&text, "\nbuild %s\n", edits->added.items[i]);

	struct image image = image_of_text(file->image.path, buffer_text(&text));

	return rc_parse(edits->arena, &image);
}

struct drafts script_predict(struct arena *arena, const struct rc_reading *before,
			     const struct rc_reading *reading, struct changes changes,
			     struct index *names)
{
	const struct script_files *script = reading->setup->place.script;
	struct script_edits edits = { arena, before, reading };
	struct drafts drafts = reading->drafts;

	FOR_EACH(const struct change, change, changes) {
		size_t count = edits.dropped.count + edits.added.count;

		if (!script || change->scope != SCOPE_OPTION ||
		    !regex_matches(script->decides, change->name))
			continue;
		if (change->value)
			add_line(&edits, change);
		else
			drop_lines(&edits, change->name);
		if (edits.dropped.count + edits.added.count > count)
			index_add_once(arena, names, change->name);
	}
	if (edits.dropped.count || edits.added.count) {
		drafts.script = edited(&edits, drafts.script, !drafts.launch);
		drafts.launch = edited(&edits, drafts.launch, true);
	}
	return drafts;
}
