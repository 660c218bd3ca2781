/* Collects the compiler flags from a build's options and environment variables. */
#ifndef PTCONF_TOOLCHAIN_FLAGS_H
#define PTCONF_TOOLCHAIN_FLAGS_H

#include "core/rules/scenario.h"

/* One group for each compiler command line. */
const struct flag_groups *flag_groups_of(const struct scenario *scenario) NEVER_NULL;

#endif
