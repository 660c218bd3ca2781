/* Carrying out a plan, and what its configure brings to light. */
#include <unistd.h>

#include "core/goal/effects.h"
#include "core/workspace/private.h"
#include "core/workspace/summary.h"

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
	struct changes decided;       /* no pending wish may touch these */
	struct changes goals, chosen; /* and no search these */
	const char *untraced;         /* why the last configure has no trace, or NULL */

	/* By target: the CPU flags with which the cached checks were run, as far as that is known.
	 */
	struct changes checked_flags;
	bool are_checks_fresh; /* the last configure ran them all again */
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
			  step_of_change(sequel->arena, &inquiry->config, &changes.items[i]));
		LAST(sequel->outcome->steps)->holding = (struct holding){
			.held = NO,
			.why = arena_printf(sequel->arena, "not written, as it adds an error: %s",
					    added->message)
		};
		sequel->outcome->later++;
	}
	return added != NULL;
}

/* What a search has switched on may give the other goals something to set. */
static struct changes pending_wishes(const struct sequel *sequel)
{
	struct changes wishes = { 0 };

	FOR_EACH(const struct change, goal, sequel->goals)
		if (!goal->implied && sequel->outcome->reasons.count)
			PUSH(sequel->arena, &wishes, *goal);
	return changes_merge(sequel->arena, wishes, sequel->workspace->reading->journal.pending);
}

