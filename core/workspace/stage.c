/* Staging changes, and planning them. */
#include "core/base/path.h"
#include "core/change/library.h"
#include "core/change/remarks.h"
#include "core/cpu/flag_fix_separate.h"
#include "core/cpu/settings.h"
#include "core/forecast/forecast.h"
#include "core/gpu/cuda.h"
#include "core/machine/profile.h"
#include "core/workspace/private.h"

/* Every fix clears a finding, but rules written by users could clear each other's in a circle. */
enum { MOST_FIXES = 100 };

/* Identifying a program takes a few questions, each of which follows from the last answer. */
enum { MOST_QUESTIONS = 8 };

static void add_changes(struct workspace *workspace, struct changes *kept, struct changes changes)
{
	FOR_EACH(const struct change, change, changes)
		changes_put(workspace->arena, kept, change_copy(workspace->arena, change));
}

/*
 * Puts the changes in the build system's spelling. Removals are cancelled against the new state, so
 * that this also works for a flag added by a config among these changes.
 */
static bool normalise(struct workspace *workspace, struct changes changes,
		      struct changes *normalised, struct error *error)
{
	const struct scenario *scenario = workspace_scenario(workspace);

	FOR_EACH(const struct change, change, changes) {
		PUSH(scenario->arena, normalised, *change);
		if (change->scope == SCOPE_OPTION &&
		    !workspace->system->normalise(scenario->arena, &scenario->config,
						  LAST(*normalised), error))
			return false;
	}
	if (!flags_are_separate(scenario))
		return true;

	struct scenario after = scenario_with(scenario, *normalised);

	FOR_EACH(struct change, change, *normalised)
		*change = flags_cancel(&after, *change);
	return true;
}

static bool push_stage(struct workspace *workspace, struct resolution resolution,
		       struct error *error)
{
	struct stage stage = { 0 };
	struct changes normalised = { 0 };

	if (!normalise(workspace, resolution.changes, &normalised, error))
		return false;
	add_changes(workspace, &stage.changes, normalised);
	add_changes(workspace, &stage.open, resolution.open);
	FOR_EACH_STRING(remark, resolution.remarks)
		PUSH(workspace->arena, &stage.remarks, arena_strdup(workspace->arena, remark));
	PUSH(workspace->arena, &workspace->stages, stage);
	workspace->taken_back.count = 0;
	workspace_invalidate(workspace);
	return true;
}

bool workspace_stage(struct workspace *workspace, struct changes changes, struct error *error)
{
	return push_stage(workspace, (struct resolution){ .changes = changes }, error);
}

struct scenario workspace_copy_scenario(struct workspace *workspace, struct arena *arena)
{
	struct scenario written = workspace_written(workspace, arena);

	return scenario_with(&written, workspace_scenario(workspace)->config.staged);
}

static void take_first_fix(struct arena *arena, const struct finding *finding,
			   struct resolution *resolution)
{
	if (!finding->is_tried)
		strings_add_once(arena, &resolution->remarks,
				 arena_printf(arena,
					      "%s has too many findings to fix at once; apply the "
					      "preset again for more",
					      finding->rule->id));
	if (!finding->fixes.count)
		return;
	FOR_EACH(const struct change, change, finding->fixes.items[0].changes)
		changes_put(arena, &resolution->changes, *change);
}

/* Trying fixes means checking the rules again, so it is done only if a wish asks for a fix. */
void workspace_add_fixes(const struct workspace *workspace, const struct scenario *scenario,
			 struct resolution *resolution)
{
	const struct rules *rules = &workspace->knowledge->rules;
	struct index ids = { 0 };
	struct error unknown;

	FOR_EACH(const struct change, wish, resolution->open) {
		if (wish->scope != SCOPE_FIX)
			continue;
		index_add(scenario->arena, &ids, wish->name);
		if (!rules_find(rules, wish->name, &unknown))
			PUSH(scenario->arena, &resolution->remarks,
			     arena_printf(scenario->arena, "%s; %s", unknown.message,
					  unknown.hint));
	}
	if (!ids.count)
		return;

