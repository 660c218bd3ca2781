/*
 * Several files changed as one, whenever the process dies. Everything that is needed to go back is
 * put in .ptconf/commit/ first. One rename there decides: before it the next run goes back, and
 * after it the next run only tidies up. The caller holds the journal's lock.
 */
#ifndef PTCONF_TRANSACTION_H
#define PTCONF_TRANSACTION_H

#include "core/change/plan.h"

struct guarded_file {
	const char *path;
	const char *before, *after; /* digests; with any other, someone else has been at it */
	bool existed;
};

/* Start one with all but its files. */
struct transaction {
	struct arena *arena;
	const struct journal *journal;
	struct strings retire, touch; /* as in a rendering */
	long adds, undoes;            /* the record that goes if it fails, and if it holds; or 0 */
	ARRAY_OF(struct guarded_file);
};

/* Saves the old state. On failure there is nothing to roll back. */
bool transaction_begin(struct transaction *transaction, const struct rewrites *files,
		       struct error *error);

/* Makes the changes and decides for them. */
bool transaction_write(const struct transaction *transaction, const struct rewrites *files,
		       struct error *error);

/* Takes that decision back, whatever a configure has done to the files since. */
bool transaction_reopen(struct transaction *transaction, struct error *error);

/* Either ends it. What a failed roll-back leaves is for the next run. */
bool transaction_roll_back(const struct transaction *transaction, struct error *error);
void transaction_finish(const struct transaction *transaction);

/* Whether there is one, running or cut off. This alone needs no lock. */
bool transaction_exists(struct arena *arena, const struct journal *journal);

/* Ends one that was cut off. *said is for the user, or NULL if nothing had happened. */
bool transaction_recover(struct arena *arena, const struct journal *journal, const char **said,
			 struct error *error);

#endif
