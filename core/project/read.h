/* Reads the map under `project` in a project file. Nothing is inherited yet. */
#ifndef PTCONF_PROJECT_READ_H
#define PTCONF_PROJECT_READ_H

#include "core/project/project.h"

struct project_identity project_identity_read(struct schema *schema, const struct node *map);

/* Adds to `warnings` what has no effect. */
struct project project_read(struct schema *schema, const struct node *node,
			    struct strings *warnings);

#endif
