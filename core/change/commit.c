#include "core/change/commit.h"

#include <unistd.h>

#include "core/change/transaction.h"
#include "core/change/verify.h"

struct commit {
	struct arena *arena;
	const struct plan *plan;
	const struct journal *journal;
	struct record record;           /* number 0 unless this commit added one */
	struct transaction transaction; /* without files if there is nothing to write */
	bool runs_script;
};

static bool files_are_as_read(struct arena *arena, const struct plan *plan, struct error *error)
{
	FOR_EACH(const struct rewrite, file, plan->files) {
		struct image now;

		if (!file_read_optional(arena, file->before.path, &now, error))
			return false;
		if (!image_equal(&now, &file->before)) {
			error_set(error, now.path, 0,
				  "changed since ptconf read it, so nothing was written");
			return fail_hinting(error, "check its new contents, and repeat the change");
		}
	}
	return true;
}

static bool write_record(struct commit *commit, struct error *error)
{
	const struct plan *plan = commit->plan;

	commit->record = plan_record(commit->arena, plan);
	commit->record.number = plan->amends ? plan->amends : commit->transaction.adds;
	return (plan->amends ? history_amend : history_push)(commit->arena, commit->journal,
							     &commit->record, error);
}

/* The plan's files, plus the marker that makes a later run configure if this one is interrupted. */
static struct rewrites files_of(const struct commit *commit)
{
	const struct journal *journal = commit->journal;
	struct rewrites files = { 0 };

	FOR_EACH(const struct rewrite, file, commit->plan->files)
		PUSH(commit->arena, &files, *file);
	FOR_EACH(const struct rewrite, file, commit->plan->rendering.others)
		PUSH(commit->arena, &files, *file);
	PUSH(commit->arena, &files,
	     (struct rewrite){
		     journal_awaiting(commit->arena, journal->folder, journal->awaits_configure),
		     journal_awaiting(commit->arena, journal->folder,
				      commit->plan->needs_configure) });
	return files;
}

static bool write_all(struct commit *commit, struct error *error)
{
	const struct plan *plan = commit->plan;
	struct transaction *transaction = &commit->transaction;
	struct rewrites files = files_of(commit);
	struct error later;

	*transaction =
		(struct transaction){ commit->arena,
				      commit->journal,
				      plan->rendering.retire,
				      plan->rendering.touch,
				      plan->undoes || plan->amends
					      ? 0
					      : history_next_number(commit->arena, commit->journal),
				      plan->undoes,
				      commit->runs_script };
	if (!transaction_begin(transaction, &files, error))
		return false;
	if ((plan->undoes || write_record(commit, error)) &&
	    transaction_write(transaction, &files, error))
		return true;
	if (!transaction_roll_back(transaction, &later))
		error_hint(error, "the old state is saved, and the next run puts it back");
	return false;
}

static bool finish_commit(struct commit *commit, bool configured, struct error *error)
{
	struct image marker = journal_awaiting(commit->arena, commit->journal->folder,
					       commit->plan->needs_configure && !configured);
	bool ok = (!commit->record.number ||
		   history_seal(commit->arena, commit->journal, &commit->record, error)) &&
		  file_ensure(&marker, error);

	if (commit->transaction.count)
		transaction_finish(&commit->transaction);
	return ok;
}

static bool failed_before_saving(const struct commit *commit, const struct outcome *outcome)
{
	const struct image *written = &commit->plan->files.items[0].after;

	return commit->plan->rendering.rolls_back_if_unsaved && outcome->configure_failed &&
	       !commit->plan->is_first &&
	       text_equal(file_text(commit->arena, written->path), written->bytes);
}

/*
 * Rolls back a failed change of toolchain or a failed script, since half of either is useless.
 * After most other failures the edits stay, so that the user can correct them. Returns whether it
 * rolled back.
 */
