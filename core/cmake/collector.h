/*
 * Builds a `struct generated` from the input of a Ninja or Makefile reader: a dependency graph, and
 * the commands of its nodes. Only the commands that the build reaches are kept.
 */
#ifndef PTCONF_COLLECTOR_H
#define PTCONF_COLLECTOR_H

#include "core/model/generated.h"
#include "core/model/store.h"

struct collector;

/* One compile command. The collector copies what it keeps. */
struct compile_command {
	const char *node;   /* in the graph; NULL if the command always runs */
	const char *object; /* its output or that file's folder, which tells the target */
	const char *source, *language;
	const char *launch; /* the words before the flags */
	const char *flags;
	bool is_custom; /* `flags` are only the -m flags of a custom command */
};

struct collector *collector_new(const struct store *store, const char *sought_flag) NEVER_NULL;

/* For a reader's own use. It lasts until the collector is finished. */
struct arena *collector_arena(const struct collector *collector);

/* The names are not copied, so both must last until the collector is finished. */
void collector_add_dependency(struct collector *collector, const char *node, const char *input);

void collector_add_compile(struct collector *collector, const struct compile_command *command);
void collector_add_link(struct collector *collector, const char *node, const char *object,
			const char *libraries);

/* A custom command. It may run nvcc, or configure a sub-build. */
void collector_add_custom(struct collector *collector, const char *node, const char *command);

/*
 * Returns what a build of `roots` runs, and frees the collector. `all` is used if there are no
 * roots, and in place of a root that the graph lacks.
 */
struct generated collector_finish(struct collector *collector, struct arena *arena,
				  struct strings roots);

/*
 * The readers, in generated_*.c. Each returns the files whose change makes CMake generate again, in
 * the collector's arena.
 */
struct strings read_ninja(struct collector *collector, const char *folder, const char *name);
struct strings read_makefiles(struct collector *collector, const char *folder);

#endif
