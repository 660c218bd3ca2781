/* The main loop: draw, wait for a key or a probe, dispatch. */
#include <stdio.h>

#include "core/base/notify.h"
#include "tui/screen/actions.h"
#include "tui/screen/screen.h"
#include "tui/screen/terminal.h"
#include "tui/signals.h"
#include "tui/text/display.h"

enum { PROBE_SLICE_MS = 15, BUILD_LOOK_MS = 200 };

void app_say(struct app *app, enum style style, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	vsnprintf(app->message, sizeof(app->message), format, args);
	va_end(args);
	app->message_style = style;
}

void app_complain(struct app *app, const struct error *error)
{
	struct page *page = pager_open(app, &text_view, "That did not work");

	page_text(page, STYLE_ERROR, error_text(page->arena, error));
	if (*error->hint)
		page_item(page, STYLE_DIM, "hint: ", arena_strdup(page->arena, error->hint));
}

/* A key meant for what was on the screen is dropped if the files turn out to have changed. */
void app_key(struct app *app, int key)
{
	app->hung_up |= key == K_HANG_UP || signals_hung_up();
	if (signals_take_interrupt())
		key = CTRL_KEY('C');
	if (key == K_NONE || key == K_REDRAW || app->hung_up)
		return;
	app->message[0] = '\0';
	if (key & K_PASTED)
		prompt_paste(app, key & ~K_PASTED);
	else if (app->prompt.label)
		prompt_key(app, key);
	else if (!news_look(app))
		actions_dispatch(app, key);
}

void app_draw(struct app *app)
{
	arena_free(app->frame);
	app->frame = arena_new();
	if (app->hung_up)
		return;

	struct canvas canvas = terminal_canvas(app->frame);
	struct layout layout = layout_for(canvas.height);
	struct error overrun;

	app->page_lines = layout.body.height - 1;
	app->view->draw(app, &canvas, &layout);
	if (!*app->message && !knowledge_is_sound(app->session->knowledge, &overrun))
		app_say(app, STYLE_ERROR, "%s", error_text(app->frame, &overrun));
	header_draw(app, &canvas, layout.header);
	if (app->prompt.label) {
		prompt_draw(app, &canvas, &layout);
	} else {
		canvas_put(&canvas, layout.message.top, 1, canvas.width, app->message_style,
			   app->message);
		actions_draw_keys(app, &canvas, layout.keys.top);
	}
	terminal_show(&canvas);
}

void app_wait_for_probes(struct app *app)
{
	if (workspace_is_probing(app->workspace)) {
		app_say(app, STYLE_DIM,
			"Waiting for the compilers and the GPU driver to answer...");
		app_draw(app);
		app->message[0] = '\0';
	}
	workspace_wait_for_probes(app->workspace);
}

static bool must_leave(const struct app *app)
{
	return app->quitting || app->hung_up || signals_terminated();
}

/* Returns when there is something new to draw. With no probe or build running it sleeps until a
 * key. */
static void await_event(struct app *app)
{
	for (;;) {
		bool probing = workspace_is_probing(app->workspace);
		int key = terminal_key(probing            ? 0
				       : is_building(app) ? BUILD_LOOK_MS
							  : -1,
				       app->news.notifier);

		app_key(app, key);
		if (notify_drain(app->news.notifier) && news_look(app))
			return;
		if (is_building(app) && clock_ms() - app->build.read_ms >= BUILD_LOOK_MS) {
			build_look(app);
			return;
		}
		if (key != K_NONE || !probing || must_leave(app) ||
		    workspace_probe(app->workspace, PROBE_SLICE_MS))
			return;
	}
}

/* SIGTERM is for a build only if this screen started it or is showing it. */
static void leave_build(struct app *app)
{
	struct error ignored;

	if (!is_building(app) || app->hung_up)
		return;
	if (signals_terminated() && (app->build.is_own || app->view == &building_view)) {
		workspace_stop_build(app->workspace, &ignored);
		app->status = STATUS_STEP_FAILED;
	} else {
		fputs("The build goes on. ptconf shows it again, and --stop ends it.\n", stderr);
	}
}

static void release(struct app *app)
{
	struct arena *const arenas[] = {
		app->log.arena,         app->build.arena,
		app->options.pin_arena, app->options.chosen_arena,
		app->filter.arena,      app->picker.arena,
		app->news.arena,        app->drafts.arena,
		app->pager.arena,       app->frame,
	};

	prompt_close(app);
	FOR_EACH_ROW(struct arena *const, arena, arenas)
		arena_free(*arena);
}

static void greet(struct app *app)
{
	const struct config *config = &workspace_scenario(app->workspace)->config;

	if (!config->store->configured && config->staged.count)
		app_say(app, STYLE_PLAIN, "This folder is new. Press c to configure it.");
	if (config->store->place.is_unexpected)
		app_say(app, STYLE_WARNING,
			"The current folder is not empty, so this is build/ in the source. See "
			"-B.");
	outlook_load_favourites(app);
	build_resume_watching(app);
	if (workspace_recovery(app->workspace))
		app_say(app, STYLE_WARNING, "%s", workspace_recovery(app->workspace));
}

static void run(struct app *app)
{
	drafts_open(app);
	news_watch(app);
	while (!must_leave(app)) {
		app_draw(app);
		drafts_keep(app);
		await_event(app);
	}
}

static void say_goodbye(struct app *app, struct error *error)
{
	if (app->status == STATUS_BAD_INPUT)
		error_set(error, NULL, 0, "the last change could not be written");
	if (app->has_last_word)
		fprintf(stderr, "%s\n", display_safe(app->frame, app->message));
	if (app->status == STATUS_ERROR_STANDS)
		fputs("An error stands; ptconf --check shows it.\n", stderr);
	drafts_close(app);
	leave_build(app);
}

enum status screen_run(struct session *session, struct error *error)
{
	struct app app = {
		.session = session,
		.workspace = session->workspace,
		.view = &options_view,
		.news.notifier = -1,
	};

	signals_catch();
	if (!terminal_open(session->knowledge->context, error))
		return STATUS_BAD_INPUT;
	app.frame = arena_new();
	greet(&app);
	app_draw(&app);

	bool has_rules = workspace_want_rules(app.workspace, error);

	if (has_rules)
		run(&app);
	terminal_close();
	if (has_rules)
		say_goodbye(&app, error);
	release(&app);
	return has_rules ? app.status : STATUS_BAD_INPUT;
}
