/* Patterns for choices that need care when they are shared, from tables/cautions.yml. */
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

/* A change that unsets never matches. */
bool patterns_match_change(const struct patterns *patterns, const struct change *change);

#endif
