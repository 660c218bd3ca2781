/* What is wrong with a build's CPU flags. */
#ifndef PTCONF_CPU_FLAG_FAULTS_H
#define PTCONF_CPU_FLAG_FAULTS_H

#include "core/cpu/flag_groups.h"

enum fault {
	FAULT_BEYOND = 1 << 0,            /* lets the compiler emit what the target lacks */
	FAULT_NATIVE = 1 << 1,            /* the same, through `native` */
	FAULT_FOREIGN = 1 << 2,           /* is for another architecture */
	FAULT_SOFT = 1 << 3,              /* asks for intrinsics that the target lacks */
	FAULT_UNKNOWN = 1 << 4,           /* the compiler does not know it */
	FAULT_ASSEMBLER = 1 << 5,         /* names a feature that the assembler lacks */
	FAULT_ASSEMBLER_IMPLIED = 1 << 6, /* names a CPU that has such a feature */

	FAULTS_OF_CPU = FAULT_BEYOND | FAULT_NATIVE | FAULT_FOREIGN | FAULT_SOFT,
	FAULTS_FATAL = FAULT_BEYOND | FAULT_NATIVE | FAULT_FOREIGN | FAULT_UNKNOWN |
		       FAULT_ASSEMBLER | FAULT_ASSEMBLER_IMPLIED,
};

struct bad_flags {
	bool known;           /* false if too little is known of the CPU or the tools to tell */
	struct strings flags; /* as they are written */
	unsigned faults;      /* all their faults, as a set of enum fault */
	struct features missing;
};

/*
 * What the flags need, to follow the word "needs": CPU features, another architecture, or a newer
 * compiler.
 */
const char *bad_flags_need(struct arena *arena, const struct cpu *cpu, struct bad_flags bad);

/* The flags in one source that have one of the faults, in any group that includes it. */
struct bad_flags flags_find_bad(const struct scenario *scenario, const char *source,
				enum fault faults);

/* As flags_find_bad, for any line of flags and any CPU. Skips the flags in `except`. */
struct bad_flags flags_find_bad_in_line(const struct scenario *scenario, const struct cpu *cpu,
					const char *line, enum fault faults, struct strings except);
struct features flags_enabled_by_line(const struct scenario *scenario, const struct isa *isa,
				      const char *line);

/* cpu_best_microarch, within what the compiler and its assembler know. */
const struct microarch *flags_best_microarch(const struct scenario *scenario, const struct cpu *cpu,
					     struct selection compiler);

/* `microarch` if the compiler and its assembler know it, else the nearest older one, or NULL. */
const struct microarch *flags_nearest_microarch(const struct scenario *scenario,
						const struct microarch *microarch,
						struct selection compiler);

/* One flag, with all that is needed to check it. */
struct flag_context {
	const struct scenario *scenario;
	const struct cpu *cpu;
	const struct flag_group *group;
	const struct cpu_flags *flags;
	const struct cpu_flag *flag;
};

/* The flag's faults that depend only on the CPU, and not on the tools. */
unsigned flag_cpu_faults(const struct cpu *cpu, const struct cpu_flag *flag);

/* The flag's faults among `wanted`. Clears *known if something could not be checked. */
unsigned flag_faults(const struct flag_context *context, enum fault wanted, bool *known);

#endif
