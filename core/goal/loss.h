/* What a change takes away from a build, going by the generated commands. */
#ifndef PTCONF_LOSS_H
#define PTCONF_LOSS_H

#include "core/base/regex.h"
#include "core/model/generated.h"

struct loss {
	long amount;        /* files, libraries and optimised files; 0 if nothing is lost */
	bool is_ruinous;    /* what is left is no longer the project */
	bool is_only_files; /* every target and library stays */
	const char *text;   /* NULL if nothing is lost */
};

/* Files and targets whose names match `expendable` do not count. It may be NULL. */
struct loss loss_between(struct arena *arena, const struct generated *before,
			 const struct generated *after, const struct regex *expendable);

#endif
