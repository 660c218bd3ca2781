/* Detects changes to files, without polling them. */
#ifndef PTCONF_NOTIFY_H
#define PTCONF_NOTIFY_H

#include "core/base/text.h"

/* A string that changes whenever any of the files is written, replaced, created or removed. */
const char *files_stamp(struct arena *arena, struct strings paths);

/*
 * A descriptor that becomes readable when a watched file may have changed, or -1. It does not
 * report writes from another host.
 */
int notify_open(void);

/* Watches the files' folders, because editors replace a file. Adding a path twice is harmless. */
void notify_add(int notifier, struct strings paths);

/* Discards the pending events. Returns whether there were any. */
bool notify_drain(int notifier);

#endif
