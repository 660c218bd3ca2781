#include "tui/screen/line.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "core/base/path.h"
#include "core/base/utf8.h"
#include "tui/screen/terminal.h"
#include "tui/text/display.h"

struct line line_new(struct arena *arena, const char *text)
{
	return (struct line){ arena, arena_copy(arena, text, strlen(text)), strlen(text) };
}

/* The offset of the next character. A combining mark counts as part of the letter before it. */
static size_t next_character(const struct line *line, size_t at)
{
	uint32_t character;
	size_t length = utf8_decode(line->text + at, &character);

	if (!line->text[at])
		return at;
	do
		at += length ? length : 1;
	while ((length = utf8_decode(line->text + at, &character)) > 1 &&
	       wcwidth((wchar_t)character) == 0);
	return at;
}

static size_t previous_character(const struct line *line)
{
	size_t at = 0;

	while (next_character(line, at) < line->caret)
		at = next_character(line, at);
	return at;
}

static size_t word_start(const struct line *line)
{
	size_t at = line->caret;

	while (at && strchr(" /;", line->text[at - 1]))
		at--;
	while (at && !strchr(" /;", line->text[at - 1]))
		at--;
	return at;
}

static void replace(struct line *line, size_t start, size_t end, const char *with)
{
	line->text = arena_printf(line->arena, "%.*s%s%s", (int)start, line->text, with,
				  line->text + end);
	line->caret = start + strlen(with);
}

static void insert(struct line *line, int key)
{
	char bytes[5];

	if (key >= K_UP || utf8_is_control((uint32_t)key))
		return;
	utf8_from_character((uint32_t)key, bytes);
	replace(line, line->caret, line->caret, bytes);
}

static size_t common_length(struct strings names)
{
	size_t length = 0;

	/* The names are sorted, so it is enough to compare the first with the last. */
	while (names.items[0][length] && names.items[0][length] == (*LAST(names))[length])
		length++;
	while (length && (names.items[0][length] & 0xc0) == 0x80)
		length--;
	return length;
}

/*
 * The path before the caret, which may be one item of a list. A leading "~/" is expanded in the
 * line, because no shell will do that.
 */
static const char *typed_path(struct line *line)
{
	size_t start = line->caret;

	while (start && line->text[start - 1] != ';')
		start--;
	if (line->caret > start + 1 && text_starts(line->text + start, "~/") && getenv("HOME")) {
		size_t from_end = strlen(line->text) - line->caret;

		replace(line, start, start + 1, text_or(getenv("HOME"), ""));
		line->caret = strlen(line->text) - from_end;
	}
	return arena_copy(line->arena, line->text + start, line->caret - start);
}

static const char *next_completion(struct line *line)
{
	replace(line, line->cycle_start, line->caret,
		line->cycle.items[line->cycle_next++ % line->cycle.count]);
	return strings_join(line->arena, line->cycle, "  ");
}

/* Completes to the longest common prefix. If that adds nothing, cycles through the names. */
static const char *complete(struct line *line)
{
	struct arena *arena = line->arena;
	const char *typed = typed_path(line), *stem = path_base(typed);
	const char *folder = stem == typed ? "." : arena_copy(arena, typed, (size_t)(stem - typed));
	struct strings names = path_list(arena, folder), matches = { 0 };
	size_t start = line->caret - strlen(stem);

	FOR_EACH_STRING(name, names)
		if (text_starts(name, stem) && (*stem || *name != '.') &&
		    (line->completion == COMPLETE_FILES ||
		     path_is_folder(path_join(arena, folder, name))))
			PUSH(arena, &matches, name);
	if (!matches.count)
		return line->completion == COMPLETE_FILES ? "No file starts like that."
							  : "No folder starts like that.";

	const char *common = arena_copy(arena, matches.items[0], common_length(matches));
	bool enters = matches.count == 1 && path_is_folder(path_join(arena, folder, common));

	if (matches.count > 1 && strlen(common) <= strlen(stem)) {
		line->cycle = matches;
		line->cycle_start = start;
		line->cycle_next = 0;
		return next_completion(line);
	}
	replace(line, start, line->caret, arena_printf(arena, "%s%s", common, enters ? "/" : ""));
	return matches.count > 1 ? strings_join(arena, matches, "  ") : NULL;
}

const char *line_key(struct line *line, int key)
{
	if (key == K_TAB && line->cycle.count)
		return next_completion(line);
	line->cycle.count = 0;
	if (key == K_LEFT || key == CTRL_KEY('B'))
		line->caret = previous_character(line);
	else if (key == K_RIGHT || key == CTRL_KEY('F'))
		line->caret = next_character(line, line->caret);
	else if (key == K_HOME || key == CTRL_KEY('A'))
		line->caret = 0;
	else if (key == K_END || key == CTRL_KEY('E'))
		line->caret = strlen(line->text);
	else if (key == K_BACKSPACE)
		replace(line, previous_character(line), line->caret, "");
	else if (key == K_DELETE || key == CTRL_KEY('D'))
		replace(line, line->caret, next_character(line, line->caret), "");
	else if (key == CTRL_KEY('K'))
		replace(line, line->caret, strlen(line->text), "");
	else if (key == CTRL_KEY('U'))
		replace(line, 0, line->caret, "");
	else if (key == CTRL_KEY('W'))
		replace(line, word_start(line), line->caret, "");
	else if (key == K_TAB && line->completion)
		return complete(line);
	else
		insert(line, key);
	return NULL;
}

void line_draw(const struct line *line, struct canvas *canvas, int y, int x)
{
	struct arena *arena = canvas->arena;
	const char *head = display_drawable(arena, arena_copy(arena, line->text, line->caret));
	int room = canvas->width - x - 1;

	/* Some of what follows the caret stays in sight. */
	if (line->text[line->caret])
		room -= room / 4;
	canvas->has_caret = true;
	canvas->caret_y = y;
	canvas->caret_x =
		canvas_put(canvas, y, x, room, STYLE_PLAIN, display_clip_start(arena, head, room));
	canvas_put(canvas, y, canvas->caret_x, canvas->width, STYLE_PLAIN,
		   line->text + line->caret);
}
