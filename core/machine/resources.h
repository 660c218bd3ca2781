/* How many cores and how much memory a build here may really use. */
#ifndef PTCONF_RESOURCES_H
#define PTCONF_RESOURCES_H

#include "core/machine/machine.h"

/* Fills cores, memory and swap: the least of the hardware, affinity, control groups and Slurm. */
void resources_detect(const struct context *context, struct machine *machine);

/* What the whole machine could still give without swapping; -1 if unknown. */
long resources_available_mib(void);

#endif