	struct scenario after = scenario_with(scenario, resolution->changes);
	struct findings findings =
		rules_check_with_fixes(&after, rules, workspace->request.ignored);

	FOR_EACH(const struct finding, finding, findings)
		if (index_has(&ids, finding->rule->id))
			take_first_fix(scenario->arena, finding, resolution);
}

static bool resolve(const struct workspace *workspace, const struct scenario *scenario,
		    const struct preset *preset, struct resolution *resolution, struct error *error)
{
	if (!preset_resolve(scenario, preset, resolution, error))
		return false;
	workspace_add_fixes(workspace, scenario, resolution);
	return true;
}

/*
 * A setting may name a program that has not been asked about, and its changes depend on the answer.
 */
static void ask_about_programs(struct workspace *workspace, const struct preset *preset)
{
	const struct detection *detection = workspace->knowledge->detection;
	struct error reported_later;

	for (int i = 0; i < MOST_QUESTIONS; i++) {
		struct resolution ignored = { 0 };

		workspace_wait_for_probes(workspace);
		preset_resolve(workspace_scenario(workspace), preset, &ignored, &reported_later);
		if (!detection || !detection_busy(detection))
			return;
	}
}

bool workspace_stage_preset(struct workspace *workspace, const struct preset *preset,
			    struct error *error)
{
	struct resolution resolution = { 0 };

	ask_about_programs(workspace, preset);
	return resolve(workspace, workspace_scenario(workspace), preset, &resolution, error) &&
	       push_stage(workspace, resolution, error);
}

bool workspace_preview(struct workspace *workspace, struct arena *arena,
		       const struct preset *preset, struct plan *plan, struct error *error)
{
	struct scenario scenario = workspace_copy_scenario(workspace, arena);
	struct resolution resolution = { 0 };

	if (!resolve(workspace, &scenario, preset, &resolution, error))
		return false;

	struct scenario written = workspace_written(workspace, arena);
	struct scenario alone = scenario_with(&written, resolution.changes);

	*plan = (struct plan){ .steps = plan_steps(arena, &alone.config),
			       .settings = plan_settings(&alone, resolution.open),
			       .is_empty = true };
	return true;
}

/*
 * The goals for findings that need a search. They are collected first, because staging any other
 * fix hides such a finding until the next configure.
 */
static struct changes goals_of_fixes(struct workspace *workspace, const struct rule *only)
{
	struct changes goals = { 0 };

	workspace_wait_for_probes(workspace);

	struct scenario written =
		workspace_written(workspace, workspace_scenario(workspace)->arena);
	struct findings findings =
		rules_check(&written, &workspace->knowledge->rules, workspace->request.ignored);

	FOR_EACH(const struct finding, finding, findings)
		if (finding->search && workspace->knowledge->detection &&
		    (only ? finding->rule == only : finding->rule->severity == SEVERITY_ERROR))
			changes_put(workspace->arena, &goals, goal_of_fix(finding));
	return goals;
}

static bool switches_off(const struct fix *fix)
{
	return fix->changes.count == 1 && fix->changes.items[0].value &&
	       value_constant(fix->changes.items[0].value) == NO;
}

/* Unless the user names the rule, no guess is acted on, and no feature is given up. */
static bool is_wanted(const struct cause *cause, const struct rule *only)
{
	const struct finding *finding = &cause->finding;

	if (cause->is_checked || !finding->fixes.count)
		return false;
	return only ? text_equal(finding->rule->id, only->id)
		    : cause->certainty != POSSIBLE && !switches_off(finding->fixes.items);
}

