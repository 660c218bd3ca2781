/* How a build's CPU flags read once they are put right. Every other byte stays. */
#ifndef PTCONF_FLAG_REPAIR_H
#define PTCONF_FLAG_REPAIR_H

#include "core/check/flag_faults.h"

/* The source's value with those flags removed, or replaced by the target's own CPU. */
const char *flags_repair(const struct inquiry *inquiry, const char *source, enum fault faults);

/*
 * The changes that make every source select `selector` and nothing beyond cpu.
 * With `add`, a language that selects no CPU gets the selector too.
 */
struct changes flags_retarget(const struct inquiry *inquiry, const struct cpu *cpu,
			      const char *selector, bool add);

#endif
