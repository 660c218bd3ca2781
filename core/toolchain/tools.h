/* Which installed programs a build uses. */
#ifndef PTCONF_TOOLCHAIN_TOOLS_H
#define PTCONF_TOOLCHAIN_TOOLS_H

#include "core/rules/inquiry.h"

/* The environment that the build will have, for a question. Only where programs may be run. */
const struct strings *inquiry_probe_env(const struct inquiry *inquiry) NEVER_NULL;

/* The installation behind a path or a bare name, or NULL. */
const struct tool *inquiry_tool(const struct inquiry *inquiry, const char *path);

/* The selection with the family and version that the program has now, if that can be learnt. */
struct selection inquiry_identify(const struct inquiry *inquiry, struct selection selection);

/* "gcc 12.2.0 (/usr/bin/cc)", or as much of that as is known. */
const char *selection_text(struct arena *arena, struct selection program);

/* The C++ compiler, or the C compiler if there is none, identified. */
struct selection inquiry_main_compiler(const struct inquiry *inquiry);

/* The gcc beside a g++, or NULL. */
const char *inquiry_c_driver(const struct inquiry *inquiry, const char *gxx);

/* The cmake or bazel to run: the folder's own, or PATH's if that one is gone. */
const char *inquiry_builder(const struct inquiry *inquiry);

#endif
