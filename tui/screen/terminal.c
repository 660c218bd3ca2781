#include "tui/screen/terminal.h"

#include <curses.h>
#include <poll.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

#include "core/base/process.h"
#include "core/base/utf8.h"
#include "tui/screen/palette.h"
#include "tui/signals.h"

enum { ESCAPE_DELAY_MS = 50, LONGEST_SEQUENCE = 32, LONGEST_GAP_IN_PASTE_MS = 2000 };

static SCREEN *screen;
static struct palette palette;
static struct sigaction curses_suspend;
static long long pasted_ms; /* when the last of a paste came, or 0 outside one */

/* Has the terminal mark what is pasted, so that none of it is taken for commands. */
static void mark_pastes(bool on)
{
	(void)!write(STDOUT_FILENO, on ? "\x1b[?2004h" : "\x1b[?2004l", sizeof("\x1b[?2004h") - 1);
}

static void suspend(int number)
{
	mark_pastes(false);
	curses_suspend.sa_handler(number);
	mark_pastes(true);
}

static void start_marking_pastes(void)
{
	struct sigaction action = { .sa_handler = suspend };

	mark_pastes(true);
	if (sigaction(SIGTSTP, NULL, &curses_suspend) == 0 &&
	    curses_suspend.sa_handler != SIG_DFL && curses_suspend.sa_handler != SIG_IGN)
		sigaction(SIGTSTP, &action, NULL);
}

/* endwin is not safe in a handler, but the process is lost anyway and the terminal need not be. */
static void restore_and_die(int number)
{
	mark_pastes(false);
	endwin(); /* NOLINT(bugprone-signal-handler,cert-sig30-c) */
	raise(number);
}

