/* Running a build to its end, whoever is or is not watching. */
#ifndef PTCONF_SUPERVISOR_H
#define PTCONF_SUPERVISOR_H

#include "core/run/build.h"

/*
 * For a process of its own, which reaps orphans and has SIGINT and SIGTERM blocked. It first writes
 * one struct error to `answer`, whose message is empty if the build is starting.
 */
void supervise(const struct launch *launch, int answer);

#endif
