/* What to look twice at when choices pass between people, from tables/cautions.yml. */
#ifndef PTCONF_CAUTION_H
#define PTCONF_CAUTION_H

#include "core/base/regex.h"
#include "core/model/change.h"

enum caution { CAUTION_RUNS_CODE, CAUTION_SECRET, CAUTION_LOCAL_PATH };

struct patterns {
	struct arena *arena;
	ARRAY_OF(const struct regex *);
};

struct patterns caution_patterns(struct arena *arena, enum caution caution);

bool patterns_match(const struct patterns *patterns, const char *text);

/* Unsetting calls for no caution. */
bool patterns_match_change(const struct patterns *patterns, const struct change *change);

#endif
