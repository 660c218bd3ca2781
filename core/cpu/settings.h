/* The portable setting for the CPU that the code is compiled for. */
#ifndef PTCONF_CPU_SETTINGS_H
#define PTCONF_CPU_SETTINGS_H

#include "core/project/mapping.h"

struct cpu_mapping {
	struct mapping common;
	bool replace_only; /* replace an existing CPU flag, but never add one */
};

extern const struct setting cpu_setting;

const struct cpu_mapping *cpu_mapping(const struct scenario *scenario) NEVER_NULL;

#endif
