#include "core/change/history.h"

#include "core/base/buffer.h"
#include "core/base/path.h"
#include "core/data/schema.h"

static const char *history_folder(struct arena *arena, const struct journal *journal, long number)
{
	return arena_printf(arena, "%s/history/%ld", journal->folder, number);
}

static const char *index_path(struct arena *arena, const struct journal *journal, long number)
{
	return path_join(arena, history_folder(arena, journal, number), "commit.yml");
}

static const char *copy_path(struct arena *arena, const struct journal *journal, long number,
			     size_t file)
{
	return arena_printf(arena, "%s/before-%zu", history_folder(arena, journal, number), file);
}

/* The index is written last, so a folder without one is a commit that never began. */
static long last_number(struct arena *arena, const struct journal *journal)
{
	struct strings names = path_list(arena, path_join(arena, journal->folder, "history"));
	long last = 0, number;

	FOR_EACH_STRING(name, names)
		if (text_to_count(name, &number) && number > last &&
		    path_exists(index_path(arena, journal, number)))
			last = number;
	return last;
}

long history_next_number(struct arena *arena, const struct journal *journal)
{
	return last_number(arena, journal) + 1;
}

static void put_change(struct buffer *out, const struct change *change)
{
	buffer_printf(out, "  - scope: %s\n    name: %s\n", scope_name(change->scope),
		      yaml_scalar(out->arena, change->name));
	if (change->value)
		buffer_printf(out, "    value: %s\n", yaml_scalar(out->arena, change->value));
	if (change->type != TYPE_NONE)
		buffer_printf(out, "    type: %s\n", type_name(change->type));
}

/* Paths are kept relative to the build folder, so that the history moves with it. */
static struct image index_image(struct arena *arena, const struct journal *journal,
				const struct record *record)
{
	size_t prefix = (size_t)(path_base(journal->folder) - journal->folder);
	struct buffer out = { .arena = arena };

	buffer_printf(&out, "ptconf: %d\nundo:\n", FORMAT_VERSION);
	FOR_EACH(const struct change, change, record->inverse)
		put_change(&out, change);
	buffer_puts(&out, "files:\n");
	FOR_EACH(const struct saved_file, file, record->files)
		buffer_printf(&out, "  - {path: %s, existed: %s, after: \"%s\"}\n",
			      yaml_scalar(arena, file->before.path + prefix),
			      file->before.bytes ? "true" : "false",
			      record->by_changes_only ? "none" : file->digest_after);
	return image_of_text(index_path(arena, journal, record->number), buffer_text(&out));
}

static bool write_index(struct arena *arena, const struct journal *journal,
			const struct record *record, struct error *error)
{
	struct image index = index_image(arena, journal, record);

	return file_write(&index, error);
}

bool history_can_hold(struct arena *arena, const struct journal *journal,
		      const struct record *record, struct error *error)
{
	struct image index = index_image(arena, journal, record);
	const struct node *root;

	index.path = path_join(arena, journal->folder, "history");
	return yaml_parse(arena, &index, &root, error);
}

static bool write_copies(struct arena *arena, const struct journal *journal,
			 const struct record *record, struct error *error)
{
	for (size_t i = 0; i < record->files.count; i++) {
		struct image copy = record->files.items[i].before;

		copy.path = copy_path(arena, journal, record->number, i);
		if (!file_write_like(&copy, record->files.items[i].before.path, error))
			return false;
	}
	return true;
}

bool history_push(struct arena *arena, const struct journal *journal, struct record *record,
		  struct error *error)
{
	history_drop(arena, journal, record->number);
	if (folder_create(history_folder(arena, journal, record->number), error) &&
	    write_copies(arena, journal, record, error) &&
	    write_index(arena, journal, record, error))
		return true;
	history_drop(arena, journal, record->number);
	return false;
}

bool history_seal(struct arena *arena, const struct journal *journal, struct record *record,
		  struct error *error)
{
	FOR_EACH(struct saved_file, file, record->files) {
		struct image now;

		if (!file_read_optional(arena, file->before.path, &now, error))
			return false;
		file->digest_after = image_digest(arena, &now);
	}
	if (record->number > HISTORY_DEPTH)
		history_drop(arena, journal, record->number - HISTORY_DEPTH);
	return write_index(arena, journal, record, error);
}

static struct change read_change(struct schema *schema, const struct node *node)
{
	const struct node *map = schema_map(schema, node, "scope name value type");

	return (struct change){
		.scope = (enum scope)schema_choice(schema, node_get(map, "scope"), SCOPE_NAMES),
		.name = schema_required_text(schema, map, "name"),
		.value = schema_text(schema, node_get(map, "value")),
		.type = type_from_name(schema_text(schema, node_get(map, "type"))),
		.implied = true,
	};
}

static struct saved_file read_file(struct schema *schema, const struct journal *journal,
				   const struct node *node, const char *copy)
{
	struct arena *arena = schema->arena;
	const struct node *map = schema_map(schema, node, "path existed after");
	struct saved_file file = { .digest_after = schema_required_text(schema, map, "after") };

	if (schema_truth(schema, schema_require(schema, map, "existed")) == YES && !schema->failed)
		schema->failed = !file_read(arena, copy, &file.before, schema->error);
	file.before.path = path_join(arena, path_parent(arena, journal->folder),
				     schema_required_text(schema, map, "path"));
	return file;
}

static bool read_record(struct arena *arena, const struct journal *journal, long number,
			struct record *record, struct error *error)
{
	struct schema schema = { .arena = arena, .error = error };
	struct image index;

	*record = (struct record){ .number = number };
	if (!file_read(arena, index_path(arena, journal, record->number), &index, error))
		return false;

	const struct node *root = schema_open(&schema, &index, "undo files");
	struct nodes changes = schema_items(&schema, node_get(root, "undo"));
	struct nodes files = schema_items(&schema, schema_require(&schema, root, "files"));

	FOR_EACH(const struct node, change, changes)
		PUSH(arena, &record->inverse, read_change(&schema, change));
	for (size_t i = 0; i < files.count; i++)
		PUSH(arena, &record->files,
		     read_file(&schema, journal, &files.items[i],
			       copy_path(arena, journal, record->number, i)));
	record->by_changes_only =
		files.count && text_equal(record->files.items[0].digest_after, "none");
	return !schema.failed;
}

bool history_last(struct arena *arena, const struct journal *journal, struct record *record,
		  struct error *error)
{
	long number = last_number(arena, journal);

	if (!number)
		return fail_at(error, path_parent(arena, journal->folder), 0,
			       "there is no commit to undo");
	return read_record(arena, journal, number, record, error);
}

bool history_amend(struct arena *arena, const struct journal *journal, struct record *record,
		   struct error *error)
{
	struct record later = *record;

	if (!read_record(arena, journal, later.number, record, error))
		return false;
	record->inverse = changes_merge(arena, later.inverse, record->inverse);
	record->by_changes_only |= later.by_changes_only;
	return history_can_hold(arena, journal, record, error) &&
	       write_index(arena, journal, record, error);
}

void history_drop(struct arena *arena, const struct journal *journal, long number)
{
	folder_remove(history_folder(arena, journal, number));
}
