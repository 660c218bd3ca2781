/* The actions on a build folder, in the order in which they happen: change, look, export, build. */
#include "core/workspace/workspace.h"
#include "tui/cli/cli.h"
#include "tui/cli/listing.h"
#include "tui/cli/output.h"
#include "tui/cli/report.h"
#include "tui/cli/run.h"
#include "tui/signals.h"
#include "tui/text/describe.h"

static bool stage_all(const struct run *run, struct error *error)
{
	if (run->args->undo)
		return workspace_stage_undo(run->workspace, error);
	FOR_EACH_STRING(name, run->args->presets)
		if (!workspace_stage_named_preset(run->workspace, name, error))
			return false;
	if (!workspace_stage(run->workspace, run->args->edits, error))
		return false;
	FOR_EACH_STRING(id, run->args->fix_rules)
		if (!workspace_stage_fixes_by_id(run->workspace, *id ? id : NULL, error))
			return false;
	return true;
}

static bool is_refused(struct run *run, const struct plan *plan)
{
	struct refusal refusal = refusal_of_commit(run_intent(run), plan);

	if (refusal.kind == REFUSAL_ADDS_ERROR)
		run_refuse(run, "not written, as it adds an error", refusal.reason,
			   "--force writes it anyway; --fix then fixes what it can");
	else if (refusal.kind == REFUSAL_BROKEN_FILES)
		run_refuse(run, "not written", refusal.reason,
			   "fix that first; --fix does what it can, and --force writes anyway");
	else if (refusal.kind)
		run_refuse(run, "not written", refusal.reason,
			   "--no-configure writes without running CMake");
	return refusal.kind != REFUSAL_NONE;
}

/* Shows each setting that resolves differently after the configure than the plan said. */
static void restate_settings(struct run *run, struct page *page)
{
	workspace_wait_for_probes(run->workspace);
	FOR_EACH(struct resolved_setting, setting, run->plan.settings) {
		const char *now = workspace_describe_setting(run->workspace, setting->name);

		if (!run->outcome.failed && !text_equal(now, setting->became)) {
			setting->became = arena_strdup(page->arena, now);
			page_printf(page, STYLE_PLAIN, "%s: %s is now %s", setting->name,
				    setting->wanted, setting->became);
		}
	}
}

static bool commit(struct run *run, const struct plan *plan, bool configures, struct error *error)
{
	struct observer observer = run_observer(run, "search");
	struct page page = run_page(run);

	signals_catch();
	if (!workspace_commit(run->workspace, run->session->arena, plan,
			      configures ? &observer : NULL, &run->outcome, error))
		return false;
	run_end_output(run);
	if (run->outcome.failed)
		run_error(run, STATUS_STEP_FAILED, &run->outcome.failure);
	if (run->outcome.configure_failed)
		run_diagnose(run, NULL);
	describe_outcome(&page, &run->outcome);
	restate_settings(run, &page);
	run_show(run, &page);
	run->status = status_worst(run->status, session_status(run->session, &run->outcome));
	return true;
}

/* A bare --build comes here too, since the folder may need a configure first. */
static bool change(struct run *run, struct error *error)
{
	const struct args *args = run->args;
	struct page page = run_page(run);
	struct plan plan;

	if (!stage_all(run, error) ||
	    !workspace_plan(run->workspace, run->session->arena, &plan, error))
		return false;

	bool configures = intent_configures(run_intent(run), &plan);

	if (!args_make_changes(args) && !configures)
		return true;
	run->outcome.steps = plan.steps;
	run->outcome.goals = plan.goals_now;
	plan.is_forced = args->force;
	run->plan = plan;
	describe_plan(&page, &plan);
	if (args->dry_run && configures)
		describe_command(&page, "configure", &plan.configure);
	run_show(run, &page);
	if (args->exit_code && !plan.is_idle)
		run->status = STATUS_WOULD_CHANGE;
	if (is_refused(run, &plan) || args->dry_run || (plan.is_idle && !configures))
		return true;
	return commit(run, &plan, configures, error);
}

static bool reports_findings(const struct args *args)
{
	return args->check || args_make_changes(args) || args->build || args->rehearse;
}

/*
 * A failure does not change the exit status: a script that builds only after a clean check could
 * otherwise never build again. Returns the causes that it has shown.
 */
static struct failure show_failure(struct run *run, struct page *page)
{
	workspace_wait_for_failure(run->workspace);

	struct failure failure = workspace_failure(run->workspace);
	struct diagnosis own = { .first_error = failure.diagnosis.first_error,
				 .unexplained = failure.diagnosis.unexplained,
				 .is_local = true };

	FOR_EACH(const struct cause, cause, failure.diagnosis)
		if (!cause->is_checked)
			PUSH(page->arena, &own, *cause);
	failure.diagnosis = own;
	if (!own.count && !failure.is_unexplained)
		return failure;
	page_printf(page, STYLE_ERROR, "The last %s failed.",
		    failure.is_build ? "build" : "configure");
	describe_diagnosis(page, workspace_scenario(run->workspace), &own);
	run->diagnosis = own;
	run->has_diagnosis = true;
	return failure;
}

/* A profile that is named after a CPU may bring a GPU too, and the findings depend on it. */
static void show_target(const struct run *run, struct page *page)
{
	const struct world *world = workspace_scenario(run->workspace)->world;

	if (world->target == world->host || !world->target->gpus.count)
		return;
	page_item(page, STYLE_DIM, "target: ", workspace_target_label(run->workspace, page->arena));
	page_gap(page);
}

