/*
 * Which file includes which, from reading the project's text. It ignores #if, and resolves each
 * name once for all files, so it serves only to choose what to try.
 */
#ifndef PTCONF_REHEARSAL_SURVEY_H
#define PTCONF_REHEARSAL_SURVEY_H

#include "core/rehearsal/private.h"

enum origin {
	ORIGIN_PROJECT,
	ORIGIN_SYSTEM,
	ORIGIN_LIBRARY, /* an outside library that is installed */
	ORIGIN_PLANNED, /* the build has yet to generate it */
	ORIGIN_UNKNOWN, /* absent, or for another platform */
};

struct source_file {
	const char *name; /* as it was first included; a path for a compiled file */
	const char *path; /* NULL if it was not found */
	enum origin origin;
	size_t bytes;
	size_t statements; /* roughly: its semicolons */
	struct {
		ARRAY_OF(struct source_file *);
	} includes; /* in order; only the project's files are read */

	/* Bits by the positions in the table's `fragile`. */
	uint32_t uses, declares;

	unsigned visit; /* equals the survey's once a walk has been here */
	bool is_covered, is_noted;
	size_t suspect; /* its position among the suspects, plus one */
};

struct survey {
	ARRAY_OF(struct source_file *);
	struct index keys;
	struct source_file **roots; /* by the steps' numbers; NULL if it was not read */
	unsigned visit;
};

/* Sets rehearsal->survey. It reads no more once the moment has come. */
void survey_make(struct rehearsal *rehearsal, long long until);

/* Reads one compile's files, if that has not been done. */
struct source_file *survey_root(struct rehearsal *rehearsal, const struct build_step *step)
	NEVER_NULL;

/* Notes that the result depends on the step's source and its headers. */
void survey_depend_on(struct rehearsal *rehearsal, const struct build_step *step);

/* suspects.c. A file that uses a standard name before any header that declares it. */
struct suspect {
	const struct build_step *step;
	struct source_file *file;
	size_t headers; /* how many outside headers come first; each may declare the name */
};

struct suspects {
	ARRAY_OF(struct suspect); /* the likeliest first */
};

struct suspects suspects_find(struct rehearsal *rehearsal, struct step_list files);

/* Asks the compiler which fragile names the standard headers of its library declare in passing. */
void suspects_ask_compiler(struct rehearsal *rehearsal, long long until);

#endif
