/*
 * Fixing CPU flags that are each a separate option, as Bazel's are. Few of them can be edited in
 * place, so a fix removes those that it can, and appends flags that override the rest.
 */
#ifndef PTCONF_CPU_FLAG_FIX_SEPARATE_H
#define PTCONF_CPU_FLAG_FIX_SEPARATE_H

#include "core/cpu/flag_faults.h"

/* Whether this build's flags are of that kind. If not, use flag_fix.h. */
bool flags_are_separate(const struct scenario *scenario);

/* The changes that fix those faults in a source. Empty if there is no fix. */
struct changes flags_fix_separately(const struct scenario *scenario, const char *source,
				    enum fault faults);

/* As flags_retarget. Tools built for the host get the selector too, if the host can run it. */
struct changes flags_retarget_separately(const struct scenario *scenario, const struct cpu *cpu,
					 const char *selector, bool add);

/*
 * If the change removes a feature flag such as -mavx2 that cannot be removed, returns a change that
 * adds -mno-avx2. Otherwise returns the change as is.
 */
struct change flags_cancel(const struct scenario *scenario, struct change change);

#endif
