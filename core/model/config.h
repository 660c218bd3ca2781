/*
 * A build's configuration with the staged changes applied. It is cheap to copy, so trying a fix
 * makes another one.
 */
#ifndef PTCONF_CONFIG_H
#define PTCONF_CONFIG_H

#include "core/model/change.h"
#include "core/model/forecast.h"

struct config {
	const struct store *store;
	struct strings env; /* the process's environment */
	/* The choices in the journal. The options among them are already in the store. */
	struct changes kept;
	struct changes staged; /* not written yet */
	/* The staged changes are known to alter CPU flags through the project's scripts. */
	bool changes_cpu_flags;
	/* The option of a compiler whose path now leads to another version than was configured. */
	const char *replaced_compiler;

	/* The store as it would be read after the write. NULL if that needs no prediction. */
	const struct store *predicted;

	/* What the first configure is expected to do. NULL once the folder is configured. */
	const struct forecast *forecast;
	struct strings skipped_checks; /* cached results that the staged changes make obsolete */
};

struct config config_with(struct arena *arena, const struct config *config, struct changes changes);

/* The config without its staged changes. */
struct config config_as_written(const struct config *config);

/* The store as it was read; before the first configure, with the foreseen options. */
const struct store *config_listed_store(const struct config *config);

/* The predicted or foreseen store if there is one, else the store as it was read. */
const struct store *config_store(const struct config *config);

/* The change in the build system's spelling. If the system rejects it, it is returned as is. */
struct change config_spell(struct arena *arena, const struct config *config, struct change change);

/* Why a staged change will not hold, if that is known before it is written; else NULL. */
const char *config_obstacle(struct arena *arena, const struct config *config,
			    const struct change *change);

/* These return NULL for what is unset. Before the first configure, an option has its default. */
const char *config_get(const struct config *config, enum scope scope, const char *name);
const char *config_option(const struct config *config, const char *name);
const char *config_env(const struct config *config, const char *name);

/* As config_option, without a default that is only foreseen. */
const char *config_chosen(const struct config *config, const char *name);

/* Whether the option was set or unset in ptconf: in the journal, or staged. */
bool config_has_choice(const struct config *config, const char *name);

/* Whether the option exists, or the first configure will make it. */
bool config_will_have(const struct config *config, const char *name);

/* As config_get, without the staged changes. */
const char *config_written(const struct config *config, enum scope scope, const char *name);

/* Whether writing the change would make a difference. ON and 1 are the same BOOL. */
bool config_differs(const struct config *config, const struct change *change);

/* Whether the staged changes make a difference to that option. */
bool config_is_edited(const struct config *config, const char *name);

/* Whether the staged changes make a difference to any option or environment variable. */
bool config_changes_the_build(const struct config *config);

/* The type that the option would have, or TYPE_NONE if it would not exist. */
enum option_type config_type(const struct config *config, const char *name);

/* The scope of a name in a finding: an option, unless only the environment has that name. */
enum scope config_scope_of(const struct config *config, const char *name);

/* Where a value comes from: "CMakeCache.txt:12", "environment", "staged"... */
const char *config_origin(struct arena *arena, const struct config *config, enum scope scope,
			  const char *name);

/* An option as people write it: NAME=VALUE, or a flag. NULL if it is unset. */
const char *config_word(struct arena *arena, const struct config *config, enum scope scope,
			const char *name);

/* The variables that ptconf sets or unsets for configure and build. */
struct changes config_chosen_env(struct arena *arena, const struct config *config);

/* Finds a program on the build's PATH, which the user may have changed. NULL if not found. */
const char *config_which(struct arena *arena, const struct config *config, const char *name);

#endif
