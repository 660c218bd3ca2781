#include "tui/screen/terminal.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <poll.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

enum { ESCAPE_DELAY_MS = 50, NO_COLOUR = -1 };

static const struct look {
	short colour;
	attr_t with_colour, without;
} looks[STYLE_COUNT] = {
	[STYLE_PLAIN] = { NO_COLOUR, A_NORMAL, A_NORMAL },
	[STYLE_DIM] = { NO_COLOUR, A_DIM, A_NORMAL },
	[STYLE_STRONG] = { NO_COLOUR, A_BOLD, A_BOLD },
	[STYLE_BAR] = { NO_COLOUR, A_REVERSE, A_REVERSE },
	[STYLE_ERROR] = { COLOR_RED, A_BOLD, A_BOLD },
	[STYLE_WARNING] = { COLOR_YELLOW, A_BOLD, A_BOLD },
	[STYLE_NOTE] = { COLOR_CYAN, A_NORMAL, A_NORMAL },
	[STYLE_GOOD] = { COLOR_GREEN, A_NORMAL, A_NORMAL },
	[STYLE_CHANGED] = { COLOR_MAGENTA, A_BOLD, A_BOLD },
	[STYLE_KEY] = { COLOR_CYAN, A_BOLD, A_BOLD },
};

static SCREEN *screen;
static bool coloured;

/* endwin is not safe in a handler, but the process is lost anyway and the terminal need not be. */
static void restore_and_die(int number)
{
	endwin(); /* NOLINT(bugprone-signal-handler,cert-sig30-c) */
	raise(number);
}

static void restore_on_crash(void)
{
	struct sigaction action = { .sa_handler = restore_and_die, .sa_flags = (int)SA_RESETHAND };

	sigaction(SIGABRT, &action, NULL);
	sigaction(SIGSEGV, &action, NULL);
	sigaction(SIGQUIT, &action, NULL);
}

/* As a signal it would overtake the keys typed before it, and reach the script that ran ptconf. */
static void take_ctrl_c_as_key(void)
{
	struct termios modes;

	if (tcgetattr(STDIN_FILENO, &modes) != 0)
		return;
	modes.c_cc[VINTR] = _POSIX_VDISABLE;
	tcsetattr(STDIN_FILENO, TCSANOW, &modes);
	def_prog_mode();
}

static void start_colours(const struct context *context)
{
	coloured = is_empty(env_get(context->env, "NO_COLOR")) && has_colors() &&
		   start_color() == OK && use_default_colors() == OK;
	for (short style = 0; coloured && style < STYLE_COUNT; style++)
		if (looks[style].colour != NO_COLOUR)
			init_pair(style, looks[style].colour, -1);
}

bool terminal_open(const struct context *context, struct error *error)
{
	const char *type = text_or(env_get(context->env, "TERM"), "dumb");

	if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || text_equal(type, "dumb")) {
		error_set(error, NULL, 0, "the screen needs a terminal");
		return fail_hinting(error, "use --check to print the findings, or see --help");
	}

	/* Over SSH the far end often lacks the entry for a modern terminal, and they all speak
	 * VT100. */
	if (!(screen = newterm(NULL, stdout, stdin)) &&
	    !(screen = newterm("vt100", stdout, stdin))) {
		error_set(error, NULL, 0, "the terminal type '%s' is not known here", type);
		return fail_hinting(error, "set TERM, or use --check to print the findings");
	}
	restore_on_crash();
	cbreak();
	noecho();
	keypad(stdscr, TRUE);
	nodelay(stdscr, TRUE);
	take_ctrl_c_as_key();
	set_escdelay(ESCAPE_DELAY_MS);
	start_colours(context);
	return true;
}

void terminal_close(void)
{
	endwin();
	delscreen(screen);
}

struct canvas terminal_canvas(struct arena *arena)
{
	return (struct canvas){ .arena = arena, .height = LINES, .width = COLS };
}

static attr_t attributes_of(const struct span *span)
{
	const struct look *look = &looks[span->style];

	if (span->selected)
		return A_REVERSE | (look->without & A_BOLD);
	if (!coloured)
		return look->without;
	return look->with_colour |
	       (look->colour == NO_COLOUR ? 0 : (attr_t)COLOR_PAIR(span->style));
}

void terminal_show(const struct canvas *canvas)
{
	erase();
	FOR_EACH(const struct span, span, *canvas) {
		attrset(attributes_of(span));
		mvaddstr(span->y, span->x, span->text);
	}
	attrset(A_NORMAL);
	curs_set(canvas->has_caret);
	leaveok(stdscr, !canvas->has_caret);
	if (canvas->has_caret)
		move(canvas->caret_y, canvas->caret_x);
	refresh();
}

static int function_key(wint_t code)
{
	static const int keys[][2] = {
		{ KEY_UP, K_UP },         { KEY_DOWN, K_DOWN },
		{ KEY_LEFT, K_LEFT },     { KEY_RIGHT, K_RIGHT },
		{ KEY_PPAGE, K_PAGE_UP }, { KEY_NPAGE, K_PAGE_DOWN },
		{ KEY_HOME, K_HOME },     { KEY_END, K_END },
		{ KEY_DC, K_DELETE },     { KEY_BACKSPACE, K_BACKSPACE },
		{ KEY_ENTER, K_ENTER },
	};

	for (size_t i = 0; i < COUNT_OF(keys); i++)
		if (keys[i][0] == (int)code)
			return keys[i][1];
	return K_REDRAW;
}

static int read_key(void)
{
	wint_t code;
	int kind = get_wch(&code);

	if (kind == ERR)
		return K_NONE;
	if (kind == KEY_CODE_YES)
		return function_key(code);
	if (code == CTRL_KEY('L')) {
		clearok(curscr, TRUE);
		return K_REDRAW;
	}
	if (code == '\r')
		return K_ENTER;
	return code == '\b' ? K_BACKSPACE : (int)code;
}

int terminal_key(int wait_ms)
{
	struct pollfd input = { STDIN_FILENO, POLLIN, 0 };
	int key = read_key();

	if (key != K_NONE)
		return key;
	if (poll(&input, 1, wait_ms) > 0 && (input.revents & (POLLHUP | POLLERR | POLLNVAL)))
		return K_HANG_UP;
	return read_key();
}
