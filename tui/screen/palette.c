#include "tui/screen/palette.h"

#include <string.h>

#include "core/base/context.h"

enum { RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BRIGHT_WHITE = 15 };

/* Those of the 256 are mid-tones, with a contrast of at least 3 to 1 on both black and white. */
static const struct shade {
	enum style style;
	short of_256, on_dark, on_light;
	bool bold;
} shades[] = {
	{ STYLE_ERROR, 196, RED, RED, true },    { STYLE_WARNING, 136, YELLOW, MAGENTA, true },
	{ STYLE_NOTE, 31, CYAN, BLUE, false },   { STYLE_GOOD, 28, GREEN, GREEN, false },
	{ STYLE_TRUE, 28, GREEN, GREEN, false }, { STYLE_CHANGED, 133, MAGENTA, MAGENTA, true },
	{ STYLE_KEY, 32, CYAN, BLUE, true },
};

static bool background_is_light(struct strings env)
{
	const char *last = strrchr(text_or(env_get(env, "COLORFGBG"), ""), ';');
	long colour;

	return last && text_to_count(last + 1, &colour) &&
	       (colour == WHITE || colour == BRIGHT_WHITE);
}

/* As in "s=39:p=220:c=207:y=46:n=196". What is malformed or out of range is passed over. */
static void take_ccmake_colours(struct palette *palette, const char *list, int colours)
{
	static const char letters[] = "spcyn";
	struct arena *scratch = arena_new();
	struct strings items = text_split(scratch, list, ":");
	long colour;

	FOR_EACH_STRING(item, items) {
		const char *letter = strchr(letters, *item);

		if (letter && item[1] == '=' && text_to_count(item + 2, &colour) &&
		    colour < colours && colour < 256)
			palette->looks[STYLE_STRING + (letter - letters)].colour = (short)colour;
	}
	arena_free(scratch);
}

struct palette palette_for(struct strings env, int colours)
{
	struct palette palette;

	if (colours < 8 || !is_empty(env_get(env, "NO_COLOR")))
		colours = 0;
	FOR_EACH_ROW(struct look, look, palette.looks)
		*look = (struct look){ NO_COLOUR };
	palette.looks[STYLE_DIM].dim = colours > 0;
	palette.looks[STYLE_STRONG].bold = true;
	palette.looks[STYLE_BAR].reverse = true;
	FOR_EACH_ROW(const struct shade, shade, shades) {
		struct look *look = &palette.looks[shade->style];

		look->bold = shade->bold;
		if (colours == 256)
			look->colour = shade->of_256;
		else if (colours)
			look->colour = (short)(background_is_light(env) ? shade->on_light
									: shade->on_dark);
	}
	take_ccmake_colours(&palette, env_get(env, "CCMAKE_COLORS"), colours);
	return palette;
}
