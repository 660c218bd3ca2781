#include "core/change/verify.h"

#include <sys/stat.h>
#include <unistd.h>

#include "core/base/path.h"
#include "core/change/script_step.h"
#include "core/change/wrapper.h"

struct verification {
	struct arena *arena;
	const struct plan *plan;
	const struct journal *journal;
	const struct observer *observer;
	struct outcome *outcome;
	struct config written, after; /* before any configure, and after the latest */
	struct index *unread; /* the names that the first configure never read; NULL before it */
};

/* CMake resets the cache's mode and owner when it saves, so both are restored afterwards. */
static bool configure(struct verification *check)
{
	const struct store *old = check->plan->config.store;
	const char *log = configure_log_path(check->arena, check->journal->folder);
	struct stat status;
	bool had_mode = stat(old->file, &status) == 0 ||
			stat(journal_stand_in(check->arena, check->journal, old), &status) == 0;

	if (!check->plan->untraced)
		old->system->prepare_trace(
			check->arena, configure_trace_path(check->arena, check->journal->folder));
	old->system->request_backtraces(check->arena, old->folder,
					check->plan->goals.count && !check->plan->untraced);

	bool ok = process_run(check->arena, "configure", &check->plan->traced, log, check->observer,
			      &check->outcome->failure);

	old->system->request_backtraces(check->arena, old->folder, false);
	check->outcome->configure_failed = !ok && !check->outcome->failure.was_stopped;
	if (had_mode) {
		(void)!chown(old->file, status.st_uid, status.st_gid);
		chmod(old->file, status.st_mode & 07777);
	}
	if (!check->unread) {
		check->unread = ARENA_NEW(check->arena, struct index);
		*check->unread = old->system->unread(check->arena,
						     text_or(file_text(check->arena, log), ""));
	}
	return ok;
}

static bool read_again(struct verification *check, struct error *error)
{
	const struct store *old = check->plan->config.store;
	struct store *store = ARENA_NEW(check->arena, struct store);
	struct place place = old->place;

	place.file = text_or(place.awaited, place.file);
	check->after = (struct config){ .store = store,
					.env = check->plan->config.env,
					.kept = check->plan->choices };
	return old->system->load(check->arena, &place, store, error);
}

static bool configure_and_read(struct verification *check)
{
	return configure(check) && read_again(check, &check->outcome->failure);
}

/* The options that the configure changed from their written values. */
static struct changes overwritten(const struct verification *check)
{
	const struct config *before = &check->written;
	struct changes lost = { 0 };

	FOR_EACH(const struct option, option, before->store->options) {
		struct change wanted = { .name = option->name,
					 .value = option->value,
					 .implied = true };

		if (!type_is_editable(option->type) ||
		    (*wanted.value && !value_is_found(wanted.value)))
			continue;
		if (config_option(&check->after, option->name) &&
		    before->store->system
			    ->verify(check->arena, before, &check->after, &wanted, NULL)
			    .reverted)
			PUSH(check->arena, &lost, wanted);
	}
	return lost;
}

/*
 * To a project, a new toolchain looks like a first configure, and many then force their defaults.
 * So the old values are written again, and the second configure keeps them.
 */
static bool rewrite_overwritten(struct verification *check)
{
	struct config again = config_with(check->arena, &check->after, overwritten(check));
	struct rendering rendering = again.store->system->render(check->arena, &again);

	if (!again.staged.count || rendering.new_toolchain)
		return true;
	FOR_EACH(const struct image, file, rendering.files)
		if (!file_write(file, &check->outcome->failure))
			return false;
	return configure_and_read(check);
}

/*
 * After a failure, restores the files as they were written. The cache may hold those forced
 * defaults, and would no longer show that its toolchain is new.
 */
static bool configure_new_toolchain(struct verification *check)
{
	struct error ignored;

	if (configure_and_read(check) && rewrite_overwritten(check))
		return true;
	FOR_EACH(const struct image, file, check->written.store->files)
		file_ensure(file, &ignored);
	return false;
}

static void note_result(const struct verification *check, const struct change *change,
			struct step_result result)
{
	struct steps *steps = &check->outcome->steps;
	struct step *step = steps_find(steps, change);

	if (!step && result.held == NO)
		step = steps_add(check->arena, steps,
				 step_of_change(check->arena, &check->plan->config, change));
	if (step)
		step->result = result;
}

/*
 * The staged changes, plus the earlier choices if no configure has seen them yet or the toolchain
 * is new.
 */
static struct changes changes_to_verify(const struct verification *check)
{
	const struct plan *plan = check->plan;
	struct changes earlier = { 0 };

	FOR_EACH(const struct change, kept, plan->config.kept)
		if ((check->journal->awaits_configure || plan->rendering.new_toolchain) &&
		    !plan->undoes && kept->scope == SCOPE_OPTION && kept->value &&
		    !config_differs(&plan->config, kept))
			PUSH(check->arena, &earlier, *kept);
	return changes_merge(check->arena, earlier, plan->config.staged);
}

