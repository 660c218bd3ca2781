/*
 * A build's configuration as it would be with some changes made. It is a cheap
 * value: trying a fix is making another one.
 */
#ifndef PTCONF_CONFIG_H
#define PTCONF_CONFIG_H

#include "core/model/change.h"
#include "core/model/store.h"

struct config {
	const struct store *store;
	struct strings env; /* the process's */
	struct changes
		kept; /* the journal's choices; options among them are already in the store */
	struct changes staged;  /* not written yet */
	bool changes_cpu_flags; /* they are known to, by way of the project's own scripts */

	/* The store as it would be read after the write. NULL if the changes alone tell that. */
	const struct store *predicted;
};

struct config config_with(struct arena *arena, const struct config *config, struct changes changes);

/* The foreseen store, if there is one. */
const struct store *config_store(const struct config *config);

/* The change as the build system spells it. One that it cannot hold comes back as it is. */
struct change config_spell(struct arena *arena, const struct config *config, struct change change);

/* Why a staged change will not hold, if that is known before it is written; else NULL. */
const char *config_obstacle(struct arena *arena, const struct config *config,
			    const struct change *change);

/* These return NULL for what is unset. */
const char *config_get(const struct config *config, enum scope scope, const char *name);
const char *config_option(const struct config *config, const char *name);
const char *config_env(const struct config *config, const char *name);

/* Whether the option exists, or the first configure will make it. */
bool config_will_have(const struct config *config, const char *name);

/* As config_get, without the staged changes. */
const char *config_written(const struct config *config, enum scope scope, const char *name);

/* Whether writing the change would make a difference. ON and 1 are the same BOOL. */
bool config_differs(const struct config *config, const struct change *change);

/* Whether the staged changes make a difference to that option. */
bool config_is_edited(const struct config *config, const char *name);

/* Whether they make one to any option or variable. */
bool config_changes_the_build(const struct config *config);

/* The type that the option would have, or TYPE_NONE if it would not exist. */
enum option_type config_type(const struct config *config, const char *name);

/* What a name in a finding is: an option, unless only the environment has it. */
enum scope config_scope_of(const struct config *config, const char *name);

/* Where a value comes from: "CMakeCache.txt:12", "environment", "staged"... */
const char *config_origin(struct arena *arena, const struct config *config, enum scope scope,
			  const char *name);

/* An option as people write it: NAME=VALUE, or a flag. NULL if it is unset. */
const char *config_word(struct arena *arena, const struct config *config, enum scope scope,
			const char *name);

/* The variables that ptconf sets or unsets for configure and build. */
struct changes config_chosen_env(struct arena *arena, const struct config *config);

/* The program that a name runs in the build, whose PATH may be a choice. NULL if there is none. */
const char *config_which(struct arena *arena, const struct config *config, const char *name);

#endif
