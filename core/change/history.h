/* The undo history: a numbered folder for each commit, with the files as they were before it. */
#ifndef PTCONF_HISTORY_H
#define PTCONF_HISTORY_H

#include "core/change/journal.h"

#define HISTORY_DEPTH 20

struct saved_file {
	struct image before;
	const char *digest_after; /* of what the commit and its configure left */
};

struct record {
	long number;
	struct changes
		inverse; /* for when a file has been edited since, and cannot simply be put back */
	bool by_changes_only; /* the old bytes are not enough, so no digest is stored that could
				 match */
	struct {
		ARRAY_OF(struct saved_file);
	} files;
};

long history_next_number(struct arena *arena, const struct journal *journal);

/* Fails if the record would be past a limit, and so could not be read back. */
bool history_can_hold(struct arena *arena, const struct journal *journal,
		      const struct record *record, struct error *error);

/* Stores a record that has that number. */
bool history_push(struct arena *arena, const struct journal *journal, struct record *record,
		  struct error *error);

/* Adds a record's changes to the stored one of its number, and makes it that one. */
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