static bool stage_pending(struct sequel *sequel, struct changes again, struct error *error)
{
	struct workspace *workspace = sequel->workspace;
	struct resolution resolution = { 0 };
	struct changes changes = { 0 };

	workspace_settle(workspace);

	struct inquiry inquiry = inquiry_with(workspace_inquiry(workspace), again);

	if (!changes_resolve(&inquiry, pending_wishes(sequel), &resolution, error))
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
		else if (!text_equal(own->change.value, step->change.value))
			own->change.value = step->change.value;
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

static void note_configure(struct sequel *sequel, const struct plan *plan)
{
	sequel->untraced = plan->untraced;
	sequel->are_checks_fresh = plan->rendering.dropped_checks ||
				   plan->rendering.new_toolchain ||
				   !plan->config.store->configured || plan->restores_bytes;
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
	plan.goals = sequel->goals;
	if (ok)
		note_configure(sequel, &plan);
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

static struct configured as_configured(const struct sequel *sequel)
{
	workspace_settle(sequel->workspace);
	return (struct configured){ workspace_lasting_inquiry(sequel->workspace, sequel->arena),
				    configure_trace_path(sequel->arena, sequel->workspace->journal),
				    sequel->untraced };
}

static void run_rounds(struct sequel *sequel, struct changes again)
{
	for (int i = 0; i < MOST_ROUNDS && run_round(sequel, again); i++)
		again = (struct changes){ 0 };
}

/* Returns whether it has staged something. It ends at a goal that the later ones depend on. */
static bool search_goals(struct sequel *sequel, struct scratch *scratch)
{
	struct outcome *outcome = sequel->outcome;
	struct configured now = as_configured(sequel);
	struct search search = { scratch, &now.inquiry, now, sequel->chosen };

	FOR_EACH(const struct change, goal, sequel->goals) {
		search_meet(&search, goal);
		if (search.found.count && text_is_one_of(goal->name, "compiler cuda"))
			break;
	}
	outcome->goals = search.results;
	if (scratch->was_stopped) {
		outcome->failed = outcome->failure.was_stopped = true;
		return fail(&outcome->failure, "the search was stopped");
	}
	if (!search.found.count || is_refused(sequel, &now.inquiry, search.found))
		return false;
	FOR_EACH_STRING(reason, search.reasons)
		PUSH(sequel->arena, &outcome->reasons, reason);
	decide(sequel, search.found);
	sequel->chosen = changes_merge(sequel->arena, sequel->chosen, search.found);
	outcome->failed = !workspace_stage_found(sequel->workspace, &search, &outcome->failure);
	return !outcome->failed;
}

static struct changes flags_by_target(const struct sequel *sequel)
{
	struct arena *arena = sequel->arena;
	const struct generated *generated = &sequel->workspace->reading->generated;
	struct changes flags = { 0 };

	workspace_read_generated(sequel->workspace);
	FOR_EACH(const struct target, target, generated->targets) {
		const struct compile_line *line = target_commonest(arena, generated, target, false);

		if (line)
			changes_add(
				arena, &flags,
				(struct change){ .name = arena_strdup(arena, target->name),
						 .value = arena_strdup(arena, line->cpu_flags) });
	}
	return flags;
}

static bool scripts_set_check_flags(const struct sequel *sequel)
{
	struct configured now = as_configured(sequel);
	const struct trace *trace = configured_trace(&now);

	return !trace || scripts_mention(sequel->arena, trace, CHECK_FLAG_CALLS);
}

/* An option may change the flags by way of the project's scripts, which shows only afterwards. */
static bool stage_new_checks(struct sequel *sequel)
{
	struct workspace *workspace = sequel->workspace;
	struct changes flags = flags_by_target(sequel);
	struct config config = workspace_inquiry(workspace)->config;

	FOR_EACH(const struct change, now, flags) {
		const struct change *then =
			changes_find(&sequel->checked_flags, SCOPE_OPTION, now->name);

		config.changes_cpu_flags |= then && !text_equal(then->value, now->value);
	}
	sequel->checked_flags = flags;
	if (sequel->are_checks_fresh || !config.changes_cpu_flags ||
	    !workspace->system->render(sequel->arena, &config).dropped_checks ||
	    !scripts_set_check_flags(sequel))
		return false;
	PUSH(workspace->arena, &workspace->stages, (struct stage){ .changes_cpu_flags = true });
	return true;
}

/* Each configure is judged anew, so that the results are those of the real folder. */
static void meet_goals(struct sequel *sequel)
{
	struct scratch scratch = { sequel->observer };

	for (int i = 0; !sequel->outcome->failed; i++) {
		/* The last turn only judges. */
		if (i == MOST_ROUNDS)
			scratch.trials = MOST_TRIALS;
		if (!search_goals(sequel, &scratch) &&
		    (sequel->outcome->failed || i >= MOST_ROUNDS || !stage_new_checks(sequel)))
			break;
		run_rounds(sequel, (struct changes){ 0 });
	}
	scratch_close(&scratch);
}

/* The folder before a commit, in copies that outlast its reading. */
struct earlier {
	struct summary summary;
	struct strings features;
	bool knew_overrides, was_generated;
};

static struct earlier as_it_was(struct workspace *workspace, struct arena *arena)
{
	workspace_read_generated(workspace);

	struct inquiry written = workspace_written(workspace, arena);
	const struct configure_report *report = written.world->report;

	return (struct earlier){ summary_make(&written),
				 effects_features(arena, written.config.store, report),
				 report && report->is_traced,
				 written.world->generated->file != NULL };
}

static void report_effects(struct sequel *sequel, const struct earlier *earlier, bool undoes)
{
	struct workspace *workspace = sequel->workspace;
	struct arena *arena = sequel->arena;
	struct outcome *outcome = sequel->outcome;
	struct configured now = as_configured(sequel);
	const char *log =
		text_or(file_text(arena, configure_log_path(arena, workspace->journal)), "");
	struct configure_report *report =
		ARENA_NEW(workspace->reading->arena, struct configure_report);

	now.inquiry.arena = workspace->reading->arena;
	*report =
		outcome->failed ? effects_of_failure(&now, log, outcome) : effects_of_success(&now);
	configure_report_save(arena, workspace->journal, now.inquiry.config.store, report);
	workspace->reading->world.report = report;
	workspace_invalidate(workspace);
	now.inquiry.arena = arena;
	if (outcome->failed)
		return;
	if (!undoes) {
		effects_judge_steps(&now, report, outcome);
		effects_find_lost(&now, report, earlier->features, earlier->knew_overrides,
				  outcome);
	}

	struct summary summary = workspace_summary(workspace, arena);

	if (earlier->was_generated)
		outcome->summary_changes = summary_compare(arena, &earlier->summary, &summary);
}

static void follow_up(struct sequel *sequel, const struct plan *plan)
{
	struct workspace *workspace = sequel->workspace;
	struct outcome *outcome = sequel->outcome;
	struct changes again =
		plan->is_first ? left_behind(sequel->arena, outcome) : (struct changes){ 0 };

	/* A configure that failed may have done so for want of these very changes. */
	if (again.count || workspace->reading->journal.pending.count) {
		run_rounds(sequel, again);
		drop_pending(workspace, outcome);
	}
	meet_goals(sequel);
}

bool workspace_commit(struct workspace *workspace, struct arena *arena, const struct plan *plan,
		      const struct observer *observer, struct outcome *outcome, struct error *error)
{
	struct sequel sequel = { workspace,
				 arena,
				 observer,
				 outcome,
				 plan->is_forced,
				 .goals = plan->goals,
				 .chosen = chosen_by_name(arena, plan->config.staged) };
	bool configures = observer && workspace->system->capabilities.has_configure_step;
	struct earlier earlier = configures ? as_it_was(workspace, arena) : (struct earlier){ 0 };

	sequel.checked_flags = flags_by_target(&sequel);
	note_configure(&sequel, plan);

	/* Choices made since a wish was put off come after it. */
	decide(&sequel,
	       workspace->reading->journal.pending.count ? plan->choices : (struct changes){ 0 });
	decide(&sequel, plan->config.staged);
	if (!commit_once(workspace, arena, plan, observer, outcome, error))
		return false;
	if (configures && !outcome->rolled_back && workspace->reading->store.configured &&
	    (!outcome->failed || outcome->configure_failed)) {
		follow_up(&sequel, plan);
		if (!workspace->stages.count && (!outcome->failed || outcome->configure_failed))
			report_effects(&sequel, &earlier, plan->undoes);
	}
	if (configures)
		unlink(configure_trace_path(arena, workspace->journal));
	outcome->has_slipped = outcome_unmet_goal(outcome) != NULL;
	FOR_EACH(const struct step, step, outcome->steps)
		outcome->has_slipped |= step->holding.held == NO;
	return true;
}
