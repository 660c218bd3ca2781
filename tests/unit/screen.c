/* Tests of the parts of the screen that need no terminal. */
#include <string.h>

#include "tests/unit/unit.h"

#include "tui/screen/canvas.h"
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
