/* CMake as a build system. */
#ifndef PTCONF_CMAKE_H
#define PTCONF_CMAKE_H

#include "core/model/system.h"

extern const struct system cmake_system;

#endif
