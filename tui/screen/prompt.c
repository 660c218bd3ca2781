#include "tui/screen/prompt.h"

#include "tui/screen/actions.h"
#include "tui/screen/terminal.h"
#include "tui/text/display.h"

void prompt_close(struct app *app)
{
	arena_free(app->prompt.line.arena);
	app->prompt = (struct prompt){ 0 };
}

struct prompt *prompt_open(struct app *app, const char *label, const char *text, answer_fn *accept)
{
	struct arena *arena = arena_new();

	prompt_close(app);
	app->prompt =
		(struct prompt){ arena_strdup(arena, label), line_new(arena, text), false, accept };
	return &app->prompt;
}

struct prompt *prompt_confirm(struct app *app, const char *question, answer_fn *accept)
{
	prompt_open(app, question, "", accept)->yes_or_no = true;
	return &app->prompt;
}

/* The callback may open another prompt, so this prompt is closed first. */
static void finish(struct app *app, answer_fn *answer, const char *text)
{
	struct arena *arena = app->prompt.line.arena;

	app->prompt = (struct prompt){ 0 };
	if (answer)
		answer(app, text);
	arena_free(arena);
}

static bool is_vertical(int key)
{
	return key == K_UP || key == K_DOWN || key == K_PAGE_UP || key == K_PAGE_DOWN ||
	       key == CTRL_KEY('P') || key == CTRL_KEY('N');
}

static void edit(struct app *app, int key)
{
	struct prompt *prompt = &app->prompt;
	const char *before = prompt->line.text;

	app_say(app, STYLE_DIM, "%s", text_or(line_key(&prompt->line, key), ""));
	if (prompt->on_edit && !text_equal(before, prompt->line.text))
		prompt->on_edit(app, prompt->line.text);
}

void prompt_key(struct app *app, int key)
{
	struct prompt *prompt = &app->prompt;

	prompt->has_pending_space = false;
	if (prompt->yes_or_no ? key == 'y' || key == 'Y' : key == K_ENTER) {
		finish(app, prompt->accept, prompt->line.text);
	} else if (prompt->yes_or_no ? is_vertical(key) || key == 'j' || key == 'k'
				     : is_vertical(key) && prompt->accepts_on_move) {
		if (!prompt->yes_or_no)
			finish(app, prompt->accept, prompt->line.text);
		actions_dispatch(app, key);
	} else if (prompt->yes_or_no || key == K_ESCAPE || key == CTRL_KEY('C')) {
		finish(app, prompt->cancel, key == 'n' || key == 'N' ? "n" : "");
	} else {
		edit(app, key);
	}
}

void prompt_paste(struct app *app, int key)
{
	struct prompt *prompt = &app->prompt;

	if (!prompt->label || prompt->yes_or_no) {
		app_say(app, STYLE_DIM, "Text can be pasted only where it is typed.");
	} else if (key == K_ENTER || key == K_TAB) {
		prompt->has_pending_space = true;
	} else if (key >= ' ' && key != K_BACKSPACE && key < K_UP) {
		if (prompt->has_pending_space)
			edit(app, ' ');
		prompt->has_pending_space = false;
		edit(app, key);
	}
}

static const char *hint_of(const struct prompt *prompt)
{
	if (prompt->hint || prompt->yes_or_no)
		return text_or(prompt->hint, "");
	return prompt->line.completion ? "Enter accept  Esc cancel  Tab complete  ^U clear"
				       : "Enter accept  Esc cancel  ^U clear";
}

void prompt_draw(const struct app *app, struct canvas *canvas, const struct layout *layout)
{
	const struct prompt *prompt = &app->prompt;
	int room = prompt->yes_or_no ? canvas->width - 1 : canvas->width / 2;
	int x = canvas_put(canvas, layout->message.top, 1, room, STYLE_KEY,
			   display_clip_middle(canvas->arena,
					       display_drawable(canvas->arena, prompt->label),
					       room));

	line_draw(&prompt->line, canvas, layout->message.top, x);
	canvas_put(canvas, layout->keys.top, 1, canvas->width,
		   *app->message ? app->message_style : STYLE_DIM,
		   *app->message ? app->message : hint_of(prompt));
}
