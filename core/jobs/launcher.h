/* Launchers: programs that the compiler is run through, such as ccache, sccache and distcc. */
#ifndef PTCONF_JOBS_LAUNCHER_H
#define PTCONF_JOBS_LAUNCHER_H

#include "core/rules/scenario.h"

/* The variable that makes ccache run the compiler through a second launcher on a cache miss. */
#define CCACHE_PREFIX "CCACHE_PREFIX"

/* Each option or variable that names a launcher, with the launcher's program as its value. */
struct changes launcher_programs(const struct scenario *scenario);

/* The base names of the launchers in use, without duplicates. */
struct strings launchers_in_use(const struct scenario *scenario);

/* Whether the build would find the launcher's program. */
bool launcher_exists(const struct scenario *scenario, const char *program);

/* The options that take a launcher, for the languages of this build. */
struct strings launcher_options(const struct scenario *scenario, bool with_cuda);

#endif