static struct step_result verify_change(const struct verification *check,
					const struct change *change)
{
	const struct config *before = &check->plan->config;
	bool is_own =
		!check->plan->undoes && changes_find(&before->staged, change->scope, change->name);
	struct step_result result = { .held = YES };

	/* After an undo, an option that the commit had made appear may be gone. That is fine. */
	if (change->scope == SCOPE_OPTION && (!check->plan->undoes || !check->outcome->configured ||
					      config_option(&check->after, change->name)))
		result = before->store->system->verify(check->arena, before, &check->after, change,
						       check->unread);

	/*
	 * Do not report that the project hides an earlier or restored value, unless this is the
	 * first configure to see that value.
	 */
	if (result.held == NO && !result.reverted && !is_own &&
	    (check->plan->undoes || !check->journal->awaits_configure))
		return (struct step_result){ .held = YES };
	return result;
}

/* A choice that the project reverted is dropped from the journal: replaying it would be futile. */
static bool read_back(struct verification *check)
{
	struct arena *arena = check->arena;
	struct changes choices = changes_merge(arena, check->plan->choices, (struct changes){ 0 }),
		       verified = changes_to_verify(check), reverted = { 0 }, redeclared = { 0 };

	FOR_EACH(const struct change, change, verified) {
		struct step_result result = verify_change(check, change);
		struct change now = { .name = change->name,
				      .value = config_option(&check->after, change->name) };

		note_result(check, change, result);
		if (result.reverted)
			PUSH(arena, &reverted, *change);
		else if (result.respelt)
			changes_put(arena, &choices, now);
		if (result.reverted && !change->value)
			PUSH(arena, &redeclared, now);
	}

	struct image journal = journal_image(arena, &check->journal->choices_file,
					     changes_without(arena, choices, reverted));
	struct image stand_in = { .path = journal_stand_in(arena, check->journal,
							   check->after.store) };

	return check->plan->undoes || (file_ensure(&journal, &check->outcome->failure) &&
				       file_write(&stand_in, &check->outcome->failure) &&
				       journal_add_redeclared(arena, check->journal, redeclared,
							      &check->outcome->failure));
}

/*
 * The project's own configure does nothing if it finds a cache. So an existing one waits as the
 * stand-in, and comes back if no other was made.
 */
static bool configure_without_cache(struct verification *check)
{
	const struct store *store = check->plan->config.store;
	const char *stand_in = journal_stand_in(check->arena, check->journal, store);
	bool has_cache = !store->place.awaited;

	if (has_cache && !file_move(store->file, stand_in, &check->outcome->failure))
		return false;
	wrappers_install(check->arena, check->plan->wrappers);

	bool ok = configure(check);

	wrappers_remove(check->arena, check->plan->wrappers);
	if (has_cache && !path_exists(store->file))
		file_move(stand_in, store->file, &(struct error){ 0 });
	return ok;
}

/*
 * The project's own first configure may fail because it could not take one of the choices. If it
 * left a cache, that is read back anyway, so that the caller can write those choices.
 */
static bool configure_first(struct verification *check)
{
	const struct place *place = &check->plan->config.store->place;

	struct error *failure = &check->outcome->failure, ignored;
	bool ok = configure_without_cache(check);

	if ((!ok && failure->was_stopped) || !read_again(check, ok ? failure : &ignored))
		return false;
	if (!check->after.store->configured)
		return ok && fail_at(failure, place->folder, 0,
				     "the project's configure left no cache here");
	return read_back(check) && ok;
}

static bool run_script_and_read_back(struct verification *check)
{
	struct outcome *outcome = check->outcome;

	if ((outcome->configured && !script_step_run(check->arena, check->plan, check->journal,
						     check->observer, outcome)) ||
	    !read_again(check, &outcome->failure) || !read_back(check))
		return false;
	script_step_qualify(check->arena, check->plan, check->after.store, outcome);
	return true;
}

bool verify_plan(struct arena *arena, const struct plan *plan, const struct journal *journal,
		 const struct observer *observer, struct outcome *outcome)
{
	struct verification check = { .arena = arena,
				      .plan = plan,
				      .journal = journal,
				      .observer = observer,
				      .outcome = outcome };

	if (plan->script.name)
		return run_script_and_read_back(&check);
	if (plan->blocker && outcome->configured)
		return fail(&outcome->failure, "%s", plan->blocker);
	if (plan->is_first)
		return configure_first(&check);
	if (!read_again(&check, &outcome->failure))
		return false;
	check.written = check.after;
	if (outcome->configured &&
	    !(check.written.store->awaits_new_toolchain ? configure_new_toolchain
							: configure_and_read)(&check))
		return false;
	return read_back(&check);
}
