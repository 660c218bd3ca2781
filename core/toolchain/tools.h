/* Which installed programs a build uses. */
#ifndef PTCONF_TOOLCHAIN_TOOLS_H
#define PTCONF_TOOLCHAIN_TOOLS_H

#include "core/rules/scenario.h"

/* The environment that the build will have, for a question. Only where programs may be run. */
const struct strings *scenario_probe_env(const struct scenario *scenario) NEVER_NULL;

/* The installation behind a path or a bare name, or NULL. */
const struct tool *scenario_tool(const struct scenario *scenario, const char *path);

/* The selection with the family and version that the program has now, if that can be learnt. */
struct selection scenario_identify(const struct scenario *scenario, struct selection selection);

/* "gcc 12.2.0 (/usr/bin/cc)", or as much of that as is known. */
const char *selection_text(struct arena *arena, struct selection program);

/* The C++ compiler, or the C compiler if there is none, identified. */
struct selection scenario_main_compiler(const struct scenario *scenario);

/* The gcc beside a g++, or NULL. */
const char *scenario_c_driver(const struct scenario *scenario, const char *gxx);

/* The cmake or bazel to run: the folder's own, or PATH's if that one is gone. */
const char *scenario_builder(const struct scenario *scenario);

#endif
