/* The main list as data: problems, changes, new options, and the other options or the flags and
 * configs.
 */
#ifndef PTCONF_ROWS_H
#define PTCONF_ROWS_H

#include "core/workspace/workspace.h"

enum section {
	SECTION_PROBLEMS,
	SECTION_CHANGED,
	SECTION_NEW,
	SECTION_OPTIONS,
	SECTION_FLAGS,
	SECTION_CONFIGS,
	SECTION_COUNT
};

struct row {
	enum section section;
	const char *name; /* NULL for the section's heading */
	enum scope scope;
	const struct finding *finding; /* or NULL */
	const struct option *mention;  /* among the flags, which may repeat; else NULL */
	size_t members;                /* if it stands for a group of options; else 0 */
	bool is_open;                  /* of a group */
	bool is_member;
};

enum lens { LENS_ALL, LENS_PROBLEMS, LENS_CHANGED, LENS_FAVOURITES, LENS_COUNT };

/* Which rows are listed, and how. */
struct outlook {
	enum lens lens;
	bool advanced, grouped, filtered;
	struct strings open_groups;
	struct strings matches, chosen, favourites, fresh; /* names, sorted */
};

/* The row under the cursor. It keeps its place when an edit would move it to another section. */
struct pin {
	const char *name; /* NULL if nothing is pinned */
	enum scope scope;
	enum section section;
	const struct rule *rule;
	size_t rank;   /* within its section */
	size_t repeat; /* how many rows of that name are above it there */
};

struct rows {
	ARRAY_OF(struct row);
	size_t cursor; /* the pinned row, else the first that is no heading */
	size_t counts[SECTION_COUNT];
	size_t hidden[SECTION_COUNT]; /* advanced options left out */
};

/* The rows point into the configuration and the verdict. */
struct rows rows_build(struct arena *arena, const struct config *config,
		       const struct findings *findings, const struct outlook *outlook,
		       const struct pin *pin);

/* "USE_*" for USE_CUDA; NULL for a name that has no prefix. */
const char *group_of(struct arena *arena, const char *name);

/* The first row of that name, or 0. */
size_t rows_find(const struct rows *rows, const char *name);

/* A pin for a row. Its name is the row's, not a copy. */
struct pin rows_pin(const struct rows *rows, size_t index);

/* The row delta away from the cursor, stepping over headings. */
size_t rows_step(const struct rows *rows, long delta);

/* The first row of the next section, going round. */
size_t rows_next_section(const struct rows *rows);

/* The option behind a row, or NULL. */
const struct option *row_option(const struct config *config, const struct row *row);

/* Whether a row is only a finding, with no option to edit. */
bool row_is_bare_finding(const struct row *row);

#endif
