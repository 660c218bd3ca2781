/* How many compilers a build runs at once. */
#ifndef PTCONF_JOBS_H
#define PTCONF_JOBS_H

#include "core/rules/fact.h"

/* A number or "auto": from --jobs, else the journal, else the project's variable or flag. */
struct value jobs_wanted(const struct inquiry *inquiry);

/* The memory that one job may take in this configuration; -1 if the project does not say. */
long jobs_appetite_mib(const struct inquiry *inquiry);

/* The most that memory and swap together can hold; -1 if unknown. */
long jobs_fitting(const struct inquiry *inquiry);

/* As many as the host has cores and memory for; -1 if neither is known. */
long jobs_safe(const struct inquiry *inquiry);

/* Whether nobody has asked for a number. */
bool jobs_are_automatic(const struct inquiry *inquiry);

/* The number to build with; -1 to leave it to the build tool. */
long jobs_count(const struct inquiry *inquiry);

#endif
