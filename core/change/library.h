/* Finding presets: the built-in ones, the user's, and files by path. It all lives in the context's
 * arena. */
#ifndef PTCONF_LIBRARY_H
#define PTCONF_LIBRARY_H

#include "core/change/preset.h"

/*
 * Every preset that has a name here, `extends` resolved. A user's replaces a built-in namesake.
 * One that cannot be used has a `fault`.
 */
struct presets library_list(const struct context *context, const struct isas *isas);

/* Standard input for "-", a file if one has that name, else the preset of that name or title. */
bool library_open(const struct context *context, const struct isas *isas, const char *name,
		  struct preset *preset, struct error *error);

#endif
