/* One rc file, split into lines and words as Bazel splits it. The bytes are kept as they are. */
#ifndef PTCONF_RC_H
#define PTCONF_RC_H

#include "core/base/file.h"
#include "core/model/change.h"

/* A line, with those that a backslash joins to it. */
struct rc_line {
	const struct rc_file *file;
	int number;
	size_t start, end;     /* its bytes, with the line break */
	struct strings words;  /* the first is the command */
	const char *comment;   /* from the # on; NULL if there is none */
	bool cut_in_word;      /* that # stands inside a word */
	const char *swallowed; /* what a backslash joined to the comment, or NULL */
};

struct rc_file {
	struct image image;
	ARRAY_OF(struct rc_line);
};

/* The lines point to the file, so it must not move. One with no bytes has no lines. */
const struct rc_file *rc_parse(struct arena *arena, const struct image *image);

/* Fails if the file is not text. */
bool rc_is_text(const struct image *image, struct error *error);

/* A word as it must be written to be read back. It cannot hold a line break. */
const char *rc_quote(struct arena *arena, const char *word);

/* The same for a flag. A compiler flag and its operand are two words to Bazel. */
const char *rc_flag(struct arena *arena, const struct change *change);

#endif
