/* Proposes changes to close one gap: values for the entries that control it, best first. */
#ifndef PTCONF_PROPOSALS_H
#define PTCONF_PROPOSALS_H

#include "core/goal/values.h"

/* In each proposal, the first change is to the controlling entry. */
struct proposals {
	ARRAY_OF(struct changes);
};

/* No proposal changes an option that is in `settled`. */
struct proposals proposals_for(const struct aim *aim, struct changes settled);

#endif
