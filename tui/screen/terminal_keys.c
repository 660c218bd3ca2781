/* Reads keys from the terminal, and decodes escape sequences, UTF-8 and bracketed paste. */
#include <curses.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include "core/base/process.h"
#include "core/base/utf8.h"
#include "tui/screen/terminal.h"
#include "tui/signals.h"

enum { LONGEST_SEQUENCE = 32, LONGEST_GAP_IN_PASTE_MS = 2000 };

static long long pasted_ms; /* when the last pasted key arrived; 0 outside a paste */

/* `final` and `numbers` recognise the keys of a terminal that does not match its TERM. */
static const struct special_key {
	int key, code;
	char final;             /* the letter after ESC [ or ESC O */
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

/*
 * Reads an escape sequence that ncurses does not know to its end, so that its letters are not taken
 * for commands.
 */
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

/*
 * A terminal may send UTF-8 even if ptconf's locale is C. A byte that starts no valid sequence is
 * read as Latin-1.
 */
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

/* Signals are blocked between the last check and the start of the wait, so that none is missed. */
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
