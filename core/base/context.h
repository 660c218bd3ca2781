/* The outside world as core/ sees it. A test fills one in to pose as another machine. */
#ifndef PTCONF_CONTEXT_H
#define PTCONF_CONTEXT_H

#include "core/base/error.h"

struct context {
	struct arena *arena;   /* lasts as long as the program */
	struct strings env;    /* NAME=value */
	const char *root;      /* prefix of /proc, /sys and the folders searched for tools */
	bool skips_own_files;  /* the user's rules, projects and presets are not read */
	bool checks_builtin;   /* for tests: nothing in a built-in file waits until it is needed */
	struct error *overrun; /* filled if a user's pattern exceeds the limits of a match */
};

/* This process's view: the given environment and the real root. */
struct context context_new(struct arena *arena, char *const *environment);

/* An absolute path as seen below the context's root. */
const char *context_path(const struct context *context, const char *path);

/* NULL if unset. */
const char *env_get(struct strings env, const char *name);

/* A copy of env with the variable set, or removed if value is NULL. */
struct strings env_with(struct arena *arena, struct strings env, const char *name,
			const char *value);

/* The absolute folders in PATH. A relative folder could run programs from a source tree. */
struct strings env_path(struct arena *arena, struct strings env);

/* The program that a name runs, or NULL. A name with a slash is not searched for. */
const char *env_which(struct arena *arena, struct strings env, const char *name);

#endif
