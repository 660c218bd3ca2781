/* How many cores and how much memory a build here may really use. */
#ifndef PTCONF_RESOURCES_H
#define PTCONF_RESOURCES_H

#include "core/machine/machine.h"

/* Fills in cores, memory and swap: the lowest limit of hardware, affinity, cgroups and Slurm. */
void resources_detect(const struct context *context, struct machine *machine);

/* The memory that the whole machine can still provide without swapping; -1 if unknown. */
long resources_available_mib(void);

#endif
