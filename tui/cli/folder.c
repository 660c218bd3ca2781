/* The actions on a build folder, in the order in which they happen: change, look, export, build. */
#include "core/change/library.h"
#include "tui/cli/cli.h"
#include "tui/cli/listing.h"
#include "tui/cli/output.h"
#include "tui/cli/report.h"
#include "tui/signals.h"
#include "tui/text/describe.h"

struct run {
	struct session *session;
	const struct args *args;
	struct workspace *workspace;
	struct outcome outcome;
	struct plan plan; /* after a commit, only its texts are still good */
	struct export_request export_request;
	struct export export; /* it has no text until it is made */
	enum status status;
	FILE *child_output;
};

static struct page new_page(const struct run *run)
{
	return (struct page){ .arena = run->session->arena };
}

/* With --json, stdout is the object's alone, and with --export - the export's. */
static void show(const struct run *run, const struct page *page)
{
	if (!run->args->json)
		output_page(text_equal(run->args->export, "-") ? stderr : stdout, page);
}

static void complain(struct run *run, enum status status, const struct error *error)
{
	output_error(run->session->arena, error);
	run->status = status_worst(run->status, status);
}

static void refuse(struct run *run, const char *what, const char *why, const char *hint)
{
	struct error error;

	error_set(&error, NULL, 0, "%s: %s", what, why);
	error_hint(&error, "%s", hint);
	complain(run, STATUS_REFUSED, &error);
}

static void announce(void *data, const char *what, const struct command *command)
{
	struct run *run = data;
	struct page page = new_page(run);

	describe_command(&page, what, command);
	output_page(stderr, &page);
}

static void pass_on(void *data, const char *bytes, size_t size)
{
	const struct run *run = data;

	fwrite(bytes, 1, size, run->child_output);
	fflush(run->child_output);
}

/* A hang-up stops nothing: the command runs to its end, into its log. */
static bool keep_going(void *data)
{
	(void)data;
	return !signals_take_interrupt() && !signals_terminated();
}

static struct observer observer_into(struct run *run, FILE *stream)
{
	run->child_output = stream;
	return (struct observer){ run, -1, announce, pass_on, keep_going };
}

static bool stage_presets(const struct run *run, struct error *error)
{
	const struct knowledge *knowledge = run->session->knowledge;
	struct preset preset;

	FOR_EACH_STRING(name, run->args->presets)
		if (!library_open(knowledge->context, &knowledge->tables.isas, name, &preset,
				  error) ||
		    !workspace_stage_preset(run->workspace, &preset, error))
			return false;
	return true;
}

static bool stage_all(const struct run *run, struct error *error)
{
	if (run->args->undo)
		return workspace_stage_undo(run->workspace, error);
	if (!stage_presets(run, error) || !workspace_stage(run->workspace, run->args->edits, error))
		return false;
	FOR_EACH_STRING(id, run->args->fix_rules) {
		const struct rule *only =
			*id ? rules_find(&run->session->knowledge->rules, id, error) : NULL;

		if (*id && !only)
			return false;
		workspace_stage_fixes(run->workspace, only);
	}
	return true;
}

static bool is_refused(struct run *run, const struct plan *plan, bool configures)
{
	if (run->args->force)
		return false;
	if (plan->added_error)
		refuse(run, "not written, as it adds an error", plan->added_error,
		       "--force writes it anyway, and --fix after it mends what it can");
	else if (plan->cannot_be_written)
		refuse(run, "not written", plan->blocker,
		       "mend that first; --fix does what it can, and --force writes anyway");
	else if (plan->blocker && configures)
		refuse(run, "not written", plan->blocker,
		       "--no-configure writes without running CMake");
	return run->status == STATUS_REFUSED;
}

static bool commit(struct run *run, const struct plan *plan, bool configures, struct error *error)
{
	struct observer observer = observer_into(run, stderr);
	struct page page = new_page(run);

	signals_catch();
	if (!workspace_commit(run->workspace, run->session->arena, plan,
			      configures ? &observer : NULL, &run->outcome, error))
		return false;
	if (run->outcome.failed)
		complain(run, STATUS_STEP_FAILED, &run->outcome.failure);
	describe_outcome(&page, &run->outcome);
	show(run, &page);
	run->status = status_worst(run->status, session_status(run->session, &run->outcome));
	return true;
}

/* A bare --build comes here too, since the folder may need a configure first. */
static bool change(struct run *run, struct error *error)
{
	const struct args *args = run->args;
	struct page page = new_page(run);
	struct plan plan;

	if (!stage_all(run, error) ||
	    !workspace_plan(run->workspace, run->session->arena, &plan, error))
		return false;

	bool configures = !args->no_configure && plan.configure.argv.count &&
			  (args->configure || plan.needs_configure);

	if (!args_change(args) && !configures)
		return true;
	run->outcome.steps = plan.steps;
	run->plan = plan;
	describe_plan(&page, &plan);
	if (args->dry_run && configures)
		describe_command(&page, "configure", &plan.configure);
	show(run, &page);
	if (args->exit_code && !plan_is_empty(&plan))
		run->status = STATUS_WOULD_CHANGE;
	if (is_refused(run, &plan, configures) || args->dry_run ||
	    (plan_is_idle(&plan) && !configures))
		return true;
	return commit(run, &plan, configures, error);
}

