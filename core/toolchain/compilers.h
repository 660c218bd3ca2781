/* Portable compiler names, which mean the same on every machine: gcc, gcc-11, clang-14. */
#ifndef PTCONF_TOOLCHAIN_COMPILERS_H
#define PTCONF_TOOLCHAIN_COMPILERS_H

#include "core/rules/scenario.h"

/* The portable name. NULL unless the compiler is a GCC or a Clang of a known version. */
const char *compiler_name(struct arena *arena, struct selection compiler);

/* Whether the compiler matches a portable name. A name without a version matches every version. */
bool compiler_is(struct arena *arena, struct selection compiler, const char *name);

/*
 * The architecture that a compiler generates code for: the one in its file name, else the host's.
 * NULL if unknown.
 */
const char *compiler_arch(const struct scenario *scenario, const char *path);

/*
 * The first installed compiler that matches the portable name and generates code for this build's
 * architecture, or NULL.
 */
const struct tool *compiler_find(const struct scenario *scenario, const char *name, bool with_cxx);

#endif
