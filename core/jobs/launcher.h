/* Launchers: ccache, sccache, distcc and whatever else stands before the compiler. */
#ifndef PTCONF_JOBS_LAUNCHER_H
#define PTCONF_JOBS_LAUNCHER_H

#include "core/rules/inquiry.h"

/* The variable that has ccache hand what it must compile to another launcher. */
#define CCACHE_PREFIX "CCACHE_PREFIX"

/* Each option or variable that names one, with the program as its value. */
struct changes launcher_programs(const struct inquiry *inquiry);

/* Their names without folders, each once. */
struct strings launchers_in_use(const struct inquiry *inquiry);

/* Whether the build would find it. */
bool launcher_exists(const struct inquiry *inquiry, const char *program);

/* The options that take a launcher, for the languages of this build. */
struct strings launcher_options(const struct inquiry *inquiry, bool with_cuda);

#endif
