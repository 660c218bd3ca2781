/* Measures what a change removes from a build, by comparing the generated commands. */
#ifndef PTCONF_LOSS_H
#define PTCONF_LOSS_H

#include "core/base/regex.h"
#include "core/model/generated.h"

struct loss {
	/* The number of files dropped, libraries dropped, and files no longer optimised. */
	long amount;
	bool is_unacceptable; /* most of the project, or of its optimisation, is gone */
	bool is_only_files;   /* no target, library or optimisation is lost */
	const char *text;     /* NULL if nothing is lost */
};

/* Files and targets whose names match `expendable` do not count. It may be NULL. */
struct loss loss_between(struct arena *arena, const struct generated *before,
			 const struct generated *after, const struct regex *expendable);

#endif
