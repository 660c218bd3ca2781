/* A question on the message line. It takes every key until it is answered. */
#ifndef PTCONF_PROMPT_H
#define PTCONF_PROMPT_H

#include "tui/screen/line.h"

struct app;

typedef void answer_fn(struct app *app, const char *text);

struct prompt {
	const char *label; /* NULL if no prompt is open */
	struct line line;
	bool yes_or_no;
	answer_fn *accept;
	bool has_pending_space; /* a pasted line break or tab, to be inserted as a space */

	/* The caller may set the remaining members after opening the prompt. */
	answer_fn *on_edit;   /* called after each edit */
	answer_fn *cancel;    /* gets "n" if the user answered no, else "" */
	const char *hint;     /* replaces the usual hint about keys */
	bool accepts_on_move; /* as in ccmake, moving up or down accepts the text first */
};

struct prompt *prompt_open(struct app *app, const char *label, const char *text, answer_fn *accept);
struct prompt *prompt_confirm(struct app *app, const char *question, answer_fn *accept);
void prompt_close(struct app *app);

void prompt_key(struct app *app, int key);

/*
 * Takes one pasted character. Pasted lines are joined by a space. A paste is dropped unless a text
 * prompt is open.
 */
void prompt_paste(struct app *app, int key);

void prompt_draw(const struct app *app, struct canvas *canvas, const struct layout *layout);

#endif
