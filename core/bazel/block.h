/* Edits of the user's rc file. Lines that no edit names keep their bytes. */
#ifndef PTCONF_BAZEL_BLOCK_H
#define PTCONF_BAZEL_BLOCK_H

#include "core/bazel/internal.h"

/* Appended to a config's name to name ptconf's copy of that config. */
#define COPY_SUFFIX "-ptconf"

struct rc_edits {
	/* Replacements for words in the user's file or on copied lines. NULL removes a word. */
	ARRAY_OF(const char *);
	struct index positions;        /* the position of the word that each replacement is for */
	struct strings configs, flags; /* new lines for the block, without their `build` */
	struct {
		ARRAY_OF(const struct rc_line *);
	} copies;                    /* lines of configs, to copy to the end of the block */
	struct strings copied;       /* the --config flags that named those configs */
	struct index dropped_copies; /* copies whose existing lines are removed */
};

/* block.c. A NULL word removes the mention. */
void edits_replace(struct arena *arena, struct rc_edits *edits, const struct mention *mention,
		   const char *word);

/* The file with the edits made, and the block at its end. */
struct image block_edit(struct arena *arena, const struct rc_file *file,
			const struct rc_edits *edits);

/* The file with a line appended. */
struct image rc_append(struct arena *arena, const struct rc_file *file, const char *line);

/*
 * The config that a line defines, for any command, or NULL. line_copy() returns the config only if
 * it is one of ptconf's copies.
 */
const char *line_config(const struct rc_line *line);
const char *line_copy(const struct rc_line *line);

/* removal.c. `to_remove` has one element for each mention. */
struct rc_edits removal_edits(struct arena *arena, const struct rc_reading *reading,
			      const bool *to_remove);

/*
 * Cleans up after removals: drops each --config whose config has no line left, and each copy that
 * is no longer named.
 */
struct rc_edits cleanup_edits(struct arena *arena, const struct rc_reading *reading);

/* The name of ptconf's copy of a config. */
const char *copy_of(struct arena *arena, const char *config);

#endif
