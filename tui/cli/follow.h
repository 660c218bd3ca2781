/* A build's log as it grows: on a terminal with a line of progress under it, else byte for byte. */
#ifndef PTCONF_FOLLOW_H
#define PTCONF_FOLLOW_H

#include <stdio.h>

#include "core/workspace/workspace.h"

/*
 * Starts that many lines before the end, or with -1 at the beginning, and returns when the build
 * has ended. SIGINT and SIGTERM stop the build. A hang-up ends this process, and not the build.
 */
void build_follow(const struct workspace *workspace, long lines_of_context, FILE *stream);

#endif
