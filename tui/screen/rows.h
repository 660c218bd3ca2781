/* The main list as data: problems, then changes, then the other options by name. */
#ifndef PTCONF_ROWS_H
#define PTCONF_ROWS_H

#include "core/check/verdict.h"

enum section { SECTION_PROBLEMS, SECTION_CHANGED, SECTION_OPTIONS, SECTION_COUNT };

struct row {
	enum section section;
	const char *name; /* NULL for the section's heading */
	enum scope scope;
	const struct finding *finding; /* or NULL */
};

/* The row under the cursor. It keeps its place when an edit would move it to another section. */
struct pin {
	const char *name; /* NULL if nothing is pinned */
	enum scope scope;
	enum section section;
	const struct rule *rule;
	size_t rank; /* within its section */
};

struct rows {
	ARRAY_OF(struct row);
	size_t cursor; /* the pinned row, else the first that is no heading */
	size_t counts[SECTION_COUNT];
	size_t hidden; /* advanced options left out */
};

/* The rows point into the configuration and the verdict. */
struct rows rows_build(struct arena *arena, const struct config *config,
		       const struct verdict *verdict, bool advanced, const struct pin *pin);

/* A pin for a row. Its name is the row's, not a copy. */
struct pin rows_pin(const struct rows *rows, size_t index);

/* The row delta away from the cursor, stepping over headings. */
size_t rows_step(const struct rows *rows, long delta);

/* Whether a row is only a finding, with no option to edit. */
bool row_is_bare_finding(const struct row *row);

#endif
