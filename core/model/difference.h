/* How two readings of the options differ. */
#ifndef PTCONF_DIFFERENCE_H
#define PTCONF_DIFFERENCE_H

#include "core/model/config.h"

struct difference {
	const char *name;
	const char *from, *to; /* NULL where it does not exist */
	enum option_type type; /* that it has now, or had last */
};

/* By name. */
struct differences {
	ARRAY_OF(struct difference);
};

/* A copy of the options that people edit, as they are with the staged changes made. */
struct options config_snapshot(struct arena *arena, const struct config *config);

/* The result points into the options. */
struct differences options_compare(struct arena *arena, const struct options *before,
				   const struct options *after);

#endif