static void show_findings(struct run *run)
{
	struct page page = run_page(run);

	workspace_wait_for_probes(run->workspace);

	bool only_checks = run->args->check && !args_make_changes(run->args) && !run->args->build &&
			   !run->args->rehearse && !run->has_diagnosis;

	if (only_checks)
		show_target(run, &page);

	struct failure failure = only_checks ? show_failure(run, &page) : (struct failure){ 0 };
	const struct findings *findings = workspace_all_findings(run->workspace);

	if (findings->counts[SEVERITY_ERROR])
		run->status = status_worst(run->status, STATUS_ERROR_STANDS);
	if (!run->args->check && !findings->count && !run->has_rehearsed)
		return;
	if (args_make_changes(run->args))
		page_text(&page, STYLE_PLAIN, "");
	FOR_EACH(const struct finding, finding, *findings)
		if (!failure_explains(&failure, finding))
			describe_finding(&page, workspace_scenario(run->workspace), finding);
	if (run->args->check)
		describe_unchecked_briefly(&page, findings);
	if (run->args->check || run->has_rehearsed)
		describe_rehearsal(&page, workspace_rehearsal(run->workspace));
	page_gap(&page);
	if (findings->count || !run->args->rehearse)
		page_text(&page, STYLE_PLAIN,
			  (failure.diagnosis.count || failure.is_unexplained) && !findings->count
				  ? "no other problems"
				  : describe_counts(page.arena, findings));
	run_show(run, &page);
}

static void summarise(struct run *run)
{
	struct page page = run_page(run);

	run->summary = workspace_summary(run->workspace, page.arena);
	describe_summary(&page, &run->summary);
	run_show(run, &page);
}

static bool explain_why(struct run *run, struct error *error)
{
	struct observer observer = run_observer(run, "search");
	struct page page = run_page(run);

	signals_catch();
	if (!workspace_why(run->workspace, page.arena, run->args->why, &observer, &run->why, error))
		return false;
	describe_why(&page, run->args->why, &run->why);
	run_show(run, &page);
	return true;
}

static void print_json(const struct run *run)
{
	struct arena *arena = run->session->arena;
	const struct scenario *scenario = workspace_scenario(run->workspace);
	struct overview overview = workspace_overview(run->workspace, arena);
	json_t *json = report_new();

	report_folder(json, scenario->config.store, &overview);
	if (reports_findings(run->args))
		report_findings(json, &scenario->config, workspace_all_findings(run->workspace));
	if (reports_findings(run->args))
		json_put(json, "rehearsal", rehearsal_json(workspace_rehearsal(run->workspace)));
	if (args_make_changes(run->args)) {
		report_outcome(json, &run->outcome);
		report_plan(json, &run->plan);
	}
	if (run->args->summary)
		json_put(json, "summary", summary_json(&run->summary));
	if (run->args->why)
		json_put(json, "why", why_json(run->args->why, &run->why));
	if (run->export.text)
		report_export(json, &run->export_request, &run->export);
	if (run->has_build)
		json_put(json, "build",
			 build_json(&run->build, workspace_build_log(run->workspace, arena)));
	if (run->has_audit) {
		json_t *audit = audit_json(&run->audit);

		json_put(audit, "findings", findings_json(&scenario->config, &run->audit.findings));
		json_put(json, "audit", audit);
	}
	if (run->has_diagnosis) {
		json_t *diagnosis = json_object();

		report_diagnosis(diagnosis, &scenario->config, &run->diagnosis);
		json_put(json, "diagnosis", diagnosis);
	}
	if (run->args->list)
		fputs(report_finish_with_options(
			      arena, json,
			      config_listed_store(&workspace_scenario(run->workspace)->config)),
		      stdout);
	else
		fputs(json_finish(arena, json), stdout);
}

static bool is_building(const struct run *run, struct error *error)
{
	if (workspace_read_build(run->workspace, run->session->arena).state != BUILD_RUNNING)
		return false;
	error_set(error, workspace_scenario(run->workspace)->config.store->folder, 0,
		  "a build is running here");
	error_hint(error, "--attach follows it, and --stop ends it");
	return true;
}

enum status cli_run_in_folder(struct session *session, struct error *error)
{
	const struct args *args = session->args;
	struct run run = { .session = session, .args = args, .workspace = session->workspace };

	if (args_act_on_earlier_build(args) && !run_on_earlier_build(&run, error))
		return STATUS_BAD_INPUT;
	if ((args->build || args->rehearse) && !args->dry_run && is_building(&run, error))
		return STATUS_BAD_INPUT;
	if (args->check && !args_make_changes(args))
		workspace_wait_for_probes(run.workspace);
	if (!knowledge_check_patterns(session->knowledge, error))
		return STATUS_BAD_INPUT;
	if (args->export && !run_prepare_export(&run, error))
		return STATUS_BAD_INPUT;
	if ((args_make_changes(args) || args->build || args->rehearse) && !change(&run, error))
		return STATUS_BAD_INPUT;
	if (args->list)
		listing_show(session);
	if (args->summary)
		summarise(&run);
	if (args->why && !explain_why(&run, error))
		run_error(&run, STATUS_STEP_FAILED, error);
	if (args->rehearse || args->build)
		run_rehearsal(&run);
	if (reports_findings(args))
		show_findings(&run);
	if (args->export && !run_export(&run, error))
		return STATUS_BAD_INPUT;
	if (args->build)
		run_build(&run);
	if (args->json)
		print_json(&run);
	return run.status;
}
