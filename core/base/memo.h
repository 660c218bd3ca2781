/* Results that are worked out on first use and then kept, each under a name. */
#ifndef PTCONF_BASE_MEMO_H
#define PTCONF_BASE_MEMO_H

#include "core/base/arena.h"

struct memos {
	struct arena *arena; /* the results must live here too */
	struct memo *first;
};

struct memos *memos_new(struct arena *arena) NEVER_NULL;

/* The slot for the named result. It holds NULL until the caller stores a result there. */
void **memo_slot(struct memos *memos, const char *name) NEVER_NULL;

#endif