/* One fix only: it may cure the other causes too, and only the next run can tell. */
static size_t stage_fix_of_failure(struct workspace *workspace, const struct rule *only)
{
	struct diagnosis diagnosis = workspace_failure(workspace).diagnosis;

	FOR_EACH(const struct cause, cause, diagnosis) {
		if (!is_wanted(cause, only))
			continue;
		add_changes(workspace, &LAST(workspace->stages)->changes,
			    cause->finding.fixes.items[0].changes);
		workspace_invalidate(workspace);
		return 1;
	}
	return 0;
}

/* Their fixes have passed the failing probe. Each was tried alone, so they must not overlap. */
static size_t stage_fixes_of_rehearsal(struct workspace *workspace, const struct rule *only)
{
	struct findings findings = workspace_rehearsal_findings(workspace);

	FOR_EACH(const struct finding, finding, findings) {
		if (!finding->fixes.count ||
		    (only ? !text_equal(finding->rule->id, only->id)
			  : switches_off(finding->fixes.items) ||
				     (finding->rule->severity != SEVERITY_ERROR &&
				      !finding->fixes.items[0].safe)))
			continue;
		add_changes(workspace, &LAST(workspace->stages)->changes,
			    finding->fixes.items[0].changes);
		workspace_invalidate(workspace);
		return 1 + stage_fixes_of_rehearsal(workspace, only);
	}
	return 0;
}

size_t workspace_stage_fixes(struct workspace *workspace, const struct rule *only)
{
	struct stage stage = { .fix_goals = goals_of_fixes(workspace, only) };

	workspace_read_failure(workspace);
	PUSH(workspace->arena, &workspace->stages, stage);

	size_t taken = stage_fix_of_failure(workspace, only);

	taken += stage_fixes_of_rehearsal(workspace, only);
	while (taken < MOST_FIXES) {
		const struct fix *fix = workspace_next_fix(workspace, only);

		if (!fix)
			break;
		add_changes(workspace, &LAST(workspace->stages)->changes, fix->tried);
		taken += fix->clears;
		workspace_invalidate(workspace);
	}
	taken = taken ? taken : stage.fix_goals.count;
	if (taken)
		workspace->taken_back.count = 0;
	else
		workspace->stages.count--;
	return taken;
}

bool workspace_stage_undo(struct workspace *workspace, struct error *error)
{
	struct record *record = ARENA_NEW(workspace->arena, struct record);

	if (workspace_has_edits(workspace))
		return fail(error, "there are edits that are not written yet");
	if (!history_last(workspace->arena, &workspace->reading->journal, record, error))
		return false;
	workspace->stages.count = 0;
	PUSH(workspace->arena, &workspace->stages,
	     (struct stage){ .changes = record->inverse, .undoes = record });
	workspace_invalidate(workspace);
	return true;
}

bool workspace_unstage(struct workspace *workspace)
{
	if (!workspace->stages.count)
		return false;
	workspace->stages.count--;
	workspace_invalidate(workspace);
	return true;
}

bool workspace_undo_stage(struct workspace *workspace, struct changes *changes)
{
	if (!workspace->stages.count)
		return false;
	*changes = LAST(workspace->stages)->changes;
	PUSH(workspace->arena, &workspace->taken_back, *LAST(workspace->stages));
	return workspace_unstage(workspace);
}

bool workspace_redo(struct workspace *workspace, struct changes *changes)
{
	if (!workspace->taken_back.count)
		return false;
	*changes = LAST(workspace->taken_back)->changes;
	PUSH(workspace->arena, &workspace->stages, *LAST(workspace->taken_back));
	workspace->taken_back.count--;
	workspace_invalidate(workspace);
	return true;
}

/* Only the target's CPU, GPUs and glibc are stored. The tools in its profile are not on this
 * machine. */
static struct image target_image(const struct workspace *workspace, struct arena *arena)
{
	const struct reading *reading = workspace->reading;
	struct machine target = machine_unknown();

