/* The terminal. Only terminal.c and terminal_keys.c talk to ncurses. */
#ifndef PTCONF_TERMINAL_H
#define PTCONF_TERMINAL_H

#include "core/base/context.h"
#include "core/base/error.h"
#include "tui/screen/canvas.h"

#define CTRL_KEY(letter) ((letter)&0x1f)

/* How long to wait for the remaining bytes of an escape sequence or a UTF-8 character. */
enum { ESCAPE_DELAY_MS = 50 };

/* A key is a Unicode character or one of these. */
enum key {
	K_NONE = 0,
	K_TAB = '\t',
	K_ENTER = '\n',
	K_ESCAPE = 0x1b,
	K_BACKSPACE = 0x7f,
	K_UP = 0x110000,
	K_DOWN,
	K_LEFT,
	K_RIGHT,
	K_PAGE_UP,
	K_PAGE_DOWN,
	K_HOME,
	K_END,
	K_DELETE,
	K_REDRAW,
	K_HANG_UP,
	K_PASTED = 0x200000, /* a bit that is added to a pasted character */
};

bool terminal_open(const struct context *context, struct error *error);
void terminal_close(void);

/* An empty canvas of the terminal's size. */
struct canvas terminal_canvas(struct arena *arena);
void terminal_show(const struct canvas *canvas);

/*
 * Waits for a key for up to wait_ms, or for ever if wait_ms is negative. Returns K_NONE on a
 * timeout, a signal, or input on wake_fd, which may be -1.
 */
int terminal_key(int wait_ms, int wake_fd);

#endif
