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
struct follow_up {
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

static void decide(struct follow_up *follow_up, struct changes changes)
{
	FOR_EACH(const struct change, change, changes)
		changes_add(follow_up->arena, &follow_up->decided,
			    change_copy(follow_up->arena, change));
}

/* The choices that the project's own first configure did not take. */
static struct changes left_behind(struct arena *arena, const struct outcome *outcome)
{
	struct changes changes = { 0 };

	FOR_EACH(const struct step, step, outcome->steps)
		if (step->result.reverted && step->change.value)
			PUSH(arena, &changes, step->change);
	return changes;
}

/* Nobody has seen these changes, so ones that add an error are refused unless the commit was
 * forced. */
static bool is_refused(const struct follow_up *follow_up, const struct scenario *scenario,
		       struct changes changes)
{
	const struct rules *rules = &follow_up->workspace->knowledge->rules;
	struct strings ignored = follow_up->workspace->request.ignored;
	struct scenario trial = scenario_with(scenario, changes);
	struct findings before = rules_check(scenario, rules, ignored),
			after = rules_check(&trial, rules, ignored);
	const struct finding *added =
		follow_up->is_forced ? NULL : findings_added_error(&before, &after);

	for (size_t i = 0; added && i < changes.count; i++) {
		steps_add(follow_up->arena, &follow_up->outcome->steps,
			  step_of_change(follow_up->arena, &scenario->config, &changes.items[i]));
		LAST(follow_up->outcome->steps)->result = (struct step_result){
			.held = NO,
			.why = arena_printf(follow_up->arena,
					    "not written, as it adds an error: %s", added->message)
		};
		follow_up->outcome->later++;
	}
	return added != NULL;
}

/* What a search has switched on may give the other goals something to set. */
static struct changes pending_wishes(const struct follow_up *follow_up)
{
	struct changes wishes = { 0 };

