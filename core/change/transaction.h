/*
 * Changes several files atomically, even if the process dies. Everything needed for a rollback is
 * first saved in .ptconf/commit/. One rename in that folder is the commit point: if the process
 * dies before it, the next run rolls back, and if after it, the next run only cleans up. The caller
 * holds the journal's lock.
 */
#ifndef PTCONF_TRANSACTION_H
#define PTCONF_TRANSACTION_H

#include "core/change/plan.h"

struct guarded_file {
	const char *path;
	/* Digests. Any other digest means that someone else has edited the file. */
	const char *before, *after;
	bool existed;
};

/* Initialise every member except the array of files. */
struct transaction {
	struct arena *arena;
	const struct journal *journal;
	struct strings retire, touch; /* as in a rendering */
	/* The history record to drop on a rollback, and the one to drop on success. 0 for none. */
	long adds, undoes;
	bool runs_script; /* a script rewrites some of the files after the commit point */
	ARRAY_OF(struct guarded_file);
};

/* Saves the old state. On failure there is nothing to roll back. */
bool transaction_begin(struct transaction *transaction, const struct rewrites *files,
		       struct error *error);

/* Writes the changes, and passes the commit point. */
bool transaction_write(const struct transaction *transaction, const struct rewrites *files,
		       struct error *error);

/*
 * Goes back to before the commit point, so that a rollback is possible whatever a configure has
 * done to the files since.
 */
bool transaction_reopen(struct transaction *transaction, struct error *error);

/* Either of these ends the transaction. If a rollback fails, the next run completes it. */
bool transaction_roll_back(const struct transaction *transaction, struct error *error);
void transaction_finish(const struct transaction *transaction);

/* Whether a transaction is running or was interrupted. Only this function needs no lock. */
bool transaction_exists(struct arena *arena, const struct journal *journal);

/*
 * Recovers from an interrupted transaction. *message is for the user, or NULL if the transaction
 * had changed nothing.
 */
bool transaction_recover(struct arena *arena, const struct journal *journal, const char **message,
			 struct error *error);

#endif
