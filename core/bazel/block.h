/* Edits of the user's rc file. Lines that no edit names keep their bytes. */
#ifndef PTCONF_BAZEL_BLOCK_H
#define PTCONF_BAZEL_BLOCK_H

#include "core/bazel/internal.h"

/* After the name of a config, that of ptconf's copy of it. */
#define COPY_SUFFIX "-ptconf"

struct rc_edits {
	ARRAY_OF(const char *); /* words for spots in the user's file or on copied lines; NULL
				   removes one */
	struct index spots;
	struct strings configs, flags; /* new lines for the block's two parts, less their `build` */
	struct {
		ARRAY_OF(const struct rc_line *);
	} copies;               /* lines of configs, for its end */
	struct strings copied;  /* the flags that named those configs */
	struct index undefined; /* copies whose old lines go */
};

/* block.c. A NULL word removes the mention. */
void edits_replace(struct arena *arena, struct rc_edits *edits, const struct mention *mention,
		   const char *word);

/* The file with the edits made, and the block at its end. */
struct image block_edit(struct arena *arena, const struct rc_file *file,
			const struct rc_edits *edits);

/* The file with one more line. */
struct image rc_append(struct arena *arena, const struct rc_file *file, const char *line);

/* The config that a line defines, for whatever command; the second only if it is a copy. */
const char *line_config(const struct rc_line *line);
const char *line_copy(const struct rc_line *line);

/* removal.c. `doomed` says for each mention whether it is to go. */
struct rc_edits removal_edits(struct arena *arena, const struct rc_reading *reading,
			      const bool *doomed);

/* Removals can leave a config named that has no line left, and a copy that nothing names. */
struct rc_edits tidying_edits(struct arena *arena, const struct rc_reading *reading);

const char *copy_of(struct arena *arena, const char *config);

#endif
