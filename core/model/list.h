/* A value taken as a list: CMake's, with semicolons, or a line of flags. */
#ifndef PTCONF_LIST_H
#define PTCONF_LIST_H

#include "core/base/text.h"

enum list_kind { LIST_SEMICOLONS, LIST_FLAGS };

/* The kind that the value has, or that the option's name suggests. */
enum list_kind list_kind_of(const char *name, const char *value);

/* The items as they are written, including quotes. A flag and its operand are one item. */
struct strings list_split(struct arena *arena, enum list_kind kind, const char *value);
const char *list_join(struct arena *arena, enum list_kind kind, struct strings items);

#endif
