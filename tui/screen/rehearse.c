/* Runs a rehearsal from the screen, and shows what it found. */
#include "tui/screen/actions.h"
#include "tui/text/describe.h"

/* The problems come first in the options, so the cursor goes to the top. */
static void show_result(struct app *app)
{
	const struct rehearsal_result *result = workspace_rehearsal(app->workspace);
	struct page page = { .arena = app->frame };

	app->stage = STAGE_BUILD;
	describe_rehearsal(&page, result);
	page_append(&app->log.outcome, &page);
	app_say(app, result->count ? STYLE_WARNING : STYLE_GOOD, "%s%s",
		describe_reach(app->frame, result, true),
		result->unchecked.count ? " l shows more." : "");
	if (!result->count)
		return;
	listing_show_all(app);
	options_pin(app, (struct pin){ 0 });
}

bool rehearsal_show(struct app *app, long seconds)
{
	struct observer observer = log_task_observer(app);
	struct error error;

	log_show_task(app, "Rehearsal", workspace_rehearsal_log(app->workspace, app->frame));

	bool ok = workspace_rehearse(app->workspace, seconds, &observer, &error);

	app->view = &options_view;
	listing_refresh(app);
	if (ok)
		show_result(app);
	else
		app_show_error(app, &error);
	return ok;
}
