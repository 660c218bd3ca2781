/* What a build will produce, from the generated commands where there are any. */
#ifndef PTCONF_WORKSPACE_SUMMARY_H
#define PTCONF_WORKSPACE_SUMMARY_H

#include "core/rules/inquiry.h"

struct summary_row {
	const char *name, *value;
	const char *origin;
	struct strings items; /* if the value is a list, which may be long: those */
};

/* It lives in the inquiry's arena, and points into nothing else. */
struct summary {
	ARRAY_OF(struct summary_row);
	bool is_outdated; /* options have changed since the commands were generated */
};

struct summary summary_make(const struct inquiry *inquiry);

struct summary_change {
	const char *name;
	const char *from, *to;      /* NULL where there is no such row */
	struct strings gone, added; /* of a list */
};

struct summary_changes {
	ARRAY_OF(struct summary_change);
};

struct summary_changes summary_compare(struct arena *arena, const struct summary *before,
				       const struct summary *after);

#endif
