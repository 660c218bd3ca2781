/* Bazel as a build system: a workspace and the rc files that `bazel build` reads there. */
#ifndef PTCONF_BAZEL_H
#define PTCONF_BAZEL_H

#include "core/model/system.h"

extern const struct system bazel_system;

#endif
