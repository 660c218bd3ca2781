/* --list as text. */
#ifndef PTCONF_LISTING_H
#define PTCONF_LISTING_H

#include "tui/session.h"

/*
 * With --json it prints no list. It only waits for the probes, and warns of files that Bazel would
 * refuse.
 */
void listing_show(struct session *session);

#endif