static bool roll_back_if_needed(struct commit *commit, struct outcome *outcome)
{
	struct error later;

	if (!outcome->failed ||
	    (!commit->plan->rendering.new_toolchain && !commit->runs_script &&
	     !failed_before_saving(commit, outcome)) ||
	    !transaction_reopen(&commit->transaction, &later))
		return false;
	if (!transaction_roll_back(&commit->transaction, &later))
		error_hint(&outcome->failure, "%s; the next run puts the old state back",
			   error_text(commit->arena, &later));
	return true;
}

/* A running configure would overwrite the new cache with the one that it has read. */
static bool has_no_other_configure(struct commit *commit, struct error *error)
{
	const struct store *store = commit->plan->config.store;
	long other_configure = store->system->other_configure
				       ? store->system->other_configure(commit->arena, store)
				       : 0;

	if (!other_configure)
		return true;
	error_set(error, store->folder, 0, "%s (process %ld) is configuring this folder",
		  store->system->name, other_configure);
	return fail_hinting(error, "nothing was written; try again when it has finished");
}

static bool is_ready(struct commit *commit, struct error *error)
{
	const char *recovery;

	return (!transaction_exists(commit->arena, commit->journal) ||
		transaction_recover(commit->arena, commit->journal, &recovery, error)) &&
	       has_no_other_configure(commit, error) &&
	       files_are_as_read(commit->arena, commit->plan, error);
}

/* A script that wrote what was already there leaves nothing to undo. */
static void drop_idle_record(struct commit *commit, const struct outcome *outcome)
{
	if (!commit->runs_script || outcome->failed || !plan_is_empty(commit->plan) ||
	    !image_equal(&outcome->script_file.before, &outcome->script_file.after))
		return;
	history_drop(commit->arena, commit->journal, commit->record.number);
	commit->record.number = 0;
}

static bool run_locked(struct commit *commit, const struct observer *observer,
		       struct outcome *outcome, struct error *error)
{
	const struct plan *plan = commit->plan;
	bool writes = !plan_is_empty(plan) || commit->runs_script;

	if (!is_ready(commit, error) || (writes && !write_all(commit, error)))
		return false;
	outcome->configured =
		commit->runs_script ||
		(observer && plan->config.store->system->capabilities.has_configure_step);
	outcome->failed = (observer || plan->config.store->system->capabilities.files_decide) &&
			  !verify_plan(commit->arena, plan, commit->journal, observer, outcome);
	outcome->rolled_back = roll_back_if_needed(commit, outcome);
	drop_idle_record(commit, outcome);
	outcome->record = outcome->rolled_back ? 0 : commit->record.number;
	outcome->written = writes && !outcome->rolled_back;
	if (!outcome->rolled_back && !finish_commit(commit, observer && !outcome->failed,
						    outcome->failed ? error : &outcome->failure))
		outcome->failed = true;
	return true;
}

bool commit_run(struct arena *arena, const struct plan *plan, const struct journal *journal,
		const struct observer *observer, struct outcome *outcome, struct error *error)
{
	struct commit commit = { .arena = arena,
				 .plan = plan,
				 .journal = journal,
				 .runs_script = observer && plan->script.name };
	int lock;

	*outcome = (struct outcome){ 0 };
	FOR_EACH(const struct step, step, plan->steps)
		steps_add(arena, &outcome->steps, *step);

	/*
	 * Checked before the lock as well, so that a stale plan does not even create the journal.
	 */
	if (!files_are_as_read(arena, plan, error) || !journal_lock(arena, journal, &lock, error))
		return false;

	bool ok = run_locked(&commit, observer, outcome, error);

	close(lock);
	return ok;
}

const char *commit_recover(struct arena *arena, const char *journal_folder)
{
	const struct journal journal = { .folder = journal_folder };
	const char *message = NULL;
	struct error error;
	int lock;

	/* If the lock is held, the commit is still running. */
	if (!transaction_exists(arena, &journal) || !journal_lock(arena, &journal, &lock, &error))
		return NULL;
	if (!transaction_recover(arena, &journal, &message, &error))
		message = arena_printf(
			arena, "the last commit was interrupted, and cannot be recovered: %s",
			error_text(arena, &error));
	close(lock);
	return message;
}