	FOR_EACH(const struct change, goal, follow_up->goals)
		if (!goal->implied && follow_up->outcome->reasons.count)
			PUSH(follow_up->arena, &wishes, *goal);
	return changes_merge(follow_up->arena, wishes,
			     follow_up->workspace->reading->journal.pending);
}

static bool stage_pending(struct follow_up *follow_up, struct changes again, struct error *error)
{
	struct workspace *workspace = follow_up->workspace;
	struct resolution resolution = { 0 };
	struct changes changes = { 0 };

	workspace_wait_for_probes(workspace);

	struct scenario scenario = scenario_with(workspace_scenario(workspace), again);

	if (!changes_resolve(&scenario, pending_wishes(follow_up), &resolution, error))
		return false;
	workspace_add_fixes(workspace, &scenario, &resolution);
	FOR_EACH(const struct change, change, resolution.changes)
		if (!changes_find(&follow_up->decided, change->scope, change->name) &&
		    config_differs(&scenario.config, change))
			PUSH(follow_up->arena, &changes, change_copy(follow_up->arena, change));
	decide(follow_up, changes);
	if (changes.count && !is_refused(follow_up, &scenario, changes))
		again = changes_merge(follow_up->arena, again, changes);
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
		own->result = step->result;
		if (round->rolled_back)
			own->result = (struct step_result){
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

static void note_configure(struct follow_up *follow_up, const struct plan *plan)
{
	follow_up->untraced = plan->untraced;
	follow_up->are_checks_fresh = plan->rendering.dropped_checks ||
				      plan->rendering.new_toolchain ||
				      !plan->config.store->configured || plan->restores_bytes;
}

/* Returns whether it configured again, and that went well. */
static bool run_round(struct follow_up *follow_up, struct changes changes)
{
	struct outcome *outcome = follow_up->outcome, round;
	struct plan plan;
	bool ok = stage_pending(follow_up, changes, &outcome->failure);

	if (ok && !follow_up->workspace->stages.count)
		return false;
	ok = ok && workspace_plan(follow_up->workspace, follow_up->arena, &plan, &outcome->failure);
	plan.amends = outcome->record;
	plan.goals = follow_up->goals;
	if (ok)
		note_configure(follow_up, &plan);
	if (ok && commit_once(follow_up->workspace, follow_up->arena, &plan, follow_up->observer,
			      &round, &outcome->failure))
		absorb(follow_up->arena, outcome, &round);
	else
		outcome->failed = true;
	while (workspace_unstage(follow_up->workspace))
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

static struct configured as_configured(const struct follow_up *follow_up)
{
	workspace_wait_for_probes(follow_up->workspace);
	return (struct configured){ workspace_copy_scenario(follow_up->workspace, follow_up->arena),
				    configure_trace_path(follow_up->arena,
							 follow_up->workspace->journal),
				    follow_up->untraced };
}

static void run_rounds(struct follow_up *follow_up, struct changes again)
{
	for (int i = 0; i < MOST_ROUNDS && run_round(follow_up, again); i++)
		again = (struct changes){ 0 };
}

/* Returns whether it has staged something. It ends at a goal that the later ones depend on. */
static bool search_goals(struct follow_up *follow_up, struct scratch *scratch)
{
	struct outcome *outcome = follow_up->outcome;
	struct configured now = as_configured(follow_up);
	struct search search = { scratch, &now.scenario, now, follow_up->chosen };

	FOR_EACH(const struct change, goal, follow_up->goals) {
		search_meet(&search, goal);
		if (search.found.count && text_is_one_of(goal->name, "compiler cuda"))
			break;
	}
	outcome->goals = search.results;
	if (scratch->was_stopped) {
		outcome->failed = outcome->failure.was_stopped = true;
		return fail(&outcome->failure, "the search was stopped");
	}
	if (!search.found.count || is_refused(follow_up, &now.scenario, search.found))
		return false;
	FOR_EACH_STRING(reason, search.reasons)
		PUSH(follow_up->arena, &outcome->reasons, reason);
	decide(follow_up, search.found);
	follow_up->chosen = changes_merge(follow_up->arena, follow_up->chosen, search.found);
	outcome->failed = !workspace_stage_found(follow_up->workspace, &search, &outcome->failure);
	return !outcome->failed;
}

static struct changes flags_by_target(const struct follow_up *follow_up)
{
	struct arena *arena = follow_up->arena;
	const struct generated *generated = &follow_up->workspace->reading->generated;
	struct changes flags = { 0 };

	workspace_read_generated(follow_up->workspace);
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

static bool scripts_set_check_flags(const struct follow_up *follow_up)
{
	struct configured now = as_configured(follow_up);
	const struct trace *trace = configured_trace(&now);

	return !trace || scripts_mention(follow_up->arena, trace, CHECK_FLAG_CALLS);
}

/* An option may change the flags by way of the project's scripts, which shows only afterwards. */
static bool stage_new_checks(struct follow_up *follow_up)
{
	struct workspace *workspace = follow_up->workspace;
	struct changes flags = flags_by_target(follow_up);
	struct config config = workspace_scenario(workspace)->config;

	FOR_EACH(const struct change, now, flags) {
		const struct change *then =
			changes_find(&follow_up->checked_flags, SCOPE_OPTION, now->name);

		config.changes_cpu_flags |= then && !text_equal(then->value, now->value);
	}
	follow_up->checked_flags = flags;
	if (follow_up->are_checks_fresh || !config.changes_cpu_flags ||
	    !workspace->system->render(follow_up->arena, &config).dropped_checks ||
	    !scripts_set_check_flags(follow_up))
		return false;
	PUSH(workspace->arena, &workspace->stages, (struct stage){ .changes_cpu_flags = true });
	return true;
}

/* Each configure is judged anew, so that the results are those of the real folder. */
static void meet_goals(struct follow_up *follow_up)
{
	struct scratch scratch = { follow_up->observer };

	for (int i = 0; !follow_up->outcome->failed; i++) {
		/* The last turn only judges. */
		if (i == MOST_ROUNDS)
			scratch.trials = MOST_TRIALS;
		if (!search_goals(follow_up, &scratch) &&
		    (follow_up->outcome->failed || i >= MOST_ROUNDS ||
		     !stage_new_checks(follow_up)))
			break;
		run_rounds(follow_up, (struct changes){ 0 });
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

	struct scenario written = workspace_written(workspace, arena);
	const struct configure_report *report = written.world->report;

	return (struct earlier){ summary_make(&written),
				 effects_features(arena, written.config.store, report),
				 report && report->is_traced,
				 written.world->generated->file != NULL };
}

static void report_effects(struct follow_up *follow_up, const struct earlier *earlier, bool undoes)
{
	struct workspace *workspace = follow_up->workspace;
	struct arena *arena = follow_up->arena;
	struct outcome *outcome = follow_up->outcome;
	struct configured now = as_configured(follow_up);
	const char *log =
		text_or(file_text(arena, configure_log_path(arena, workspace->journal)), "");
	struct configure_report *report =
		ARENA_NEW(workspace->reading->arena, struct configure_report);

	now.scenario.arena = workspace->reading->arena;
	*report =
		outcome->failed ? effects_of_failure(&now, log, outcome) : effects_of_success(&now);
	configure_report_save(arena, workspace->journal, now.scenario.config.store, report);
	workspace->reading->world.report = report;
	workspace_invalidate(workspace);
	now.scenario.arena = arena;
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

static void run_follow_up(struct follow_up *follow_up, const struct plan *plan)
{
	struct workspace *workspace = follow_up->workspace;
	struct outcome *outcome = follow_up->outcome;
	struct changes again =
		plan->is_first ? left_behind(follow_up->arena, outcome) : (struct changes){ 0 };

	/* A configure that failed may have done so for want of these very changes. */
	if (again.count || workspace->reading->journal.pending.count) {
		run_rounds(follow_up, again);
		drop_pending(workspace, outcome);
	}
	meet_goals(follow_up);
}

bool workspace_commit(struct workspace *workspace, struct arena *arena, const struct plan *plan,
		      const struct observer *observer, struct outcome *outcome, struct error *error)
{
	struct follow_up follow_up = { workspace,
				       arena,
				       observer,
				       outcome,
				       plan->is_forced,
				       .goals = plan->goals,
				       .chosen = chosen_by_name(arena, plan->config.staged) };
	bool configures = observer && workspace->system->capabilities.has_configure_step;
	struct earlier earlier = configures ? as_it_was(workspace, arena) : (struct earlier){ 0 };

	follow_up.checked_flags = flags_by_target(&follow_up);
	note_configure(&follow_up, plan);

	/* Choices made since a wish was put off come after it. */
	decide(&follow_up,
	       workspace->reading->journal.pending.count ? plan->choices : (struct changes){ 0 });
	decide(&follow_up, plan->config.staged);
	if (!commit_once(workspace, arena, plan, observer, outcome, error))
		return false;
	if (configures && !outcome->rolled_back && workspace->reading->store.configured &&
	    (!outcome->failed || outcome->configure_failed)) {
		run_follow_up(&follow_up, plan);
		if (!workspace->stages.count && (!outcome->failed || outcome->configure_failed))
			report_effects(&follow_up, &earlier, plan->undoes);
	}
	if (configures)
		unlink(configure_trace_path(arena, workspace->journal));
	outcome->has_unheld = outcome_unmet_goal(outcome) != NULL;
	FOR_EACH(const struct step, step, outcome->steps)
		outcome->has_unheld |= step->result.held == NO;
	return true;
}
