/* Learning that files have changed, without polling them. */
#ifndef PTCONF_NOTIFY_H
#define PTCONF_NOTIFY_H

#include "core/base/text.h"

/* A text that differs once any of the files has been written, replaced, made or removed. */
const char *files_stamp(struct arena *arena, struct strings paths);

/* A descriptor that becomes readable when a watched file may have changed, or -1. It knows
 * nothing of writes by another host. */
int notify_open(void);

/* The files' folders are watched, since editors replace a file. Adding one twice does no harm. */
void notify_add(int notifier, struct strings paths);

/* Returns whether there was anything to read. */
bool notify_drain(int notifier);

#endif
