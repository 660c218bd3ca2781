/* What is wrong with a build's CPU flags, and how they read once it is put right. */
#ifndef PTCONF_FLAG_FAULTS_H
#define PTCONF_FLAG_FAULTS_H

#include "core/check/cpu_flags.h"
#include "core/check/inquiry.h"

enum fault {
	FAULT_BEYOND = 1 << 0,  /* lets the compiler emit what the target lacks */
	FAULT_NATIVE = 1 << 1,  /* the same, through `native` */
	FAULT_FOREIGN = 1 << 2, /* another architecture's */
	FAULT_SOFT = 1 << 3,    /* asks for intrinsics that the target lacks */

	FAULTS_FATAL = FAULT_BEYOND | FAULT_NATIVE | FAULT_FOREIGN,
};

struct blame {
	bool known;           /* false if the CPU is too little known to say */
	struct strings flags; /* as they are written */
	struct features missing;
};

/* The source of that name among the inquiry's flag groups, or NULL. */
const struct flag_source *flag_source_find(const struct inquiry *inquiry, const char *name);

/* The flags of a group as its compiler takes them, for the given architecture. */
struct cpu_flags flags_of_group(const struct inquiry *inquiry, const struct isa *isa,
				const struct flag_group *group);

/* The flags in one source that have one of the faults, in any group that includes it. */
struct blame flags_blame(const struct inquiry *inquiry, const char *source, enum fault faults);

/* The source's value with those flags removed, or replaced by the target's own CPU. */
const char *flags_repair(const struct inquiry *inquiry, const char *source, enum fault faults);

/*
 * The changes that make every source select `selector` and nothing beyond cpu.
 * With `add`, a language that selects no CPU gets the selector too.
 */
struct changes flags_retarget(const struct inquiry *inquiry, const struct cpu *cpu,
			      const char *selector, bool add);

#endif
