#include "tui/screen/canvas.h"

#include <string.h>

#include "tui/text/display.h"

enum { MARGIN = 1 };

static int detail_height(int height)
{
	if (height >= 36)
		return 9;
	if (height >= 20)
		return 7;
	return height >= 14 ? 4 : 0;
}

struct layout layout_for(int height)
{
	int header = height >= 12 ? 2 : height >= 4, detail = detail_height(height);
	int keys = height >= 3, message = height >= 2;
	int body = height - header - message - keys;

	return (struct layout){
		.header = { 0, header },
		.body = { header, body },
		.list = { header, body - detail },
		.detail = { header + body - detail, detail },
		.message = { header + body, message },
		.keys = { header + body + message, keys },
	};
}

int canvas_put(struct canvas *canvas, int y, int x, int room, enum style style, const char *text)
{
	if (room > canvas->width - x)
		room = canvas->width - x;
	if (y < 0 || y >= canvas->height || x < 0 || room <= 0)
		return x;

	const char *shown =
		display_clip(canvas->arena, display_drawable(canvas->arena, text), room);

	PUSH(canvas->arena, canvas, (struct span){ y, x, shown, style, canvas->selecting });
	return x + display_width(shown);
}

void canvas_fill(struct canvas *canvas, int y, enum style style, char filler)
{
	char *line = arena_alloc(canvas->arena, (size_t)canvas->width + 1);

	canvas_put(canvas, y, 0, canvas->width, style, memset(line, filler, (size_t)canvas->width));
}

void canvas_select(struct canvas *canvas, int y, bool selected)
{
	canvas->selecting = selected;
	if (!selected)
		return;
	canvas_fill(canvas, y, STYLE_PLAIN, ' ');
	canvas_put(canvas, y, 0, 1, STYLE_PLAIN, ">");
}

void canvas_rule(struct canvas *canvas, int y, const char *title, const char *note)
{
	int x = 0;

	canvas_fill(canvas, y, STYLE_DIM, '-');
	if (title)
		x = canvas_put(canvas, y, 2, canvas->width - 3, STYLE_STRONG,
			       arena_printf(canvas->arena, " %s ", title));
	if (!note)
		return;

	const char *padded =
		arena_printf(canvas->arena, " %s ", display_drawable(canvas->arena, note));
	int start = canvas->width - 2 - display_width(padded);

	if (start > x)
		canvas_put(canvas, y, start, canvas->width, STYLE_DIM, padded);
}

void canvas_lines(struct canvas *canvas, struct band band, const struct page *lines, size_t first)
{
	for (int i = 0; i < band.height && first + (size_t)i < lines->count; i++) {
		const struct paragraph *line = &lines->items[first + (size_t)i];
		int x = canvas_put(canvas, band.top + i, MARGIN, canvas->width, line->lead_style,
				   line->lead);

		canvas_put(canvas, band.top + i, x, canvas->width, line->style, line->text);
	}
}

void canvas_page(struct canvas *canvas, struct band band, const struct page *page)
{
	static const char more[] = " ...";
	struct page lines = page_wrap(canvas->arena, page, canvas_text_width(canvas));

	canvas_lines(canvas, band, &lines, 0);
	if (band.height > 0 && lines.count > (size_t)band.height)
		canvas_put(canvas, band.top + band.height - 1, canvas->width - (int)sizeof(more),
			   canvas->width, STYLE_DIM, more);
}

void canvas_pane(struct canvas *canvas, struct band band, const char *title, const char *note,
		 const struct page *page)
{
	if (band.height <= 0)
		return;
	canvas_rule(canvas, band.top, title, note);
	canvas_page(canvas, (struct band){ band.top + 1, band.height - 1 }, page);
}

int canvas_text_width(const struct canvas *canvas)
{
	return canvas->width - 2 * MARGIN;
}

size_t centred_top(size_t cursor, size_t count, struct band band)
{
	return move_within(cursor, -(band.height / 2), move_within(count, -band.height, count));
}

size_t move_within(size_t position, long delta, size_t last)
{
	if (delta < 0)
		position = (size_t)-delta > position ? 0 : position - (size_t)-delta;
	else
		position += (size_t)delta;
	return position > last ? last : position;
}
