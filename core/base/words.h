/* Compiler flags in one string, split as a shell would and edited in place. */
#ifndef PTCONF_WORDS_H
#define PTCONF_WORDS_H

#include "core/base/text.h"

struct word {
	const char *text;  /* with quotes removed */
	size_t start, end; /* the bytes to replace to change the word */
	/* The bytes to delete to remove the word, with a separator or its -Xcompiler wrapper. */
	size_t cut_start, cut_end;
};

struct words {
	ARRAY_OF(struct word);
};

struct words words_split(struct arena *arena, const char *line);

/* The flags that an nvcc command line passes to the host compiler. -Xcompiler lists are split. */
struct words words_for_host_compiler(struct arena *arena, const char *line);

/* Whether the next word is the operand of this compiler flag, as after -include or -Xclang. */
bool word_takes_next(const char *text);

/* The line with one word replaced, or removed if text is NULL. Other bytes stay. */
const char *words_edit(struct arena *arena, const char *line, const struct word *word,
		       const char *text);

#endif
