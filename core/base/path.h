/* File names, and questions about what they name. Results live in the given arena. */
#ifndef PTCONF_PATH_H
#define PTCONF_PATH_H

#include "core/base/text.h"

/* If `name` is absolute, the folder is ignored. */
const char *path_join(struct arena *arena, const char *folder, const char *name);
const char *path_parent(struct arena *arena, const char *path);
const char *path_base(const char *path);

/* The path relative to the folder if it is below the folder, else unchanged. NULL gives NULL. */
const char *path_within(const char *path, const char *folder);

/* Whether path_within() would shorten the path. */
bool path_is_below(const char *path, const char *folder);

/* The absolute path with every link followed, or NULL if it does not exist. */
const char *path_resolve(struct arena *arena, const char *path);

/* Absolute and without "." and "..", with links followed as far as it exists. */
const char *path_absolute(struct arena *arena, const char *path);

bool path_exists(const char *path);
bool path_is_folder(const char *path);
bool path_is_regular(const char *path);
bool path_is_program(const char *path);

/* The modification time in nanoseconds since 1970; 0 if there is no such file. */
long long path_written_at(const char *path);

/* Whether both paths exist and lead to the same file. */
bool path_same(const char *a, const char *b);

/* The names in a folder, sorted, without "." and "..". Empty if it cannot be read. */
struct strings path_list(struct arena *arena, const char *folder);
struct strings path_glob(struct arena *arena, const char *pattern);

#endif
