/* How two readings of the options differ. */
#ifndef PTCONF_DIFFERENCE_H
#define PTCONF_DIFFERENCE_H

#include "core/model/config.h"

struct difference {
	const char *name;
	const char *from, *to; /* NULL if the option is absent on that side */
	enum option_type type; /* the new type, or the old one if the option was removed */
};

/* Sorted by name. */
struct differences {
	ARRAY_OF(struct difference);
};

/* A copy of the editable options, with the staged changes applied. */
struct options config_snapshot(struct arena *arena, const struct config *config);

/* The result points into the options. */
struct differences options_compare(struct arena *arena, const struct options *before,
				   const struct options *after);

#endif
