/*
 * Finds presets: the built-in ones, the user's, and files by path. The results live in the
 * context's arena.
 */
#ifndef PTCONF_LIBRARY_H
#define PTCONF_LIBRARY_H

#include "core/change/preset.h"

/*
 * Every built-in and user preset, with `extends` resolved. A user's preset replaces a built-in one
 * of the same name. A preset that cannot be used has a `fault`.
 */
struct presets library_list(const struct context *context, const struct isas *isas);

/*
 * Opens standard input for "-", else the file of that name, else the preset of that name or title.
 */
bool library_open(const struct context *context, const struct isas *isas, const char *name,
		  struct preset *preset, struct error *error);

#endif
