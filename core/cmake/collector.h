/*
 * Builds a `struct generated` from what the reader of one generator's files hands it: a graph of
 * names, and the commands that make some of them. Only what the graph reaches is kept.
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

/* Both names must last as long. */
void collector_add_dependency(struct collector *collector, const char *node, const char *input);

void collector_add_compile(struct collector *collector, const struct compile_command *command);
void collector_add_link(struct collector *collector, const char *node, const char *object,
			const char *libraries);

/* A command of the project's own. It may run nvcc, or configure a sub-build. */
void collector_add_custom(struct collector *collector, const char *node, const char *command);

/* Frees the collector. With no `roots`, or one that the graph lacks, `all` is built. */
struct generated collector_finish(struct collector *collector, struct arena *arena,
				  struct strings roots);

/*
 * The readers, in generated_*.c. Each returns the files whose change makes CMake generate again, in
 * the collector's arena.
 */
struct strings read_ninja(struct collector *collector, const char *folder, const char *name);
struct strings read_makefiles(struct collector *collector, const char *folder);

#endif
