/* Fixing the CPU flags in a line of flags. The rest of the line is kept byte for byte. */
#ifndef PTCONF_CPU_FLAG_FIX_H
#define PTCONF_CPU_FLAG_FIX_H

#include "core/cpu/flag_faults.h"

/* Returns whether the flag must be removed, and may set a replacement for it. */
typedef bool flag_filter_fn(const struct flag_context *context, const void *criterion,
			    const char **replacement);

/* The criterion of the first points to an enum fault; that of the second is the wanted selector. */
flag_filter_fn filter_by_faults, filter_by_selector;

/*
 * The source's value with the faulty flags removed, or replaced by the target's own CPU. NULL if
 * the source is a single Bazel flag; see flag_fix_separate.h.
 */
const char *flags_fixed_value(const struct scenario *scenario, const char *source,
			      enum fault faults);

/*
 * The changes that make every source use `selector`, such as -march=sandybridge, and enable nothing
 * that `cpu` lacks. With `add`, a language that selects no CPU gets the selector too.
 */
struct changes flags_retarget(const struct scenario *scenario, const struct cpu *cpu,
			      const char *selector, bool add);

#endif
