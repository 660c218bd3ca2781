/* CMakeCache.txt, read as CMake reads it and edited without disturbing a byte elsewhere. */
#ifndef PTCONF_CACHE_H
#define PTCONF_CACHE_H

#include "core/base/file.h"
#include "core/model/change.h"

#define CACHE_NAME "CMakeCache.txt"

/* One entry or property line with the help above it. Positions are offsets into the file. */
struct cache_record {
	const char *name;     /* for a property, the entry that it belongs to */
	const char *property; /* ADVANCED, MODIFIED or STRINGS; NULL for an entry */
	const char *value, *help;
	enum option_type type;
	int line;
	size_t start; /* where the help starts */
	size_t name_end, value_start, value_end;
	size_t end; /* past the newline */
};

struct cache {
	struct image file; /* decoded, if it came with a byte order mark */
	struct {
		ARRAY_OF(struct cache_record);
	} records; /* in file order, duplicates included */
	struct options options;
};

bool cache_parse(struct arena *arena, const struct image *file, struct cache *cache,
		 struct error *error);

/* Fails if CMake would not read the change back as it is meant. */
bool cache_can_hold(const struct change *change, struct error *error);

/* The file with the changes made. Each name may occur once, and must pass cache_can_hold(). */
struct image cache_edit(struct arena *arena, const struct cache *cache, struct changes changes);

#endif
