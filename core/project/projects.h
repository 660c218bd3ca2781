/* The project files. A built-in one is read in full only when its project is needed. */
#ifndef PTCONF_PROJECTS_H
#define PTCONF_PROJECTS_H

#include "core/project/project.h"

struct projects {
	ARRAY_OF(struct project_file *);
	const struct context *context;
	struct strings warnings; /* about keys in project files that have no effect */
};

/* Loads into the context's arena. A user's file replaces the built-in project of the same name. */
bool projects_load(const struct context *context, struct projects *projects, struct error *error);

/* The project of the file at that position, with all that it inherits. */
const struct project *projects_at(const struct projects *projects, size_t position) NEVER_NULL;

/* An unrecognised project gets its build system's default project. */
const struct project *projects_recognise(struct arena *arena, const struct projects *projects,
					 const struct store *store) NEVER_NULL;

#endif
