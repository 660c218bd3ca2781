/* --export. */
#include "tui/cli/output.h"
#include "tui/cli/run.h"
#include "tui/signals.h"
#include "tui/text/describe.h"

bool run_prepare_export(struct run *run, struct error *error)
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
	struct observer observer = run_observer(run);
	struct changes found;

	workspace_settle(run->workspace);

	struct inquiry inquiry = workspace_lasting_inquiry(run->workspace, run->session->arena);

	if (run->args->compare_defaults) {
		signals_catch();

		bool compared = defaults_compare(&inquiry, &observer, &found, error);

		run_end_output(run);
		if (!compared)
			return false;
	}
	run->export = export_make(&inquiry, &run->export_request,
				  run->args->compare_defaults ? &found : NULL);
	return true;
}

bool run_export(struct run *run, struct error *error)
{
	struct page page = run_page(run);
	const char *path = run->args->dry_run ? NULL : run->export_request.path;

	if (run->status == STATUS_STEP_FAILED || run->status == STATUS_REFUSED)
		return true;
	if (!make_export(run, error)) {
		run_complain(run, STATUS_STEP_FAILED, error);
		return true;
	}

	struct image file = image_of_text(path, run->export.text);

	if (path && !file_deliver(&file, error)) {
		if (run->outcome.written)
			run_complain(run, STATUS_STEP_FAILED, error);
		return run->outcome.written;
	}
	if (!path && !run->args->json)
		output_verbatim(page.arena, run->export.text);
	describe_export(&page, &run->export, path);
	output_page(stderr, &page);
	return true;
}
