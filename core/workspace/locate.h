/* Which build system a path belongs to, and where its build is. */
#ifndef PTCONF_WORKSPACE_LOCATE_H
#define PTCONF_WORKSPACE_LOCATE_H

#include "core/project/project.h"

/*
 * A file or a build folder that is named decides. A tree with the files of both systems goes by
 * its project file, else by which has been used there, else to CMake. A NULL path is a place
 * where nothing can be.
 */
bool locate(struct arena *arena, const struct projects *projects, const char *path,
	    const struct system **system, struct place *place, struct error *error);

#endif
