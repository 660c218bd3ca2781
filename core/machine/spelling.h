/* Finds the CPU features that are mentioned in the name of a file, target, option or value. */
#ifndef PTCONF_SPELLING_H
#define PTCONF_SPELLING_H

#include "core/machine/cpu.h"

/* A regex for names that mention any feature of the set. NULL if no feature has a spelling. */
const struct regex *spelling_of(struct arena *arena, const struct isa *isa, struct features set);

/* As spelling_of, for the features that the CPU is not known to have. */
const struct regex *spelling_beyond(struct arena *arena, const struct cpu *cpu);

/* The features that a name mentions, and the features that those require. */
struct features spelling_features(struct arena *arena, const struct isa *isa, const char *name);

#endif
