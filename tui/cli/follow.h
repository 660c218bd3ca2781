/*
 * Follows a build's log. A terminal gets a progress line under it; any other stream gets the exact
 * bytes.
 */
#ifndef PTCONF_FOLLOW_H
#define PTCONF_FOLLOW_H

#include <stdio.h>

#include "core/workspace/workspace.h"

/*
 * Starts `lines_of_context` lines before the end of the log, or at its beginning for -1. Returns
 * when the build has ended. SIGINT and SIGTERM stop the build. A hang-up ends this process, but not
 * the build.
 */
void build_follow(const struct workspace *workspace, long lines_of_context, FILE *stream);

#endif
