/* Starting, following and stopping a build. */
#include "tui/cli/follow.h"
#include "tui/cli/output.h"
#include "tui/cli/run.h"
#include "tui/signals.h"
#include "tui/text/describe.h"

enum { BAR_COLUMNS = 20, LINES_OF_CONTEXT = 20 };

static bool show_commands(struct run *run)
{
	struct page page = run_page(run);
	struct commands commands;
	struct error error;

	if (!workspace_build_commands(run->workspace, page.arena, &commands, &error)) {
		run_complain(run, STATUS_STEP_FAILED, &error);
		return false;
	}
	FOR_EACH(const struct task, task, commands)
		describe_command(&page, task->what, &task->command);
	if (run->args->dry_run)
		run_show(run, &page);
	else
		output_page(stderr, &page);
	return true;
}

static void read_build(struct run *run)
{
	run->build = build_read(run->session->arena, workspace_journal(run->workspace));
	run->has_build = true;
}

static struct page summary_of(const struct run *run)
{
	const struct build *build = &run->build;
	struct page page = run_page(run);

	page_text(&page, build_style(build), describe_build(page.arena, build));
	if (build->state == BUILD_NONE)
		return page;
	page_item(&page, STYLE_PLAIN, "  ",
		  arena_printf(page.arena, "%s  %s",
			       describe_progress(page.arena, build,
						 build->state == BUILD_RUNNING ? BAR_COLUMNS : 0),
			       describe_load(page.arena, build)));
	if (build->state != BUILD_SUCCEEDED)
		page_item(&page, STYLE_DIM,
			  "  log: ", build_log_path(page.arena, workspace_journal(run->workspace)));
	return page;
}

/* A wheel's path is the last line, for a script to take. */
static void show_results(struct run *run)
{
	struct page page = run_page(run);

	if (run->build.state == BUILD_FAILED)
		run_diagnose(run, &run->build);
	FOR_EACH_STRING(wheel, run->build.wheels)
		if (!run->args->json)
			output_verbatim(page.arena, arena_printf(page.arena, "%s\n", wheel));
	if (run->args->wheel && run->build.state == BUILD_SUCCEEDED && !run->build.wheels.count)
		page_text(&page, STYLE_WARNING,
			  "No wheel was found where the project file expects it.");
	output_page(stderr, &page);
}

static void follow(struct run *run, long lines_of_context)
{
	build_follow(workspace_journal(run->workspace), lines_of_context,
		     run->args->json ? stderr : stdout);
	read_build(run);

	struct page page = summary_of(run);

	output_page(stderr, &page);
	show_results(run);
	if (run->build.state != BUILD_SUCCEEDED)
		run->status = status_worst(run->status, STATUS_STEP_FAILED);
}

static void start(struct run *run)
{
	struct page page = run_page(run);
	struct error error;

	signals_catch();
	if (!workspace_start_build(run->workspace, &error)) {
		run_complain(run, STATUS_STEP_FAILED, &error);
	} else if (run->args->detach) {
		read_build(run);
		page_text(&page, STYLE_PLAIN,
			  "The build runs in the background: --attach, --status, --stop.");
		output_page(stderr, &page);
	} else {
		follow(run, -1);
	}
}

static void show_summary(struct run *run)
{
	struct page page = run_page(run);
	struct summary summary = workspace_summary(run->workspace, page.arena);

	describe_summary_briefly(&page, &summary);
	output_page(stderr, &page);
}

/* The status stays that of the choice which did not hold. */
static void hold_back(struct run *run, const struct goal_result *goal)
{
	struct error error;

	error_set(&error, NULL, 0, "the build was not started: it would not have %s: %s",
		  goal->name, goal->wanted);
	error_hint(&error, "--force builds anyway");
	run_complain(run, STATUS_DID_NOT_HOLD, &error);
}

static bool may_build(struct run *run)
{
	const struct verdict *verdict = workspace_verdict(run->workspace);
	const struct finding *blocker = verdict_blocker(verdict),
			     *error = verdict_build_error(verdict);
	const struct goal_result *unmet =
		run->args->dry_run ? NULL : outcome_unmet_goal(&run->outcome);

	if (run->status == STATUS_STEP_FAILED || run->status == STATUS_REFUSED)
		return false;
	if (blocker)
		run_refuse(run, "the build was not started", blocker->message,
			   text_or(blocker->otherwise, ""));
	else if (unmet && !run->args->force)
		hold_back(run, unmet);
	else if (error && !run->args->force)
		run_refuse(run, "the build was not started", error->message,
			   "--fix mends what it can; --force builds anyway");
	else
		return true;
	return false;
}

void run_build(struct run *run)
{
	if (!may_build(run))
		return;
	if (!run->args->summary)
		show_summary(run);
	if (show_commands(run) && !run->args->dry_run)
		start(run);
}

bool run_on_earlier_build(struct run *run, struct error *error)
{
	const char *journal = workspace_journal(run->workspace);

	read_build(run);
	if (run->args->attach && run->build.state == BUILD_NONE) {
		error_set(error, workspace_inquiry(run->workspace)->config.store->folder, 0,
			  "no build has been started here");
		return fail_hinting(error, "--build or --detach starts one");
	}
	if (run->args->attach) {
		signals_catch();
		follow(run, LINES_OF_CONTEXT);
		return true;
	}
	if (run->args->stop && run->build.state == BUILD_RUNNING) {
		if (!build_stop(journal, error))
			return false;
		read_build(run);
	}

	struct page page = summary_of(run);

	if (run->args->status && run->build.state != BUILD_NONE)
		page_item(&page, STYLE_DIM, "  command: ", run->build.command);
	run_show(run, &page);
	if (run->args->status)
		show_results(run);
	return true;
}
