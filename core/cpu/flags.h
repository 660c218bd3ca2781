/* What -march, -mcpu and -m flags come to, combined as GCC and Clang combine them. */
#ifndef PTCONF_CPU_FLAGS_H
#define PTCONF_CPU_FLAGS_H

#include "core/base/words.h"
#include "core/machine/cpu.h"
#include "core/model/system.h"

enum flag_role {
	FLAG_SELECTS, /* -march=, or -mcpu= where that picks the instruction set */
	FLAG_TUNES,   /* names a CPU and changes no feature */
	FLAG_ENABLES,
	FLAG_DISABLES,
	FLAG_OTHER,
};

struct cpu_flag {
	const struct flag_source *source;
	struct word word;
	enum flag_role role;
	bool foreign;                /* only compilers for another architecture accept it */
	bool overridden;             /* a later flag cancels it wholly */
	bool follows_enabler;        /* an earlier flag enables its feature */
	const struct cpu_flag *next; /* of those whose sources have one name */

	const char *option, *name;         /* of a flag that names a CPU: "-march" and "haswell" */
	const struct microarch *microarch; /* NULL if the table lacks the name */
	const struct feature *feature;     /* of one that enables or disables */

	struct features gives; /* what it contributes to the result */
	struct features asks;  /* what it names outright */
};

struct cpu_flags {
	ARRAY_OF(struct cpu_flag);
	struct features enabled;
	const struct cpu_flag *selector; /* the one in effect, or NULL */
	bool has_m32;
	struct index sources;      /* their names, last flag first */
	struct selection compiler; /* that takes them; only flags_of_group() fills it in */
};

/* The first of the flags in the sources of that name, or NULL. */
const struct cpu_flag *cpu_flags_first_of(const struct cpu_flags *flags, const char *source);

#define FOR_EACH_FLAG_OF(flag, flags, source)                                       \
	for (const struct cpu_flag *flag = cpu_flags_first_of(flags, source); flag; \
	     flag = flag->next)

struct flag_dialect {
	const struct isas *isas;
	const struct isa *isa;
	const struct cpu *native; /* the CPU that compiles */
	bool clang;
};

/* Reads the flags that begin with -m; the rest say nothing of the CPU. */
struct cpu_flags cpu_flags_read(struct arena *arena, const struct flag_dialect *dialect,
				const struct flag_group *group);

#endif
