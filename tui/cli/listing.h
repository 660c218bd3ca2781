/* --list as text. */
#ifndef PTCONF_LISTING_H
#define PTCONF_LISTING_H

#include "tui/session.h"

/* With --json it only gets the workspace ready, and warns of files that Bazel would refuse. */
void listing_show(struct session *session);

#endif
