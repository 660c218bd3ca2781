#include "tui/screen/palette.h"

#include <string.h>

#include "core/base/context.h"

enum { RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BRIGHT_WHITE = 15 };

/*
 * The colours for 256-colour terminals are mid-tones, with a contrast of at least 3 to 1 on both
 * black and white.
 */
static const struct style_colour {
	enum style style;
	short in_256_colours, on_dark, on_light;
	bool bold;
} style_colours[] = {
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

/* Parses a list such as "s=39:p=220:c=207:y=46:n=196". Invalid items are ignored. */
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
			palette->appearances[STYLE_STRING + (letter - letters)].colour =
				(short)colour;
	}
	arena_free(scratch);
}

struct palette palette_for(struct strings env, int colours)
{
	struct palette palette;

	if (colours < 8 || !is_empty(env_get(env, "NO_COLOR")))
		colours = 0;
	FOR_EACH_ROW(struct appearance, appearance, palette.appearances)
		*appearance = (struct appearance){ NO_COLOUR };
	palette.appearances[STYLE_DIM].dim = colours > 0;
	palette.appearances[STYLE_STRONG].bold = true;
	palette.appearances[STYLE_BAR].reverse = true;
	FOR_EACH_ROW(const struct style_colour, entry, style_colours) {
		struct appearance *appearance = &palette.appearances[entry->style];

		appearance->bold = entry->bold;
		if (colours == 256)
			appearance->colour = entry->in_256_colours;
		else if (colours)
			appearance->colour = (short)(background_is_light(env) ? entry->on_light
									      : entry->on_dark);
	}
	take_ccmake_colours(&palette, env_get(env, "CCMAKE_COLORS"), colours);
	return palette;
}
