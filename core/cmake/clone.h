/* A copy of a configured folder, in which CMake can be run without touching the original. */
#ifndef PTCONF_CLONE_H
#define PTCONF_CLONE_H

#include "core/model/system.h"

/*
 * Copies only the cache and CMake's records of the compilers, which makes a configure there quick.
 */
bool cmake_clone(struct arena *arena, const struct store *original, const char *folder,
		 struct store *clone, struct error *error);

#endif
