/* The supervisor, which runs a build to its end whether or not a front end is attached. */
#ifndef PTCONF_SUPERVISOR_H
#define PTCONF_SUPERVISOR_H

#include "core/run/build.h"

/*
 * Must run in a process of its own that is a subreaper and has SIGINT and SIGTERM blocked. It first
 * writes one struct error to `reply_fd`; the message is empty if the build is starting.
 */
void supervise(const struct launch *launch, int reply_fd);

#endif
