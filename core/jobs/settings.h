/* The portable settings for the number of jobs, distributed compiling and compiler caches. */
#ifndef PTCONF_JOBS_SETTINGS_H
#define PTCONF_JOBS_SETTINGS_H

#include "core/project/mapping.h"

struct jobs_mapping {
	struct mapping common;
	struct strings capped_by;     /* no more jobs run than these options allow */
	struct strings overridden_by; /* if one of these is set, the build tool decides */
};

struct launcher_mapping {
	struct mapping common; /* common.options set the launcher for C++ */
	struct strings c_options, cuda_options;
};

extern const struct setting jobs_setting, launcher_setting, distcc_hosts_setting,
	disk_cache_setting, remote_cache_setting;

const struct jobs_mapping *jobs_mapping(const struct scenario *scenario) NEVER_NULL;
const struct launcher_mapping *launcher_mapping(const struct scenario *scenario) NEVER_NULL;

#endif
