/* What to try against one gap: the entries that control it, each with its values, likeliest first.
 */
#ifndef PTCONF_PROPOSALS_H
#define PTCONF_PROPOSALS_H

#include "core/goal/values.h"

/* The first change of each is that of the controlling entry. */
struct proposals {
	ARRAY_OF(struct changes);
};

/* None changes an option that is among the `settled`. */
struct proposals proposals_for(const struct aim *aim, struct changes settled);

#endif
