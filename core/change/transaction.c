#include "core/change/transaction.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/buffer.h"
#include "core/base/path.h"
#include "core/data/schema.h"

#define INTENT_FILE "intent.yml"
#define WRITTEN_FILE "written.yml"

static const char *own_path(const struct transaction *transaction, const char *name)
{
	struct arena *arena = transaction->arena;

	return path_join(arena, path_join(arena, transaction->journal->folder, "commit"), name);
}

static const char *numbered(const struct transaction *transaction, const char *kind, size_t index)
{
	return own_path(transaction, arena_printf(transaction->arena, "%s-%zu", kind, index));
}

static const char *build_folder(const struct transaction *transaction)
{
	return path_parent(transaction->arena, transaction->journal->folder);
}

/*
 * Identifies the transaction's folder by its inode. Recovery writes to the paths in the intent
 * file, so it must ignore an intent file that came with a checkout or an archive.
 */
static const char *folder_token(const struct transaction *transaction)
{
	struct stat status = { 0 };

	lstat(own_path(transaction, ""), &status);
	return arena_printf(transaction->arena, "%llu", (unsigned long long)status.st_ino);
}

static const char *digest_now(struct arena *arena, const char *path)
{
	struct image now;
	struct error ignored;

	return file_read_optional(arena, path, &now, &ignored) ? image_digest(arena, &now)
							       : "unread";
}

static const char *path_list_text(const struct transaction *transaction, struct strings paths)
{
	struct strings relative = { 0 };

	FOR_EACH_STRING(path, paths)
		PUSH(transaction->arena, &relative, path_within(path, build_folder(transaction)));
	return yaml_list(transaction->arena, relative);
}

static bool write_intent(const struct transaction *transaction, struct error *error)
{
	struct buffer out = { .arena = transaction->arena };

	buffer_printf(&out, "ptconf: %d\nfolder: %s\nadds: %ld\nundoes: %ld\n", FORMAT_VERSION,
		      folder_token(transaction), transaction->adds, transaction->undoes);
	if (transaction->runs_script)
		buffer_puts(&out, "script: true\n");
	buffer_printf(&out, "retire: %s\ntouch: %s\nfiles:\n",
		      path_list_text(transaction, transaction->retire),
		      path_list_text(transaction, transaction->touch));
	FOR_EACH(const struct guarded_file, file, *transaction)
		buffer_printf(
			&out, "  - {path: %s, existed: %s, before: \"%s\", after: \"%s\"}\n",
			yaml_scalar(out.arena, path_within(file->path, build_folder(transaction))),
			file->existed ? "true" : "false", file->before, file->after);

	struct image intent = image_of_text(own_path(transaction, INTENT_FILE), buffer_text(&out));

	return file_write(&intent, error);
}

static bool save_old_state(struct transaction *transaction, const struct rewrites *files,
			   struct error *error)
{
	struct arena *arena = transaction->arena;

	FOR_EACH(const struct rewrite, file, *files) {
		struct image copy = file->before;

		copy.path = numbered(transaction, "before", transaction->count);
		PUSH(arena, transaction,
		     (struct guarded_file){ file->before.path, image_digest(arena, &file->before),
					    image_digest(arena, &file->after),
					    copy.bytes != NULL });
		if (copy.bytes && !file_write_like(&copy, file->before.path, error))
			return false;
	}
	folder_sync(transaction->journal->folder);
	return write_intent(transaction, error);
}

bool transaction_begin(struct transaction *transaction, const struct rewrites *files,
		       struct error *error)
{
	if (folder_create(own_path(transaction, ""), error) &&
	    save_old_state(transaction, files, error))
		return true;
	folder_remove(own_path(transaction, ""));
	return false;
}

bool transaction_write(const struct transaction *transaction, const struct rewrites *files,
		       struct error *error)
{
	for (size_t i = 0; i < transaction->retire.count; i++)
		if (!file_move(transaction->retire.items[i], numbered(transaction, "retired", i),
			       error))
			return false;
	FOR_EACH(const struct rewrite, file, *files)
		if (!image_equal(&file->before, &file->after) && !file_write(&file->after, error))
			return false;
	if (!file_move(own_path(transaction, INTENT_FILE), own_path(transaction, WRITTEN_FILE),
		       error))
		return false;
	folder_sync(own_path(transaction, ""));
	return true;
}

bool transaction_reopen(struct transaction *transaction, struct error *error)
{
	FOR_EACH(struct guarded_file, file, *transaction)
		file->after = digest_now(transaction->arena, file->path);
	return write_intent(transaction, error);
}

/*
 * Renames the saved copy back if possible, because a full disk is a likely cause of the rollback.
 */
static bool restore(const struct transaction *transaction, size_t index, struct error *error)
{
	const struct guarded_file *file = &transaction->items[index];
	const char *copy = numbered(transaction, "before", index);
	const char *real = text_or(path_resolve(transaction->arena, file->path), file->path);
	struct image old = { 0 };

	if (text_equal(digest_now(transaction->arena, file->path), file->before))
		return true;
	if (file->existed && utimensat(AT_FDCWD, copy, NULL, 0) == 0 && rename(copy, real) == 0) {
		folder_sync(path_parent(transaction->arena, real));
		return true;
	}
	if (file->existed && !file_read(transaction->arena, copy, &old, error))
		return false;
	old.path = file->path;
	return file_write(&old, error);
}

static bool restore_retired(const struct transaction *transaction, size_t index,
			    struct error *error)
{
	const char *moved = numbered(transaction, "retired", index);

	if (!path_exists(moved))
		return true;
	folder_remove(transaction->retire.items[index]);
	return file_move(moved, transaction->retire.items[index], error);
}

