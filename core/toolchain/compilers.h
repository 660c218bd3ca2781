/* Compilers by a name that means the same on every machine: gcc, gcc-11, clang-14. */
#ifndef PTCONF_TOOLCHAIN_COMPILERS_H
#define PTCONF_TOOLCHAIN_COMPILERS_H

#include "core/rules/scenario.h"

/* NULL unless it is a GCC or a Clang of a known version. */
const char *compiler_name(struct arena *arena, struct selection compiler);

/* Whether the name fits. One without a release fits every version. */
bool compiler_is(struct arena *arena, struct selection compiler, const char *name);

/* The architecture that it makes code for, going by its name. NULL if unknown. */
const char *compiler_arch(const struct scenario *scenario, const char *path);

/* The first installed one that fits and makes code for this build's architecture, or NULL. */
const struct tool *compiler_find(const struct scenario *scenario, const char *name, bool with_cxx);

#endif