	if (!workspace->request.target)
		return reading->journal.target_file;
	target.cpu = reading->world.target->cpu;
	target.gpus = reading->world.target->gpus;
	target.glibc = reading->world.target->glibc;
	return image_of_text(
		reading->journal.target_file.path,
		reading->world.target == reading->world.host ? NULL : profile_text(arena, &target));
}

static struct changes open_wishes(const struct workspace *workspace, struct arena *arena)
{
	struct changes open = { 0 };

	FOR_EACH(const struct stage, stage, workspace->stages)
		open = changes_merge(arena, open, stage->open);
	return open;
}

static void add_remarks(const struct workspace *workspace, const struct scenario *scenario,
			struct plan *plan)
{
	FOR_EACH(const struct stage, stage, workspace->stages)
		FOR_EACH_STRING(remark, stage->remarks)
			PUSH(scenario->arena, &plan->remarks, remark);
	remarks_add(scenario, &workspace->knowledge->rules, plan);
	plan->remarks = strings_unique(scenario->arena, plan->remarks);
	if (!image_equal(&LAST(plan->files)->before, &LAST(plan->files)->after))
		plan->new_target =
			plan->undoes ? "as it was"
			: text_equal(workspace->request.target, "host")
				? "this machine"
				: machine_label(scenario->arena, scenario->world->target);
}

static const char *finding_text(struct arena *arena, const struct finding *finding)
{
	return finding ? arena_printf(arena, "%s [%s]", finding->message, finding->rule->id) : NULL;
}

/* The loop only starts, and waits for, the probes that the written state needs. */
static void check_plan(struct workspace *workspace, const struct scenario *scenario,
		       struct plan *plan)
{
	const struct rules *rules = &workspace->knowledge->rules;
	struct scenario written = workspace_written(workspace, scenario->arena);

	do {
		rules_check(&written, rules, workspace->request.ignored);
		workspace_invalidate(workspace);
	} while (knowledge_wait(workspace->knowledge));

	struct findings before = rules_check(&written, rules, workspace->request.ignored);
	const struct findings *after = workspace_findings_with_fixes(workspace);

	plan->blocker = finding_text(scenario->arena, findings_blocker(after));
	plan->cannot_be_written =
		plan->blocker && !plan->undoes && workspace->system->capabilities.files_decide;
	if (!plan->undoes)
		plan->added_error =
			finding_text(scenario->arena, findings_added_error(&before, after));
}

/*
 * Stages the journal's choices again if the cache is gone, or if it was created outside ptconf
 * while they were waiting in the stand-in.
 */
static void stage_lost_choices(struct workspace *workspace)
{
	const struct scenario *scenario = workspace_scenario(workspace);
	const struct config *config = &scenario->config;
	struct stage stage = { 0 };

	if (config->store->configured &&
	    !path_exists(
		    journal_stand_in(scenario->arena, &workspace->reading->journal, config->store)))
		return;
	FOR_EACH(const struct change, kept, config->kept)
		if (kept->scope == SCOPE_OPTION && kept->value &&
		    !changes_find(&config->staged, kept->scope, kept->name) &&
		    config_differs(config, kept)) {
			PUSH(workspace->arena, &stage.changes, change_copy(workspace->arena, kept));
			LAST(stage.changes)->implied = true;
		}
	if (!stage.changes.count)
		return;
	PUSH(workspace->arena, &stage.remarks,
	     "the journal's earlier choices are not in the cache, so they are restored");
	if (workspace->stages.count && workspace->stages.items[0].undoes) {
		const struct stage *undo = &workspace->stages.items[0];

		stage.changes = changes_merge(workspace->arena, stage.changes, undo->changes);
		stage.undoes = undo->undoes;
		workspace->stages.items[0] = stage;
	} else {
		PUSH(workspace->arena, &workspace->stages, stage);
	}
	workspace_invalidate(workspace);
}

/*
 * Saves the cpu goal in the journal. A later edit could take the build beyond that CPU, where it
 * would crash.
 */