static void handle_fatal_signals(void (*handler)(int))
{
	static const int fatal[] = { SIGABRT, SIGALRM, SIGBUS,  SIGFPE,  SIGILL, SIGQUIT,
				     SIGSEGV, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ };
	struct sigaction action = { .sa_handler = handler, .sa_flags = (int)SA_RESETHAND }, before;

	FOR_EACH_ROW(const int, number, fatal)
		if (sigaction(*number, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
			sigaction(*number, &action, NULL);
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
	bool coloured = is_empty(env_get(context->env, "NO_COLOR")) && has_colors() &&
			start_color() == OK && use_default_colors() == OK;

	palette = palette_for(context->env, coloured ? COLORS : 0);
	for (int style = 0; style < STYLE_COUNT; style++)
		if (palette.looks[style].colour != NO_COLOUR)
			init_pair((short)style, palette.looks[style].colour, -1);
}

/* Over SSH the far end often lacks the entry for a modern terminal, and they all speak VT100. */
static bool open_screen(void)
{
	return (screen = newterm(NULL, stdout, stdin)) ||
	       (screen = newterm("vt100", stdout, stdin));
}

/* One that can only print line after line would get a jumble. */
static bool can_place_cursor(void)
{
	char capability[] = "cup";

	if (tigetstr(capability))
		return true;
	endwin();
	delscreen(screen);
	return false;
}

bool terminal_open(const struct context *context, struct error *error)
{
	const char *type = text_or(env_get(context->env, "TERM"), "");

	if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
		error_set(error, NULL, 0, "the screen needs a terminal");
		return fail_hinting(error, "use --check to print the findings, or see --help");
	}
	if (text_equal(type, "dumb") || !open_screen() || !can_place_cursor()) {
		error_set(error, NULL, 0, "a terminal of type '%s' cannot show the screen", type);
		return fail_hinting(error, "set TERM, or use --check to print the findings");
	}
	handle_fatal_signals(restore_and_die);
	cbreak();
	noecho();
	keypad(stdscr, TRUE);
	idlok(stdscr, TRUE);
	take_ctrl_c_as_key();
	set_escdelay(ESCAPE_DELAY_MS);
	start_colours(context);
	start_marking_pastes();
	return true;
}

void terminal_close(void)
{
	handle_fatal_signals(SIG_DFL);
	signal(SIGTSTP, SIG_DFL);
	mark_pastes(false);
	endwin();
	delscreen(screen);
}

struct canvas terminal_canvas(struct arena *arena)
{
	return (struct canvas){ .arena = arena, .height = LINES, .width = COLS };
}

static attr_t attributes_of(const struct span *span)
{
	const struct look *look = &palette.looks[span->style];
	attr_t weight = look->bold ? A_BOLD : A_NORMAL;

	if (span->selected || look->reverse)
		return A_REVERSE | weight;
	return weight | (look->dim ? A_DIM : A_NORMAL) |
	       (look->colour == NO_COLOUR ? A_NORMAL : (attr_t)COLOR_PAIR(span->style));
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

/* The last two columns are for a terminal that does not match its TERM. */
static const struct special_key {
	int key, code;
	char final;             /* of ESC [ or ESC O */
	const char *numbers[2]; /* after ESC [ */
} special_keys[] = {
	{ K_UP, KEY_UP, 'A' },
	{ K_DOWN, KEY_DOWN, 'B' },
	{ K_RIGHT, KEY_RIGHT, 'C' },
	{ K_LEFT, KEY_LEFT, 'D' },
	{ K_HOME, KEY_HOME, 'H', { "1~", "7~" } },
	{ K_END, KEY_END, 'F', { "4~", "8~" } },
	{ K_PAGE_UP, KEY_PPAGE, 0, { "5~" } },
	{ K_PAGE_DOWN, KEY_NPAGE, 0, { "6~" } },
	{ K_DELETE, KEY_DC, 0, { "3~" } },
	{ K_BACKSPACE, KEY_BACKSPACE },
	{ K_ENTER, KEY_ENTER },
};

static int next_code(int wait_ms)
{
	timeout(wait_ms);
	return getch();
}

/* A sequence that ncurses does not know is read to its end, or its letters would be commands. */
static int after_escape(void)
{
	char rest[LONGEST_SEQUENCE] = "";
	int code = next_code(0);

	if (code != '[' && code != 'O') {
		if (code != ERR)
			ungetch(code);
		return K_ESCAPE;
	}
	for (size_t i = 0; i + 1 < sizeof(rest) && (code = next_code(ESCAPE_DELAY_MS)) != ERR; i++)
		if ((rest[i] = (char)code) >= '@' && code != '[')
			break;
	if (text_equal(rest, "200~") || text_equal(rest, "201~"))
		pasted_ms = rest[2] == '0' ? clock_ms() : 0;
	FOR_EACH_ROW(const struct special_key, known, special_keys)
		if ((*rest && *rest == known->final) || text_equal(rest, known->numbers[0]) ||
		    text_equal(rest, known->numbers[1]))
			return known->key;
	return K_REDRAW;
}

/* A terminal sends UTF-8 even if the locale at this end is C. A lone byte is taken for Latin-1. */
static int after_lead_byte(int lead)
{
	char bytes[5] = { (char)lead };
	uint32_t character;

	for (size_t i = 1; i < 4; i++) {
		int code = next_code(ESCAPE_DELAY_MS);

		if (code < 0x80 || code > 0xbf) {
			if (code != ERR)
				ungetch(code);
			break;
		}
		bytes[i] = (char)code;
		if (utf8_decode(bytes, &character))
			return (int)character;
	}
	return lead;
}

static int decode_key(void)
{
	int code = next_code(0);

	FOR_EACH_ROW(const struct special_key, known, special_keys)
		if (code == known->code)
			return known->key;
	if (code == CTRL_KEY('L'))
		clearok(curscr, TRUE);
	if (code == CTRL_KEY('L') || code >= KEY_MIN)
		return K_REDRAW;
	if (code == K_ESCAPE)
		return after_escape();
	if (code >= 0x80)
		return after_lead_byte(code);
	return code == ERR ? K_NONE : code == '\r' ? K_ENTER : code == '\b' ? K_BACKSPACE : code;
}

/* If the mark at the end of a paste is lost, a pause ends it. */
static int read_key(void)
{
	int key = decode_key();

	if (key == K_NONE || key == K_REDRAW || !pasted_ms)
		return key;
	pasted_ms = clock_ms() - pasted_ms < LONGEST_GAP_IN_PASTE_MS ? clock_ms() : 0;
	return pasted_ms ? key | K_PASTED : key;
}

/* Signals are held from the last look until the wait begins, so that none slips in between. */
int terminal_key(int wait_ms, int wake_fd)
{
	struct pollfd waiting[] = { { STDIN_FILENO, POLLIN, 0 }, { wake_fd, POLLIN, 0 } };
	struct timespec limit = { wait_ms / 1000, wait_ms % 1000 * 1000000L };
	sigset_t held, usual;

	sigemptyset(&held);
	sigaddset(&held, SIGHUP);
	sigaddset(&held, SIGINT);
	sigaddset(&held, SIGTERM);
	sigaddset(&held, SIGWINCH);
	sigprocmask(SIG_BLOCK, &held, &usual);

	int key = read_key();

	if (key == K_NONE && !signals_are_waiting())
		ppoll(waiting, COUNT_OF(waiting), wait_ms < 0 ? NULL : &limit, &usual);
	sigprocmask(SIG_SETMASK, &usual, NULL);
	if (waiting[0].revents & (POLLHUP | POLLERR | POLLNVAL))
		return K_HANG_UP;
	return key == K_NONE ? read_key() : key;
}
