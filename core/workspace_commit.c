/* Carrying out a plan, and what its configure brings to light. */
#include "core/workspace_private.h"

/* An option may bring others to light, and those yet others. */
enum { MOST_ROUNDS = 4 };

static bool commit_once(struct workspace *workspace, struct arena *arena, const struct plan *plan,
			const struct observer *observer, struct outcome *outcome,
			struct error *error)
{
	struct error unreadable;

	if (!commit_run(arena, plan, &workspace->reading->journal, observer, outcome, error))
		return false;
	if (!outcome->rolled_back || plan->undoes)
		workspace->stages.count = workspace->taken_back.count = 0;
	workspace_invalidate(workspace);
	if (!workspace_reload(workspace, &unreadable) && !outcome->failed) {
		outcome->failed = true;
		outcome->failure = unreadable;
	}
	return true;
}

/* What follows the configure of a commit. */
struct sequel {
	struct workspace *workspace;
	struct arena *arena;
	const struct observer *observer;
	struct outcome *outcome;
	bool is_forced;
	struct changes decided; /* no pending wish may touch these */
};

static void decide(struct sequel *sequel, struct changes changes)
{
	FOR_EACH(const struct change, change, changes)
		changes_add(sequel->arena, &sequel->decided, change_copy(sequel->arena, change));
}

/* The choices that the project's own first configure did not take. */
static struct changes left_behind(struct arena *arena, const struct outcome *outcome)
{
	struct changes changes = { 0 };

	FOR_EACH(const struct step, step, outcome->steps)
		if (step->holding.reverted && step->change.value)
			PUSH(arena, &changes, step->change);
	return changes;
}

/* Nobody has seen these changes, so ones that add an error are refused unless the commit was
 * forced. */
static bool is_refused(const struct sequel *sequel, const struct inquiry *inquiry,
		       struct changes changes)
{
	const struct rules *rules = &sequel->workspace->knowledge->rules;
	struct strings ignored = sequel->workspace->request.ignored;
	struct inquiry trial = inquiry_with(inquiry, changes);
	struct verdict before = verdict_reach_quickly(inquiry, rules, ignored),
		       after = verdict_reach_quickly(&trial, rules, ignored);
	const struct finding *added =
		sequel->is_forced ? NULL : verdict_added_error(&before, &after);

	for (size_t i = 0; added && i < changes.count; i++) {
		steps_add(sequel->arena, &sequel->outcome->steps,
			  plan_step(sequel->arena, &inquiry->config, &changes.items[i]));
		LAST(sequel->outcome->steps)->holding = (struct holding){
			.held = NO,
			.why = arena_printf(sequel->arena, "not written, as it adds an error: %s",
					    added->message)
		};
		sequel->outcome->later++;
	}
	return added != NULL;
}

static bool stage_pending(struct sequel *sequel, struct changes again, struct error *error)
{
	struct workspace *workspace = sequel->workspace;
	struct resolution resolution = { 0 };
	struct changes changes = { 0 };

	workspace_settle(workspace);

	struct inquiry inquiry = inquiry_with(workspace_inquiry(workspace), again);

	if (!changes_resolve(&inquiry, workspace->reading->journal.pending, &resolution, error))
		return false;
	workspace_add_fixes(workspace, &inquiry, &resolution);
	FOR_EACH(const struct change, change, resolution.changes)
		if (!changes_find(&sequel->decided, change->scope, change->name) &&
		    config_differs(&inquiry.config, change))
			PUSH(sequel->arena, &changes, change_copy(sequel->arena, change));
	decide(sequel, changes);
	if (changes.count && !is_refused(sequel, &inquiry, changes))
		again = changes_merge(sequel->arena, again, changes);
	return !again.count || workspace_stage(workspace, again, error);
}

/* Has the outcome of a later round count as part of the first. */
static void absorb(struct arena *arena, struct outcome *whole, const struct outcome *round)
{
	size_t known = whole->steps.count;

	FOR_EACH(const struct step, step, round->steps) {
		struct step *own = steps_find(&whole->steps, &step->change);

		if (!own)
			own = steps_add(arena, &whole->steps, *step);
		own->holding = step->holding;
		if (round->rolled_back)
			own->holding = (struct holding){
				.held = NO, .why = "configure failed with it, so it was taken back"
			};
	}
	whole->later += whole->steps.count - known;
	whole->record = whole->record ? whole->record : round->record;
	whole->written |= round->written;
	whole->failed = round->failed;
	whole->configure_failed = round->configure_failed;
	whole->failure = round->failure;
}

/* Returns whether it configured again, and that went well. */
static bool run_round(struct sequel *sequel, struct changes changes)
{
	struct outcome *outcome = sequel->outcome, round;
	struct plan plan;
	bool ok = stage_pending(sequel, changes, &outcome->failure);

	if (ok && !sequel->workspace->stages.count)
		return false;
	ok = ok && workspace_plan(sequel->workspace, sequel->arena, &plan, &outcome->failure);
	plan.amends = outcome->record;
	if (ok && commit_once(sequel->workspace, sequel->arena, &plan, sequel->observer, &round,
			      &outcome->failure))
		absorb(sequel->arena, outcome, &round);
	else
		outcome->failed = true;
	while (workspace_unstage(sequel->workspace))
		continue;
	return !outcome->failed;
}

static void drop_pending(struct workspace *workspace, struct outcome *outcome)
{
	const struct image *file = &workspace->reading->journal.pending_file;
	struct image none = { .path = file->path };

	if (file->bytes && !workspace->reading->journal.awaits_configure &&
	    (!file_write(&none, &outcome->failure) ||
	     !workspace_reload(workspace, &outcome->failure)))
		outcome->failed = true;
}

bool workspace_commit(struct workspace *workspace, struct arena *arena, const struct plan *plan,
		      const struct observer *observer, struct outcome *outcome, struct error *error)
{
	struct sequel sequel = { workspace, arena, observer, outcome, plan->is_forced };

	/* Choices made since a wish was put off come after it. */
	decide(&sequel,
	       workspace->reading->journal.pending.count ? plan->choices : (struct changes){ 0 });
	decide(&sequel, plan->config.staged);
	if (!commit_once(workspace, arena, plan, observer, outcome, error))
		return false;

	struct changes again = plan->is_first ? left_behind(arena, outcome) : (struct changes){ 0 };

	/* A configure that failed may have done so for want of these very changes. */
	if (!outcome->configured || outcome->rolled_back ||
	    (outcome->failed && !outcome->configure_failed) ||
	    !workspace->reading->store.configured ||
	    (!again.count && !workspace->reading->journal.pending.count))
		return true;
	for (int i = 0; i < MOST_ROUNDS && run_round(&sequel, again); i++)
		again = (struct changes){ 0 };
	drop_pending(workspace, outcome);
	return true;
}
