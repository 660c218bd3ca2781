/* The processes below this one, as /proc has them. */
#ifndef PTCONF_TREE_H
#define PTCONF_TREE_H

#include <stddef.h>
#include <sys/types.h>

/*
 * Signals the living descendants in a session, or all of them if that is 0. Returns how many there
 * were. Signal 0 only counts.
 */
size_t tree_signal(pid_t session, int number);

/* The memory that they alone hold. A Bazel server of that folder counts, whoever started it. */
long tree_memory_mib(const char *folder);

#endif
