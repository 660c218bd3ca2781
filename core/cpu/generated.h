/* Whether the commands that a configure generated suit a CPU, target by target. */
#ifndef PTCONF_CPU_GENERATED_H
#define PTCONF_CPU_GENERATED_H

#include "core/cpu/flag_faults.h"

enum unfit_kind {
	UNFIT_CERTAIN,    /* ordinary code */
	UNFIT_DOUBTFUL,   /* it may be a kernel that is chosen at run time, but nothing says so */
	UNFIT_INTRINSICS, /* only the source can use the extension, and not the compiler */
};

/* Files of one target that get the same faulty flags. */
struct unfit_files {
	enum unfit_kind kind;
	const struct target *target;
	const struct compile_line *line;
	struct bad_flags bad;
	const char *source; /* the first of them */
	long files;
};

struct unfit_list {
	ARRAY_OF(struct unfit_files);
	long kernels;        /* files beyond the CPU that are taken to be chosen at run time */
	long without_target; /* files beyond it that cannot be judged, since their target is unknown
			      */
};

/* The flags in `except` are spared. The CPU's features must be known. */
struct unfit_list unfit_find(const struct scenario *scenario, const struct generated *generated,
			     const struct cpu *cpu, struct strings except);

/* "2 files of target a", or "targets a, b and 3 more", for the misfits of that kind. */
const char *unfit_describe(struct arena *arena, const struct unfit_list *fit, enum unfit_kind kind);

/* For the world's commands, which must be read, and the flags that no option accounts for. */
const struct unfit_list *generated_unfit(const struct scenario *scenario) NEVER_NULL;

/* The flags on most files that the compiler or its assembler does not know. */
struct bad_flags generated_refused(const struct scenario *scenario,
				   const struct generated *generated);

#endif
