/* Which build system a path belongs to, and where its build is. */
#ifndef PTCONF_WORKSPACE_LOCATE_H
#define PTCONF_WORKSPACE_LOCATE_H

#include "core/project/projects.h"

/*
 * If the path is a build folder or one system's file, that decides. For a source tree with the
 * files of both systems, the project file decides; failing that, the system that has been used
 * there; failing that, CMake. A NULL path gives an empty placeholder folder.
 */
bool locate(struct arena *arena, const struct projects *projects, const char *path,
	    const struct system **system, struct place *place, struct error *error);

#endif