static bool judges(const struct args *args)
{
	return args->check || args_change(args) || args->build;
}

static void judge(struct run *run)
{
	struct page page = new_page(run);

	workspace_settle(run->workspace);

	const struct verdict *verdict = workspace_verdict(run->workspace);

	if (verdict->counts[SEVERITY_ERROR])
		run->status = status_worst(run->status, STATUS_ERROR_STANDS);
	if (!run->args->check && !verdict->count)
		return;
	if (args_change(run->args))
		page_text(&page, STYLE_PLAIN, "");
	describe_findings(&page, workspace_inquiry(run->workspace), verdict);
	if (run->args->check)
		describe_omissions(&page, verdict);
	page_gap(&page);
	page_text(&page, STYLE_PLAIN, describe_counts(page.arena, verdict));
	show(run, &page);
}

/* Before any change, so that a bad request changes nothing. */
static bool prepare_export(struct run *run, struct error *error)
{
	const struct args *args = run->args;
	struct export_request *request = &run->export_request;

	*request = (struct export_request){ format_of_path(run->session->arena, args->export),
					    text_equal(args->export, "-") ? NULL : args->export,
					    args->force };
	return (!args->format ||
		format_parse(run->session->arena, args->format, &request->format, error)) &&
	       export_is_possible(workspace_inquiry(run->workspace), request, error);
}

static bool make_export(struct run *run, struct error *error)
{
	struct observer observer = observer_into(run, stderr);
	struct changes found;

	workspace_settle(run->workspace);

	struct inquiry inquiry = workspace_lasting_inquiry(run->workspace, run->session->arena);

	if (run->args->compare_defaults) {
		signals_catch();
		if (!defaults_compare(&inquiry, &observer, &found, error))
			return false;
	}
	run->export = export_make(&inquiry, &run->export_request,
				  run->args->compare_defaults ? &found : NULL);
	return true;
}

/* Returns false for a file that cannot be written, if nothing else has been. */
static bool export(struct run *run, struct error *error)
{
	struct page page = new_page(run);
	const char *path = run->args->dry_run ? NULL : run->export_request.path;

	if (run->status == STATUS_STEP_FAILED || run->status == STATUS_REFUSED)
		return true;
	if (!make_export(run, error)) {
		complain(run, STATUS_STEP_FAILED, error);
		return true;
	}

	struct image file = image_of_text(path, run->export.text);

	if (path && !file_deliver(&file, error)) {
		if (run->outcome.written)
			complain(run, STATUS_STEP_FAILED, error);
		return run->outcome.written;
	}
	if (!path && !run->args->json)
		output_verbatim(page.arena, run->export.text);
	describe_export(&page, &run->export, path);
	output_page(stderr, &page);
	return true;
}

static void show_build_command(struct run *run)
{
	struct page page = new_page(run);
	struct commands commands;
	struct error error;

	if (!workspace_build_commands(run->workspace, page.arena, &commands, &error)) {
		complain(run, STATUS_STEP_FAILED, &error);
		return;
	}
	FOR_EACH(const struct task, task, commands)
		describe_command(&page, task->what, &task->command);
	show(run, &page);
}

static void build(struct run *run)
{
	const struct verdict *verdict = workspace_verdict(run->workspace);
	struct observer observer = observer_into(run, run->args->json ? stderr : stdout);
	struct error error;

	if (run->status == STATUS_STEP_FAILED || run->status == STATUS_REFUSED)
		return;
	if (verdict_blocker(verdict)) {
		refuse(run, "the build was not started", verdict_blocker(verdict)->message,
		       text_or(verdict_blocker(verdict)->otherwise, ""));
	} else if (verdict->counts[SEVERITY_ERROR] && !run->args->force) {
		refuse(run, "the build was not started", verdict->items[0].message,
		       "--fix mends what it can; --force builds anyway");
	} else if (run->args->dry_run) {
		show_build_command(run);
	} else {
		signals_catch();
		if (!workspace_build(run->workspace, &observer, &error))
			complain(run, STATUS_STEP_FAILED, &error);
	}
}

static void print_json(const struct run *run)
{
	const struct inquiry *inquiry = workspace_inquiry(run->workspace);
	struct json json = report_begin();

	report_folder(&json, inquiry);
	if (run->args->list)
		report_options(&json, inquiry->config.store);
	if (judges(run->args))
		report_verdict(&json, &inquiry->config, workspace_verdict(run->workspace));
	if (args_change(run->args)) {
		report_outcome(&json, &run->outcome);
		report_plan(&json, &run->plan);
	}
	if (run->export.text)
		report_export(&json, &run->export_request, &run->export);
	json_end_object(&json);
}

enum status cli_run_in_folder(struct session *session, struct error *error)
{
	const struct args *args = session->args;
	struct run run = { .session = session, .args = args, .workspace = session->workspace };

	if (args->export && !prepare_export(&run, error))
		return STATUS_BAD_INPUT;
	if ((args_change(args) || args->build) && !change(&run, error))
		return STATUS_BAD_INPUT;
	if (args->list)
		listing_show(session);
	if (judges(args))
		judge(&run);
	if (args->export && !export(&run, error))
		return STATUS_BAD_INPUT;
	if (args->build)
		build(&run);
	if (args->json)
		print_json(&run);
	return run.status;
}
