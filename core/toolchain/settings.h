/* The portable setting for the C and C++ compilers. */
#ifndef PTCONF_TOOLCHAIN_SETTINGS_H
#define PTCONF_TOOLCHAIN_SETTINGS_H

#include "core/rules/setting.h"

#define COMPILER_FORM "(gcc|clang)(-\\d{1,3})?"

extern const struct setting compiler_setting;

/* Converts spellings such as "GCC 11" and "g++-11" to gcc-11. */
const char *compiler_normalise(struct arena *arena, const char *given);

#endif
