/* One CPU: what it is called and what it can run. */
#ifndef PTCONF_CPU_H
#define PTCONF_CPU_H

#include "core/base/context.h"
#include "core/machine/isa.h"

struct cpu {
	/* As detected or described; NULL and UNKNOWN where nothing says. */
	const char *arch, *vendor, *model, *microarch;
	struct strings flags; /* names of /proc/cpuinfo; empty if not listed */
	enum truth hypervisor;

	/* Derived by cpu_complete. A feature in neither set is unknown. */
	const struct isa *isa; /* NULL for an architecture with no table */
	struct features has, lacks;
};

/* Derives `isa`, `has` and `lacks`, and fills in the names that follow from them. */
void cpu_complete(struct cpu *cpu, const struct isas *isas);

/*
 * This machine's CPU, from CPUID and XGETBV or from the auxiliary vector. Under an emulator it is
 * the emulated CPU.
 */
struct cpu cpu_detect(const struct context *context, const struct isas *isas);

/*
 * Parses the text of lscpu or /proc/cpuinfo. Returns false if the text describes no CPU. `cores` is
 * -1 if the text gives no count.
 */
bool cpu_parse_dump(struct arena *arena, const struct isas *isas, const char *text, struct cpu *cpu,
		    long *cores);

/* The name of the Arm core with that implementer and part number, or NULL. */
const char *cpu_name_of_part(struct arena *arena, const struct isa *isa, unsigned long implementer,
			     unsigned long part);

bool cpu_features_are_known(const struct cpu *cpu);

/* Whether plain code compiled for the microarchitecture runs on the CPU. */
bool cpu_runs(const struct cpu *cpu, const struct microarch *microarch);

/*
 * The microarchitecture that uses most of the CPU's features, among those that a compiler of this
 * family and version knows. Family and version may be NULL.
 */
const struct microarch *cpu_best_microarch(const struct cpu *cpu, const char *family,
					   const char *version);

/* A short name for people, such as "Xeon E5-2670". */
const char *cpu_label(struct arena *arena, const struct cpu *cpu);

#endif
