/* Which CPU features a name speaks of: that of a file, a target, an option or a value. */
#ifndef PTCONF_SPELLING_H
#define PTCONF_SPELLING_H

#include "core/machine/cpu.h"

/* Matches a name that speaks of any feature of the set. NULL if none has a spelling. */
const struct regex *spelling_of(struct arena *arena, const struct isa *isa, struct features set);

/* The same for the features that the CPU is not known to have. */
const struct regex *spelling_beyond(struct arena *arena, const struct cpu *cpu);

/* All that a name speaks of, with what those features cannot be without. */
struct features spelling_features(struct arena *arena, const struct isa *isa, const char *name);

#endif