/* If both files exist the intent file counts, so it is removed last. */
static void clear(const struct transaction *transaction)
{
	unlink(own_path(transaction, WRITTEN_FILE));
	unlink(own_path(transaction, INTENT_FILE));
	folder_remove(own_path(transaction, ""));
}

bool transaction_roll_back(const struct transaction *transaction, struct error *error)
{
	for (size_t i = 0; i < transaction->retire.count; i++)
		if (!restore_retired(transaction, i, error))
			return false;
	for (size_t i = 0; i < transaction->count; i++)
		if (!restore(transaction, i, error))
			return false;
	if (transaction->adds)
		history_drop(transaction->arena, transaction->journal, transaction->adds);
	clear(transaction);
	return true;
}

void transaction_finish(const struct transaction *transaction)
{
	FOR_EACH_STRING(path, transaction->touch)
		utimensat(AT_FDCWD, path, NULL, 0);
	if (transaction->undoes)
		history_drop(transaction->arena, transaction->journal, transaction->undoes);
	clear(transaction);
}

bool transaction_exists(struct arena *arena, const struct journal *journal)
{
	return path_exists(own_path(&(struct transaction){ arena, journal }, ""));
}

static struct strings read_paths(const struct transaction *transaction, struct schema *schema,
				 const struct node *node)
{
	struct strings paths = schema_strings(schema, node);

	FOR_EACH(const char *, path, paths)
		*path = path_join(schema->arena, build_folder(transaction), *path);
	return paths;
}

/* An intent file that was made in another folder is read as having no files. */
static bool read_intent(struct transaction *transaction, const char *path, struct error *error)
{
	struct schema schema = { .arena = transaction->arena, .error = error };
	struct image image;

	if (!file_read(schema.arena, path, &image, error))
		return false;

	const struct node *root =
		schema_open(&schema, &image, "folder adds undoes script retire touch files");
	struct nodes files = schema_items(&schema, node_get(root, "files"));

	if (!text_equal(schema_text(&schema, node_get(root, "folder")), folder_token(transaction)))
		return !schema.failed;
	transaction->adds = schema_count(&schema, schema_require(&schema, root, "adds"));
	transaction->undoes = schema_count(&schema, schema_require(&schema, root, "undoes"));
	transaction->runs_script = schema_truth(&schema, node_get(root, "script")) == YES;
	transaction->retire = read_paths(transaction, &schema, node_get(root, "retire"));
	transaction->touch = read_paths(transaction, &schema, node_get(root, "touch"));
	FOR_EACH(const struct node, file, files)
		PUSH(schema.arena, transaction,
		     (struct guarded_file){ path_join(schema.arena, build_folder(transaction),
						      schema_required_text(&schema, file, "path")),
					    schema_required_text(&schema, file, "before"),
					    schema_required_text(&schema, file, "after"),
					    schema_truth(&schema, node_get(file, "existed")) ==
						    YES });
	return !schema.failed;
}

static const char *edited_since(const struct transaction *transaction)
{
	FOR_EACH(const struct guarded_file, file, *transaction) {
		const char *now = digest_now(transaction->arena, file->path);

		if (!text_equal(now, file->before) && !text_equal(now, file->after))
			return path_within(file->path, build_folder(transaction));
	}
	return NULL;
}

/*
 * The script's files may be half written, or the user may have written them anew since. So they are
 * left, and the record is made to restore them whatever they hold now.
 */
static bool seal_after_script(const struct transaction *transaction)
{
	struct record record;
	struct error ignored;

	return transaction->runs_script && transaction->adds &&
	       history_last(transaction->arena, transaction->journal, &record, &ignored) &&
	       record.number == transaction->adds &&
	       history_seal(transaction->arena, transaction->journal, &record, &ignored);
}

static const char *finish_interrupted(const struct transaction *transaction)
{
	struct image marker =
		journal_awaiting(transaction->arena, transaction->journal->folder, true);
	bool is_sealed = seal_after_script(transaction);

	transaction_finish(transaction);
	if (is_sealed)
		return "the last commit was interrupted while the project's configure script ran, "
		       "so "
		       "its files may be incomplete; --undo restores them";
	if (transaction->adds && transaction->retire.count && path_exists(marker.path) &&
	    edited_since(transaction))
		return arena_printf(
			transaction->arena,
			"the last commit was interrupted; it is written, but a configure may "
			"have reset values since: the old ones are in " JOURNAL_NAME "/history/%ld",
			transaction->adds);
	return path_exists(marker.path) ? "the last commit was interrupted; it is written, and the "
					  "next change or build "
					  "configures it"
					: "the last commit was interrupted; all of it is written";
}

bool transaction_recover(struct arena *arena, const struct journal *journal, const char **message,
			 struct error *error)
{
	struct transaction transaction = { arena, journal };
	bool is_uncommitted = path_exists(own_path(&transaction, INTENT_FILE));
	const char *intent = own_path(&transaction, is_uncommitted ? INTENT_FILE : WRITTEN_FILE);
	bool has_begun = path_exists(intent);

	*message = NULL;
	if (has_begun && !read_intent(&transaction, intent, error))
		return false;
	FOR_EACH(const struct guarded_file, file, transaction)
		file_sweep(file->path);
	if (transaction.count && !is_uncommitted) {
		*message = finish_interrupted(&transaction);
	} else if (transaction.count && !edited_since(&transaction)) {
		*message = "the last commit was interrupted; the earlier state has been restored";
		return transaction_roll_back(&transaction, error);
	} else if (has_begun) {
		*message = arena_printf(
			arena,
			"the last commit was interrupted; %s has changed since, so everything is "
			"left as it is",
			text_or(edited_since(&transaction), "the folder"));
	}
	clear(&transaction);
	return true;
}
