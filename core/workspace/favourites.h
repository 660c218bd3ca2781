/* The names of the options that the user has starred. They apply to every build folder. */
#ifndef PTCONF_WORKSPACE_FAVOURITES_H
#define PTCONF_WORKSPACE_FAVOURITES_H

#include "core/base/context.h"

/* The names are sorted, and live in the context's arena. */
bool favourites_load(const struct context *context, struct strings *names, struct error *error);

/* Reads the file again first, so that another screen's stars are kept. */
bool favourites_set(const struct context *context, const char *name, bool starred,
		    struct strings *names, struct error *error);

#endif
