/* Flags that the project adds by itself, as the last configure generated them. */
#ifndef PTCONF_GENERATED_H
#define PTCONF_GENERATED_H

#include "core/check/flag_faults.h"

/* NULL unless they are read and no edit has come since: stale files never outvote one. */
const struct generated *generated_current(const struct inquiry *inquiry);

/* The faulty flags on nearly every file that no option accounts for. On a few they are dispatched
 * kernels. */
struct blame generated_blame(const struct inquiry *inquiry, const struct generated *generated);

/* The line that most files have, or NULL. */
const struct compile_line *generated_commonest(const struct generated *generated, bool cuda);

#endif
