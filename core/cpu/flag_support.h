/* Whether the selected compiler and assembler know a flag. They are asked; the tables serve
 * otherwise. */
#ifndef PTCONF_CPU_FLAG_SUPPORT_H
#define PTCONF_CPU_FLAG_SUPPORT_H

#include "core/cpu/flags.h"
#include "core/rules/inquiry.h"

enum truth compiler_knows(const struct inquiry *inquiry, const struct isa *isa,
			  struct selection compiler, const struct cpu_flags *flags,
			  const struct cpu_flag *flag);

/* The binutils that a GCC runs. NULL if unknown, and for Clang, which assembles by itself. */
const char *assembler_version(const struct inquiry *inquiry, struct selection compiler);

/* The features that the compiler can emit and its assembler cannot take. */
struct features beyond_assembler(const struct inquiry *inquiry, const struct isa *isa,
				 struct selection compiler);

#endif
