/* The features that -march, -mcpu and -m flags enable, combined as GCC and Clang do. */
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
	const struct cpu_flag *next; /* the next flag from a source of the same name */

	const char *option, *name;         /* if it names a CPU: "-march" and "haswell" */
	const struct microarch *microarch; /* NULL if the table lacks the name */
	const struct feature *feature;     /* the feature that it enables or disables */

	struct features gives; /* all the features that it enables in the end */
	struct features asks;  /* the features that it enables by name */
};

struct cpu_flags {
	ARRAY_OF(struct cpu_flag);
	struct features enabled;
	const struct cpu_flag *selector; /* the FLAG_SELECTS flag in effect, or NULL */
	bool has_m32;
	struct index sources;      /* each flag's source name, last flag first */
	struct selection compiler; /* only flags_of_group() fills this in */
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
