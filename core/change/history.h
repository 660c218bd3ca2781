/* The undo history: a numbered folder for each commit, with the files as they were before it. */
#ifndef PTCONF_HISTORY_H
#define PTCONF_HISTORY_H

#include "core/change/journal.h"

#define HISTORY_DEPTH 20

struct saved_file {
	struct image before;
	const char *digest_after; /* of the file as the commit and its configure left it */
};

struct record {
	long number;
	/*
	 * The changes that undo the commit. They are used if a file has been edited since, so that
	 * its old bytes cannot be restored.
	 */
	struct changes inverse;
	/*
	 * Restoring the old bytes is not enough. The digests are then stored as "none", so that
	 * they never match.
	 */
	bool by_changes_only;
	struct {
		ARRAY_OF(struct saved_file);
	} files;
};

long history_next_number(struct arena *arena, const struct journal *journal);

/* Fails if the record would exceed a size limit, and so could not be read back. */
bool history_can_hold(struct arena *arena, const struct journal *journal,
		      const struct record *record, struct error *error);

/* Stores the record under its number, which the caller sets. */
bool history_push(struct arena *arena, const struct journal *journal, struct record *record,
		  struct error *error);

/* Merges the record into the stored one of the same number, and sets *record to the result. */
bool history_amend(struct arena *arena, const struct journal *journal, struct record *record,
		   struct error *error);

/* Stores the digests of the record's files as they are now, and drops the oldest records. */
bool history_seal(struct arena *arena, const struct journal *journal, struct record *record,
		  struct error *error);

/* Fails if there is nothing to undo. */
bool history_last(struct arena *arena, const struct journal *journal, struct record *record,
		  struct error *error);

void history_drop(struct arena *arena, const struct journal *journal, long number);

#endif
