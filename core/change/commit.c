#include "core/change/commit.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/change/verify.h"

struct commit {
	struct arena *arena;
	const struct plan *plan;
	const struct journal *journal;
	struct record record; /* number 0 unless this commit added one */
	size_t retired;       /* how many of the plan's paths have been moved away */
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
			return fail_hinting(error, "look at it again, and repeat the change");
		}
	}
	return true;
}

static struct record record_of(struct arena *arena, const struct plan *plan)
{
	struct record record = { 0 };

	FOR_EACH(const struct step, step, plan->steps) {
		const struct change *change = &step->change;
		bool retyped = !change->value || change->type != TYPE_NONE;

		PUSH(arena, &record.inverse,
		     (struct change){ .scope = change->scope,
				      .name = change->name,
				      .value = step->from,
				      .type = retyped ? step->from_type : TYPE_NONE });
	}
	FOR_EACH(const struct change, change, plan->rendering.reversal)
		changes_put(arena, &record.inverse, *change);
	record.by_changes_only = plan->rendering.reversal.count > 0;
	FOR_EACH(const struct rewrite, file, plan->files)
		PUSH(arena, &record.files,
		     (struct saved_file){ file->before, image_digest(arena, &file->after) });
	return record;
}

static const char *parking_place(const struct commit *commit, size_t index)
{
	long number = commit->plan->undoes ? commit->plan->undoes : commit->record.number;

	return arena_printf(commit->arena, "%s/retired-%zu",
			    history_folder(commit->arena, commit->journal, number), index);
}

static bool write_files(struct commit *commit, struct error *error)
{
	const struct plan *plan = commit->plan;

	for (; commit->retired < plan->rendering.retire.count; commit->retired++) {
		folder_remove(parking_place(commit, commit->retired));
		if (!file_move(plan->rendering.retire.items[commit->retired],
			       parking_place(commit, commit->retired), error))
			return false;
	}
	FOR_EACH(const struct rewrite, file, plan->files)
		if (!image_equal(&file->before, &file->after) && !file_write(&file->after, error))
			return false;
	return true;
}

/* If this fails too, the record stays, and --undo can finish the job. */
static bool roll_back(struct commit *commit)
{
	struct error ignored;
	bool whole = true;

	for (size_t i = 0; i < commit->retired; i++) {
		folder_remove(commit->plan->rendering.retire.items[i]);
		whole &= file_move(parking_place(commit, i),
				   commit->plan->rendering.retire.items[i], &ignored);
	}
	FOR_EACH(const struct rewrite, file, commit->plan->files)
		whole &= file_ensure(&file->before, &ignored);
	if (whole && commit->record.number && !commit->plan->amends)
		history_drop(commit->arena, commit->journal, commit->record.number);
	return whole;
}

static bool write_record(struct commit *commit, struct error *error)
{
	commit->record = record_of(commit->arena, commit->plan);
	commit->record.number = commit->plan->amends;
	return (commit->plan->amends ? history_amend : history_push)(commit->arena, commit->journal,
								     &commit->record, error);
}

static bool write_all(struct commit *commit, struct error *error)
{
	if (!commit->plan->undoes && !write_record(commit, error))
		return false;
	if (write_files(commit, error))
		return true;
	roll_back(commit);
	return false;
}

static bool settle(struct commit *commit, bool configured, struct error *error)
{
	for (size_t i = 0; i < commit->retired; i++)
		folder_remove(parking_place(commit, i));
	FOR_EACH_STRING(path, commit->plan->rendering.touch)
		utimensat(AT_FDCWD, path, NULL, 0);
	if (commit->plan->undoes)
		history_drop(commit->arena, commit->journal, commit->plan->undoes);
	if (commit->record.number &&
	    !history_seal(commit->arena, commit->journal, &commit->record, error))
		return false;
	return journal_set_awaiting(commit->arena, commit->journal,
				    commit->plan->needs_configure && !configured, error);
}

static bool run_locked(struct commit *commit, const struct observer *observer,
		       struct outcome *outcome, struct error *error)
{
	const struct plan *plan = commit->plan;

	if (!files_are_as_read(commit->arena, plan, error) ||
	    (!plan_is_empty(plan) && !write_all(commit, error)))
		return false;
	outcome->configured = observer && plan->config.store->system->configure;
	outcome->failed = (observer || plan->config.store->system->foresee) &&
			  !verify_plan(commit->arena, plan, commit->journal, observer, outcome);

	/* Half a toolchain is of no use. Any other failed configure leaves the edits, to be worked
	 * on. */
	outcome->rolled_back =
		outcome->failed && plan->rendering.new_toolchain && roll_back(commit);
	outcome->record = outcome->rolled_back ? 0 : commit->record.number;
	outcome->written = !plan_is_empty(plan) && !outcome->rolled_back;
	if (!outcome->rolled_back && !settle(commit, observer && !outcome->failed,
					     outcome->failed ? error : &outcome->failure))
		outcome->failed = true;
	return true;
}

bool commit_run(struct arena *arena, const struct plan *plan, const struct journal *journal,
		const struct observer *observer, struct outcome *outcome, struct error *error)
{
	struct commit commit = { .arena = arena, .plan = plan, .journal = journal };
	int lock;

	*outcome = (struct outcome){ 0 };
	FOR_EACH(const struct step, step, plan->steps)
		PUSH(arena, &outcome->steps, *step);

	/* Checked before the lock as well, so that a stale plan does not even create the journal.
	 */
	if (!files_are_as_read(arena, plan, error) || !journal_lock(arena, journal, &lock, error))
		return false;

	bool ok = run_locked(&commit, observer, outcome, error);

	close(lock);
	return ok;
}

size_t outcome_slipped(const struct outcome *outcome)
{
	size_t count = 0;

	FOR_EACH(const struct step, step, outcome->steps)
		count += step->holding.held == NO;
	return count;
}
