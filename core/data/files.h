/* The YAML under presets/, which is built into the program, and the user's files beside it. */
#ifndef PTCONF_DATA_FILES_H
#define PTCONF_DATA_FILES_H

#include "core/base/context.h"
#include "core/base/file.h"

/* Written by core/embed.sh. Paths start with "presets/"; a NULL path ends the table. */
extern const struct image embedded_files[];

/* A built-in file that must exist, such as "tables/cuda.yml". */
const struct image *data_builtin(const char *name) NEVER_NULL;

/* Whether this very string is the path of one. */
bool data_is_builtin(const char *path);

/* The built-in files directly in a folder such as "tables/cpu". */
struct images data_builtin_folder(struct arena *arena, const char *folder);

/* Adds the paths of the YAML files in any folder, in order of name. */
void data_list(struct arena *arena, const char *folder, struct strings *paths);

/* Those in a folder such as "rules" ("" for the presets) below $XDG_CONFIG_HOME/ptconf. */
struct strings data_user_paths(const struct context *context, const char *folder);

/* A path below $XDG_STATE_HOME/ptconf, or NULL if the user has no home. */
const char *data_state_path(const struct context *context, const char *name);

/* Writes a file there, in folders that only the user can read. It does not wait for the disk. */
bool data_keep_state(const struct image *file, struct error *error);

/* Every file of such a folder: the built-in ones, then the user's. */
bool data_collect(const struct context *context, const char *folder, struct images *files,
		  struct error *error);

/* A file's name without folder and ".yml". */
const char *data_name(struct arena *arena, const char *path);

#endif
