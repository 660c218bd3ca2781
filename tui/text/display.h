/* Prepares text for a terminal: escapes it, measures it in columns, clips it and wraps it. */
#ifndef PTCONF_DISPLAY_H
#define PTCONF_DISPLAY_H

#include "core/base/text.h"

/* Control characters become ^[ and the like, and bytes that are not UTF-8 \xe9. */
const char *display_safe(struct arena *arena, const char *text);

/*
 * As display_safe, and a character that the locale cannot draw becomes <U+00E9>. The functions
 * below expect text that has been through this one.
 */
const char *display_drawable(struct arena *arena, const char *text);

int display_width(const char *text);

/* Text that is too long loses its end, its start or its middle to a '~'. */
const char *display_clip(struct arena *arena, const char *text, int columns);
const char *display_clip_start(struct arena *arena, const char *text, int columns);
const char *display_clip_middle(struct arena *arena, const char *text, int columns);

/* Breaks at blanks where it can. Empty text is one empty line. */
struct strings display_wrap(struct arena *arena, const char *text, int columns);

#endif
