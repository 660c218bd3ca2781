/* Launchers: ccache, sccache, distcc and whatever else stands before the compiler. */
#ifndef PTCONF_JOBS_LAUNCHER_H
#define PTCONF_JOBS_LAUNCHER_H

#include "core/rules/scenario.h"

/* The variable that has ccache hand what it must compile to another launcher. */
#define CCACHE_PREFIX "CCACHE_PREFIX"

/* Each option or variable that names one, with the program as its value. */
struct changes launcher_programs(const struct scenario *scenario);

/* Their names without folders, each once. */
struct strings launchers_in_use(const struct scenario *scenario);

/* Whether the build would find it. */
bool launcher_exists(const struct scenario *scenario, const char *program);

/* The options that take a launcher, for the languages of this build. */
struct strings launcher_options(const struct scenario *scenario, bool with_cuda);

#endif
