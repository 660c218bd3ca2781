/* The parts of the screen that need no terminal. */
#include <string.h>

#include "tests/unit/unit.h"

#include "tui/screen/canvas.h"
#include "tui/screen/log.h"
#include "tui/text/display.h"

UNIT_TEST(the_layout_fills_every_height_exactly)
{
	(void)t;
	for (int height = 1; height < 200; height++) {
		struct layout layout = layout_for(height);

		assert_true(layout.list.height >= 1);
		assert_int_equal(layout.list.top, layout.header.height);
		assert_int_equal(layout.detail.top, layout.list.top + layout.list.height);
		assert_int_equal(layout.message.top, layout.detail.top + layout.detail.height);
		assert_int_equal(layout.keys.top + layout.keys.height, height);
	}
}

UNIT_TEST(nothing_is_drawn_beyond_any_width)
{
	struct page page = { .arena = t->arena };

	page_item(&page, STYLE_KEY, "a long lead: ",
		  "wide \xe6\x97\xa5\xe6\x9c\xac e\xcc\x81 \x1b[2J unbreakable-word");
	for (int width = 1; width < 60; width++) {
		struct canvas canvas = { .arena = t->arena, .height = 50, .width = width };

		canvas_rule(&canvas, 0, "title", "note");
		canvas_page(&canvas, (struct band){ 1, 49 }, &page);
		FOR_EACH(const struct span, span, canvas) {
			assert_true(span->x + display_width(span->text) <= width);
			assert_null(strchr(span->text, '\x1b'));
		}
	}
}

UNIT_TEST(the_log_drops_colours_and_keeps_its_newest_lines)
{
	static const char output[] = "10%\r\x1b[1;31merror: \x1b[0mno\r\n";
	struct log *log = ARENA_NEW(t->arena, struct log);

	for (size_t i = 0; i < LOG_LINES; i++)
		log_write(log, "old\n", 4);
	for (const char *byte = output; *byte; byte++)
		log_write(log, byte, 1);
	assert_int_equal(log_first(log), 1);
	assert_string_equal(log_line(log, LOG_LINES)->text, "error: no");
	assert_int_equal(log_line(log, LOG_LINES)->style, STYLE_ERROR);
	log_clear(log);
}
