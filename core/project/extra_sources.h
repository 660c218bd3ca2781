/* Source from another repository that a project needs, and is told of through an option. */
#ifndef PTCONF_PROJECT_EXTRA_SOURCES_H
#define PTCONF_PROJECT_EXTRA_SOURCES_H

#include "core/rules/condition.h"

struct extra_source {
	struct conditions when;
	const char *title;
	const char *option;   /* a list of folders */
	const char *needs;    /* the folder that one of those must be or hold */
	const char *inside;   /* where the project's own source may hold it instead; or NULL */
	struct strings usual; /* globs, from the source folder, for the fix */
};

struct extra_sources {
	ARRAY_OF(struct extra_source);
};

struct extra_sources extra_sources_read(struct schema *schema, const struct node *node);

#endif
