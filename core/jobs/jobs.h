/* How many compilers a build runs at once. */
#ifndef PTCONF_JOBS_H
#define PTCONF_JOBS_H

#include "core/rules/fact.h"

/* A number or "auto": from --jobs, else the journal, else the project's variable or flag. */
struct value jobs_wanted(const struct scenario *scenario);

/* The memory that one job may take in this configuration; -1 if the project does not say. */
long jobs_memory_mib(const struct scenario *scenario);

/* The largest number of jobs that fits in memory and swap together; -1 if unknown. */
long jobs_fitting(const struct scenario *scenario);

/* The number of jobs that the host has both cores and memory for; -1 if neither is known. */
long jobs_safe(const struct scenario *scenario);

/* Whether the number of jobs is left to "auto". */
bool jobs_are_automatic(const struct scenario *scenario);

/* The number of jobs to build with; -1 to leave it to the build tool. */
long jobs_count(const struct scenario *scenario);

#endif
