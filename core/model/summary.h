/* What a build will produce, as rows, and how two such summaries differ. */
#ifndef PTCONF_MODEL_SUMMARY_H
#define PTCONF_MODEL_SUMMARY_H

#include "core/base/text.h"

struct summary_row {
	const char *name, *value;
	const char *origin;
	struct strings items; /* the items, if the value is a list; there may be many */
};

/* It lives in the scenario's arena, and points to no other memory. */
struct summary {
	ARRAY_OF(struct summary_row);
	bool is_outdated; /* options have changed since the commands were generated */
};

struct summary_change {
	const char *name;
	const char *from, *to;      /* NULL where there is no such row */
	struct strings gone, added; /* the items, if the row is a list */
};

struct summary_changes {
	ARRAY_OF(struct summary_change);
};

struct summary_changes summary_compare(struct arena *arena, const struct summary *before,
				       const struct summary *after);

/* NULL if there is no such row. */
const struct summary_row *summary_find(const struct summary *summary, const char *name);

#endif
