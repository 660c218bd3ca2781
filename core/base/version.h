/* Dotted versions, compared as integers field by field. A suffix such as "a0+git" is ignored. */
#ifndef PTCONF_VERSION_H
#define PTCONF_VERSION_H

#include <stdbool.h>

bool version_is_valid(const char *text);

/* Orders as strcmp does. Missing fields are zero. */
int version_compare(const char *a, const char *b);

/* Compares only as many fields as `bound` has, so 11.4 is neither above nor below 11. */
int version_compare_to_bound(const char *version, const char *bound);

long version_major(const char *version);

#endif
