/*
 * Curing CPU flags that stand alone, as Bazel's do. Few of them can be edited where they stand,
 * so a cure removes what it can and puts later flags after the rest.
 */
#ifndef PTCONF_CPU_FLAG_FIX_SEPARATE_H
#define PTCONF_CPU_FLAG_FIX_SEPARATE_H

#include "core/cpu/flag_faults.h"

/* Whether this build's flags are of that kind. If not, flag_repair.h serves. */
bool flags_are_separate(const struct scenario *scenario);

/* The changes that rid a source of those faults; none if nothing can. */
struct changes flags_fix_separately(const struct scenario *scenario, const char *source,
				    enum fault faults);

/* As flags_retarget. Tools for the build get the selector too, if the host can run it. */
struct changes flags_retarget_separately(const struct scenario *scenario, const struct cpu *cpu,
					 const char *selector, bool add);

/* The change itself or, for the removal of a feature's flag that cannot go, its opposite. */
struct change flags_cancel(const struct scenario *scenario, struct change change);

#endif
