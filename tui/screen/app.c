/* The main loop: draw, wait for a key or a probe, dispatch. */
#include <stdio.h>

#include "tui/screen/actions.h"
#include "tui/screen/screen.h"
#include "tui/screen/terminal.h"
#include "tui/signals.h"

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

static void close_prompt(struct app *app)
{
	arena_free(app->prompt.line.arena);
	app->prompt = (struct prompt){ 0 };
}

void app_prompt(struct app *app, const char *label, const char *text, bool completes_paths,
		void (*accept)(struct app *, const char *))
{
	struct arena *arena = arena_new();

	close_prompt(app);
	app->prompt = (struct prompt){ arena_strdup(arena, label),
				       line_new(arena, text, completes_paths), false, accept };
}

void app_confirm(struct app *app, const char *question, void (*accept)(struct app *, const char *))
{
	app_prompt(app, question, "", false, accept);
	app->prompt.yes_or_no = true;
}

/* The answer may open another prompt, so this one is taken down first. */
static void accept_prompt(struct app *app)
{
	struct prompt prompt = app->prompt;

	app->prompt = (struct prompt){ 0 };
	prompt.accept(app, prompt.line.text);
	arena_free(prompt.line.arena);
}

static void prompt_key(struct app *app, int key)
{
	if (app->prompt.yes_or_no ? key == 'y' || key == 'Y' : key == K_ENTER)
		accept_prompt(app);
	else if (app->prompt.yes_or_no || key == K_ESCAPE || key == CTRL_KEY('C'))
		close_prompt(app);
	else
		app_say(app, STYLE_DIM, "%s", text_or(line_key(&app->prompt.line, key), ""));
}

void app_key(struct app *app, int key)
{
	app->hung_up |= key == K_HANG_UP || signals_hung_up();
	if (signals_take_interrupt())
		key = CTRL_KEY('C');
	if (key == K_NONE || key == K_REDRAW || app->hung_up)
		return;
	app->message[0] = '\0';
	if (app->prompt.label)
		prompt_key(app, key);
	else
		actions_dispatch(app, key);
}

static void draw_prompt(const struct app *app, struct canvas *canvas, const struct layout *layout)
{
	const struct prompt *prompt = &app->prompt;
	int x = canvas_put(canvas, layout->message.top, 1,
			   prompt->yes_or_no ? canvas->width : canvas->width / 2, STYLE_KEY,
			   prompt->label);
	const char *keys = prompt->line.completes_paths
				   ? "Enter accept  Esc cancel  Tab complete  ^U clear"
				   : "Enter accept  Esc cancel  ^U clear";

	line_draw(&prompt->line, canvas, layout->message.top, x);
	if (!prompt->yes_or_no)
		canvas_put(canvas, layout->keys.top, 1, canvas->width, STYLE_DIM,
			   *app->message ? app->message : keys);
}

void app_draw(struct app *app)
{
	arena_free(app->frame);
	app->frame = arena_new();
	if (app->hung_up)
		return;

	struct canvas canvas = terminal_canvas(app->frame);
	struct layout layout = layout_for(canvas.height);

	app->page_lines = layout.body.height - 1;
	header_draw(app, &canvas, layout.header);
	app->view->draw(app, &canvas, &layout);
	if (app->prompt.label) {
		draw_prompt(app, &canvas, &layout);
	} else {
		canvas_put(&canvas, layout.message.top, 1, canvas.width, app->message_style,
			   app->message);
		actions_draw_keys(app, &canvas, layout.keys.top);
	}
	terminal_show(&canvas);
}

void app_settle(struct app *app)
{
	if (workspace_is_probing(app->workspace)) {
		app_say(app, STYLE_DIM,
			"Waiting for the compilers and the GPU driver to answer...");
		app_draw(app);
		app->message[0] = '\0';
	}
	workspace_settle(app->workspace);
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
		int key = terminal_key(probing ? 0 : is_building(app) ? BUILD_LOOK_MS : -1);

		app_key(app, key);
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
		build_stop(workspace_journal(app->workspace), &ignored);
		app->status = STATUS_STEP_FAILED;
	} else {
		fputs("The build goes on. ptconf shows it again, and --stop ends it.\n", stderr);
	}
}

enum status screen_run(struct session *session, struct error *error)
{
	struct app app = {
		.session = session,
		.workspace = session->workspace,
		.view = &options_view,
	};

	signals_catch();
	if (!terminal_open(session->knowledge->context, error))
		return STATUS_BAD_INPUT;
	build_resume_watching(&app);
	while (!must_leave(&app)) {
		app_draw(&app);
		await_event(&app);
	}
	terminal_close();
	close_prompt(&app);
	leave_build(&app);
	arena_free(app.log.arena);
	arena_free(app.build.arena);
	arena_free(app.options.pin_arena);
	arena_free(app.pager.arena);
	arena_free(app.frame);
	return app.status;
}
