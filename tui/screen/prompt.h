/* A question on the message line. It takes every key until it is answered. */
#ifndef PTCONF_PROMPT_H
#define PTCONF_PROMPT_H

#include "tui/screen/line.h"

struct app;

typedef void answer_fn(struct app *app, const char *text);

struct prompt {
	const char *label; /* NULL if there is none */
	struct line line;
	bool yes_or_no;
	answer_fn *accept;
	bool owes_blank; /* for a line break that was pasted */

	/* The rest may be set once it is open. */
	answer_fn *follow;   /* called after each edit */
	answer_fn *cancel;   /* gets "n" for a plain no, and else "" */
	const char *hint;    /* in place of the usual keys */
	bool leaves_on_move; /* as in ccmake, a key that moves up or down accepts first */
};

struct prompt *prompt_open(struct app *app, const char *label, const char *text, answer_fn *accept);
struct prompt *prompt_confirm(struct app *app, const char *question, answer_fn *accept);
void prompt_close(struct app *app);

void prompt_key(struct app *app, int key);

/* Lines are joined by a blank. With no text being typed, a paste is dropped. */
void prompt_paste(struct app *app, int key);

void prompt_draw(const struct app *app, struct canvas *canvas, const struct layout *layout);

#endif
