/* The output of configure and build, while they run and afterwards. */
#include <unistd.h>

#include "tui/screen/actions.h"
#include "tui/screen/terminal.h"
#include "tui/signals.h"
#include "tui/text/describe.h"

enum { REDRAW_MS = 80 };

static const char *progress_note(const struct app *app, struct arena *arena)
{
	long long seconds = (clock_ms() - app->log.started_ms) / 1000;

	if (app->log.back)
		return arena_printf(arena, "%zu more below", app->log.back);
	if (app->view != &running_view)
		return NULL;
	return app->log.stopping ? "stopping"
				 : arena_printf(arena, "%lld:%02lld", seconds / 60, seconds % 60);
}

static void draw(struct app *app, struct canvas *canvas, const struct layout *layout)
{
	const struct log *log = app->log.lines;
	struct band band = { layout->body.top + 1, layout->body.height - 1 };
	size_t height = band.height > 0 ? (size_t)band.height : 0,
	       held = log->total - log_first(log);
	struct page page = { .arena = canvas->arena };

	app->log.back = move_within(app->log.back, 0, held ? held - 1 : 0);

	/* Lines wrap, so the last of them are laid out and whatever does not fit falls off the top.
	 */
	size_t end = log->total - app->log.back,
	       shown = held - app->log.back < height ? held - app->log.back : height;

	for (size_t number = end - shown; number < end; number++)
		page_text(&page, log_line(log, number)->style, log_line(log, number)->text);

	struct page lines = page_wrap(canvas->arena, &page, canvas_text_width(canvas));
	const char *title = app->view == &running_view
				    ? arena_printf(canvas->arena, "Running %s", app->log.what)
				    : "Log";

	canvas_rule(canvas, layout->body.top, title, progress_note(app, canvas->arena));
	canvas_lines(canvas, band, &lines, lines.count > height ? lines.count - height : 0);
}

static void move(struct app *app, long delta)
{
	size_t held = app->log.lines->total - log_first(app->log.lines);
	size_t page = app->page_lines > 2 ? (size_t)app->page_lines / 2 : 1;

	app->log.back = move_within(app->log.back, -delta, held > page ? held - page : 0);
}

const struct view log_view = { VIEW_LOG, draw, move };
const struct view running_view = { VIEW_RUNNING, draw, move };

static void started(void *data, const char *what, const struct command *command)
{
	struct app *app = data;
	struct page page = { .arena = app->frame };

	describe_command(&page, what, command);
	log_add_page(app->log.lines, &page);
	app->view = &running_view;
	app->message[0] = '\0';
	app->log.what = what;
	app->log.back = 0;
	app->log.stopping = false;
	app->log.started_ms = clock_ms();
	app_draw(app);
}

/* Someone who has scrolled back stays at the lines that they are reading. */
static void output(void *data, const char *bytes, size_t size)
{
	struct app *app = data;
	size_t before = app->log.lines->total;

	log_write(app->log.lines, bytes, size);
	if (app->log.back)
		app->log.back += app->log.lines->total - before;
}

/* A hang-up stops nothing: the command runs to its end, into its log file. */
static bool keep_going(void *data)
{
	struct app *app = data;
	int key = app->hung_up ? K_NONE : terminal_key(0);

	app_key(app, key);
	if (key != K_NONE || clock_ms() - app->log.drawn_ms >= REDRAW_MS) {
		app->log.drawn_ms = clock_ms();
		app_draw(app);
	}
	return !app->log.stopping && !signals_terminated();
}

struct observer log_observer(struct app *app)
{
	return (struct observer){ app, STDIN_FILENO, started, output, keep_going };
}

void action_log(struct app *app)
{
	if (app->log.lines->total)
		app->view = &log_view;
	else
		app_say(app, STYLE_DIM, "Nothing has run yet.");
}

void action_stop(struct app *app)
{
	app->log.stopping = true;
}
