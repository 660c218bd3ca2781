/* Machines as files: profiles, and dumps of lscpu or /proc/cpuinfo. */
#ifndef PTCONF_PROFILE_H
#define PTCONF_PROFILE_H

#include "core/base/file.h"
#include "core/machine/machine.h"
#include "core/machine/tables.h"

/* Reads a profile or a dump, whichever the file is. */
bool profile_parse(struct arena *arena, const struct tables *tables, const struct image *file,
		   struct machine *machine, struct error *error);

/*
 * Opens a machine by name. The name is tried as a file, then as a profile in machines/, then as a
 * microarchitecture.
 */
bool profile_open(const struct context *context, const struct tables *tables, const char *name,
		  struct machine *machine, struct error *error);

/* The profile as YAML. What is unknown is left out. */
const char *profile_text(struct arena *arena, const struct machine *machine);

#endif
