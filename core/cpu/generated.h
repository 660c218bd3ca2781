/* Whether the commands that a configure generated suit a CPU, target by target. */
#ifndef PTCONF_CPU_GENERATED_H
#define PTCONF_CPU_GENERATED_H

#include "core/cpu/flag_faults.h"

enum misfit_kind {
	MISFIT_CERTAIN,    /* ordinary code */
	MISFIT_DOUBTFUL,   /* it may be a kernel that is chosen at run time, but nothing says so */
	MISFIT_INTRINSICS, /* only the source can use the extension, and not the compiler */
};

/* Files of one target that get the same faulty flags. */
struct misfit {
	enum misfit_kind kind;
	const struct target *target;
	const struct compile_line *line;
	struct blame blame;
	const char *source; /* the first of them */
	long files;
};

struct misfits {
	ARRAY_OF(struct misfit);
	long kernels;  /* files beyond the CPU that are taken to be chosen at run time */
	long unplaced; /* files beyond it that cannot be judged, since their target is unknown */
};

/* The flags in `except` are spared. The CPU's features must be known. */
struct misfits fit_judge(const struct scenario *scenario, const struct generated *generated,
			 const struct cpu *cpu, struct strings except);

/* "2 files of target a", or "targets a, b and 3 more", for the misfits of that kind. */
const char *fit_where(struct arena *arena, const struct misfits *fit, enum misfit_kind kind);

/* For the world's commands, which must be read, and the flags that no option accounts for. */
const struct misfits *generated_fit(const struct scenario *scenario) NEVER_NULL;

/* The flags on most files that the compiler or its assembler does not know. */
struct blame generated_refused(const struct scenario *scenario, const struct generated *generated);

#endif
