/* The portable setting for the C and C++ compilers. */
#ifndef PTCONF_TOOLCHAIN_SETTINGS_H
#define PTCONF_TOOLCHAIN_SETTINGS_H

#include "core/rules/setting.h"

#define COMPILER_FORM "(gcc|clang)(-\\d{1,3})?"

extern const struct setting compiler_setting;

/* Takes "GCC 11" and "g++-11" for gcc-11. */
const char *compiler_normalise(struct arena *arena, const char *given);

#endif