static void keep_cpu_goal(const struct journal *journal, struct arena *arena, struct plan *plan)
{
	const struct change *cpu = changes_find(&plan->goals, SCOPE_SETTING, cpu_setting.name);
	struct changes kept = { 0 };

	if (!cpu || cpu->implied || (!plan->needs_configure && !journal->goals.count))
		return;
	PUSH(arena, &kept, *cpu);
	FOR_EACH(struct rewrite, file, plan->files)
		if (text_equal(file->before.path, journal->goals_file.path))
			file->after = journal_image(arena, &file->before, kept);
}

/* If no configure is needed, the existing generated commands tell whether the goals are met. */
static void add_goals(const struct workspace *workspace, const struct scenario *scenario,
		      struct plan *plan)
{
	const struct configure_report *report = scenario->world->report;

	plan->goals = workspace_goals(workspace, scenario->arena);
	plan->needs_configure |= report && report->failure;
	if (plan->goals.count && scenario->world->detection &&
	    (scenario->world->generated->stale || !scenario->world->generated->file))
		plan->needs_configure = true;
	if (!plan->needs_configure)
		plan->goals_now = goals_check(scenario, plan->goals);
	FOR_EACH(const struct goal_result, goal, plan->goals_now)
		plan->searches |= goal->met == NO;
	plan->needs_configure |= plan->searches;
	keep_cpu_goal(&workspace->reading->journal, scenario->arena, plan);
}

bool workspace_plan(struct workspace *workspace, struct arena *arena, struct plan *plan,
		    struct error *error)
{
	stage_lost_choices(workspace);
	workspace_read_failure(workspace);
	workspace_wait_for_probes(workspace);

	const struct journal *journal = &workspace->reading->journal;
	const struct record *undoes =
		workspace->stages.count == 1 ? workspace->stages.items[0].undoes : NULL;
	struct scenario scenario = workspace_copy_scenario(workspace, arena);

	FOR_EACH(const struct stage, stage, workspace->stages)
		scenario.config.changes_cpu_flags |= stage->changes_cpu_flags;
	if (workspace->system->forecast)
		scenario.config.skipped_checks = forecast_skipped_checks(&scenario);
	if (!undoes && cuda_replaced_version(&scenario))
		scenario.config.replaced_compiler = scenario.toolchain.nvcc.option;
	if (scenario.config.store->read_only)
		return fail_at(error, scenario.config.store->file, 0, "cannot be changed: %s",
			       scenario.config.store->read_only);
	*plan = undoes ? plan_undo(&scenario, journal, undoes)
		       : plan_make(&scenario, journal, open_wishes(workspace, arena),
				   target_image(workspace, arena));
	if (!plan_is_within_limits(plan, journal, error))
		return false;
	if (!undoes)
		add_goals(workspace, &scenario, plan);
	add_remarks(workspace, &scenario, plan);
	check_plan(workspace, &scenario, plan);
	plan->is_empty = plan_is_empty(plan);
	plan->is_idle = plan_is_idle(plan);
	return knowledge_check_patterns(workspace->knowledge, error);
}

bool workspace_stage_named_preset(struct workspace *workspace, const char *name,
				  struct error *error)
{
	const struct knowledge *knowledge = workspace->knowledge;
	struct preset preset;

	return library_open(knowledge->context, &knowledge->tables.isas, name, &preset, error) &&
	       workspace_stage_preset(workspace, &preset, error);
}

bool workspace_stage_fixes_by_id(struct workspace *workspace, const char *id, struct error *error)
{
	const struct rule *only = id ? rules_find(&workspace->knowledge->rules, id, error) : NULL;

	if (id && !only)
		return false;
	if (!workspace_stage_fixes(workspace, only) && only && only->only_in_logs)
		return fail(error,
			    "%s can be detected only in a log, and the last failure here has no "
			    "fix for it; --status or --diagnose says what to change",
			    id);
	return true;
}
