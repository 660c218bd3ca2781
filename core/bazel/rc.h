/* One rc file, split into lines and words as Bazel splits it. The bytes are kept as they are. */
#ifndef PTCONF_RC_H
#define PTCONF_RC_H

#include "core/base/file.h"
#include "core/model/change.h"

/* A logical line, including the lines that backslashes join to it. */
struct rc_line {
	const struct rc_file *file;
	int number;
	size_t start, end;             /* its bytes, with the line break */
	struct strings words;          /* the first is the command */
	const char *comment;           /* from the # on; NULL if there is none */
	bool comment_in_word;          /* the comment's # is inside a word */
	const char *joined_to_comment; /* text that a backslash joined to the comment, or NULL */
};

struct rc_file {
	struct image image;
	ARRAY_OF(struct rc_line);
};

/* The lines point to the returned file, so it must not be moved. A missing file has no lines. */
const struct rc_file *rc_parse(struct arena *arena, const struct image *image);

/* Fails if the file is not text. */
bool rc_is_text(const struct image *image, struct error *error);

/* The word, quoted so that Bazel reads it back unchanged. It must not contain a line break. */
const char *rc_quote(struct arena *arena, const char *word);

/* As rc_quote, for a flag. A compiler flag and its operand become two words. */
const char *rc_flag(struct arena *arena, const struct change *change);

#endif
