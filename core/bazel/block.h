/* Edits of the user's rc file. Lines that no edit names keep their bytes. */
#ifndef PTCONF_BAZEL_BLOCK_H
#define PTCONF_BAZEL_BLOCK_H

#include "core/bazel/internal.h"

/* After the name of a config, that of ptconf's copy of it. */
#define COPY_SUFFIX "-ptconf"

struct word_edit {
	struct spot spot;
	const char *word; /* NULL removes it */
};

struct rc_edits {
	ARRAY_OF(struct word_edit);
	struct strings configs, flags; /* words for new lines of the block, in its two parts */
	struct strings definitions;    /* whole lines for its end */
	struct strings undefined;      /* copies whose lines go */
};

/* The file with the edits made, and the block at its end. */
struct image block_edit(struct arena *arena, const struct rc_file *file,
			const struct rc_edits *edits);

/* The file with one more line. */
struct image rc_append(struct arena *arena, const struct rc_file *file, const char *line);

#endif
