/* How a build's CPU flags read once they are put right. Every other byte stays. */
#ifndef PTCONF_CPU_FLAG_FIX_H
#define PTCONF_CPU_FLAG_FIX_H

#include "core/cpu/flag_faults.h"

/* Says whether a flag must go, and may name what stands in its place. */
typedef bool judge_fn(const struct flag_trial *trial, const void *aim, const char **replacement);

/* Their aims are an enum fault, and the flag that is to select the CPU. */
judge_fn judge_by_faults, judge_by_selector;

/* The source's value with those flags removed, or replaced by the target's own CPU. NULL for a flag
 * that stands alone. */
const char *flags_fixed_value(const struct scenario *scenario, const char *source,
			      enum fault faults);

/*
 * The changes that make every source select `selector` and nothing beyond cpu.
 * With `add`, a language that selects no CPU gets the selector too.
 */
struct changes flags_retarget(const struct scenario *scenario, const struct cpu *cpu,
			      const char *selector, bool add);

#endif
