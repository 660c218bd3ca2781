/* Saves unwritten edits as a draft, and offers to restore the drafts of other ptconf runs. */
#include <stdio.h>

#include "core/base/path.h"
#include "core/workspace/workspace.h"
#include "tui/screen/actions.h"
#include "tui/text/describe.h"

static void offer_next(struct app *app);

static void discard_offer(const struct app *app)
{
	struct error ignored;

	draft_save(app->drafts.left.items[0], (struct changes){ 0 }, &ignored);
}

static void skip_offer(struct app *app)
{
	app->drafts.left.items++;
	app->drafts.left.count--;
}

static void close_offer(struct app *app)
{
	skip_offer(app);
	app->view = &options_view;
	offer_next(app);
}

/* The edits are saved in this screen's draft before the old draft is deleted. */
static void restore(struct app *app, const char *answer)
{
	struct error error;

	(void)answer;
	if (!workspace_stage_preset(app->workspace, &app->drafts.offer, &error)) {
		app_show_error(app, &error);
		return;
	}
	drafts_save(app);
	discard_offer(app);
	app_say(app, STYLE_GOOD, "The edits are back. c shows the plan.");
	close_offer(app);
}

static void decline(struct app *app, const char *answer)
{
	if (*answer)
		discard_offer(app);
	app_say(app, STYLE_DIM, "%s",
		*answer ? "The edits are discarded."
			: "The edits will be offered again next time.");
	close_offer(app);
}

static bool preview(struct app *app, struct plan *plan, struct error *error)
{
	return draft_load(app->session->knowledge, app->drafts.left.items[0], &app->drafts.offer,
			  error) &&
	       workspace_preview(app->workspace, app->frame, &app->drafts.offer, plan, error);
}

static void show_offer(struct app *app, const struct plan *plan)
{
	struct page page = { .arena = app->frame };
	struct prompt *prompt = prompt_confirm(app, "Bring these edits back? (y/n) ", restore);

	page_text(&page, STYLE_PLAIN,
		  "Another ptconf was cut off, or is still open, with these edits unwritten:");
	page_gap(&page);
	describe_changes(&page, plan);
	page_append(pager_open(app, &text_view, "Unwritten edits"), &page);
	prompt->cancel = decline;
	prompt->hint = "y restore  n discard  Esc ask next time";
}

/* Offers the next draft. A draft whose edits are already in the files is deleted instead. */
static void offer_next(struct app *app)
{
	struct plan plan;
	struct error error;

	for (; app->drafts.left.count; skip_offer(app)) {
		if (!preview(app, &plan, &error)) {
			app_say(app, STYLE_WARNING, "%s", error_text(app->frame, &error));
		} else if (plan.steps.count) {
			show_offer(app, &plan);
			return;
		} else {
			discard_offer(app);
		}
	}
}

void drafts_open(struct app *app)
{
	const struct context *context = app->session->knowledge->context;
	const char *folder = workspace_scenario(app->workspace)->config.store->folder;

	app->drafts.path = draft_path(context, folder);
	app->drafts.left = drafts_left(context, folder);
	offer_next(app);
}

/*
 * Saves after every edit, because a dead SSH connection sends no hang-up. A failure is ignored
 * here; drafts_close() reports it.
 */
void drafts_save(struct app *app)
{
	struct changes edits = workspace_edits(app->workspace, app->frame);
	const char *text = draft_text(app->frame, edits);
	struct error ignored;

	if (text_equal(text, app->drafts.saved) &&
	    (!text || !app->drafts.path || path_exists(app->drafts.path)))
		return;
	draft_save(app->drafts.path, edits, &ignored);
	arena_free(app->drafts.arena);
	app->drafts.arena = arena_new();
	app->drafts.saved = arena_strdup(app->drafts.arena, text);
}

void drafts_close(struct app *app)
{
	struct changes edits =
		app->quitting ? (struct changes){ 0 } : workspace_edits(app->workspace, app->frame);
	struct error error;

	if (!draft_save(app->drafts.path, edits, &error))
		fprintf(stderr, "The edits could not be kept: %s\n", error.message);
	else if (edits.count)
		fputs("The edits are kept, and will be offered next time.\n", stderr);
}
