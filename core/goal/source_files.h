/*
 * Saves and restores the files, such as config.h, that a configure writes into the source folder. A
 * trial configure must not leave its versions there.
 */
#ifndef PTCONF_GOAL_SOURCE_FILES_H
#define PTCONF_GOAL_SOURCE_FILES_H

#include <time.h>

#include "core/trace/trace.h"

struct source_file {
	struct image image;
	struct timespec modified;
};

struct source_files {
	ARRAY_OF(struct source_file);
};

/* Copies of the files that the traced configure wrote below its source folder. */
struct source_files source_files_save(struct arena *arena, const struct trace *trace);

/* Puts back their bytes and their times, so that nothing is compiled again. */
void source_files_restore(struct arena *arena, const struct source_files *files);

/* Replaces a text in each of the files that has it. */
void source_files_replace(struct arena *arena, const struct source_files *files, const char *from,
			  const char *to);

#endif
