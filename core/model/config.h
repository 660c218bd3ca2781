/*
 * A build's configuration as it would be with some changes made. It is a cheap
 * value: trying a fix is making another one.
 */
#ifndef PTCONF_CONFIG_H
#define PTCONF_CONFIG_H

#include "core/base/file.h"
#include "core/model/change.h"

/* A build folder or workspace as it was read. */
struct store {
	const struct system *system;
	const char *folder;          /* absolute; holds the journal */
	const char *file;            /* the file that holds the options */
	const char *source;          /* NULL if the files name none */
	const char *recorded_folder; /* where the files believe they are; NULL if they do not say */
	const char *project_name;    /* as the build system has it, or NULL */
	const char *builder_floor; /* the oldest cmake or bazel that the source accepts, or NULL */
	const char *read_only;     /* why it can only be looked at, or NULL */
	bool configured;           /* false before the first configure */
	struct options options;
	struct images files; /* those that a commit may write */
	const void *native;  /* the system's own */
};

struct config {
	const struct store *store;
	struct strings env; /* the process's */
	struct changes
		kept; /* the journal's choices; options among them are already in the store */
	struct changes staged; /* not written yet */
};

struct config config_with(struct arena *arena, const struct config *config, struct changes changes);

/* These return NULL for what is unset. */
const char *config_get(const struct config *config, enum scope scope, const char *name);
const char *config_option(const struct config *config, const char *name);
const char *config_env(const struct config *config, const char *name);

/* As config_get, without the staged changes. */
const char *config_written(const struct config *config, enum scope scope, const char *name);

/* Whether writing the change would make a difference. ON and 1 are the same BOOL. */
bool config_differs(const struct config *config, const struct change *change);

/* Whether the staged changes make a difference to that option. */
bool config_is_edited(const struct config *config, const char *name);

/* The type that the option would have, or TYPE_NONE if it would not exist. */
enum option_type config_type(const struct config *config, const char *name);

/* What a name in a finding is: an option, unless only the environment has it. */
enum scope config_scope_of(const struct config *config, const char *name);

/* Where a value comes from: "CMakeCache.txt:12", "environment", "staged"... */
const char *config_origin(struct arena *arena, const struct config *config, enum scope scope,
			  const char *name);

/* The variables that ptconf sets or unsets for configure and build. */
struct changes config_chosen_env(struct arena *arena, const struct config *config);

#endif
