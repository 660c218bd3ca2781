/* Finds the files whose generated commands have flags that a CPU does not support. */
#ifndef PTCONF_CPU_GENERATED_H
#define PTCONF_CPU_GENERATED_H

#include "core/cpu/flag_faults.h"

enum unfit_kind {
	UNFIT_CERTAIN,    /* ordinary code */
	UNFIT_DOUBTFUL,   /* may be a kernel chosen at run time, but nothing confirms that */
	UNFIT_INTRINSICS, /* the compiler emits the extension only for intrinsics */
};

/* Files of one target that get the same faulty flags. */
struct unfit_files {
	enum unfit_kind kind;
	const struct build_target *target;
	const struct compile_line *line;
	struct bad_flags bad;
	const char *source; /* the first of the files */
	long files;
};

struct unfit_list {
	ARRAY_OF(struct unfit_files);
	long kernels; /* unfit files that are assumed to be chosen at run time */
	/* Unfit files that cannot be classified, because their build target is unknown. */
	long without_target;
};

/* Skips the flags in `except`. The CPU's features must be known. */
struct unfit_list unfit_find(const struct scenario *scenario, const struct generated *generated,
			     const struct cpu *cpu, struct strings except);

/* Describes the unfit files of one kind, as in "2 files of target a". */
const char *unfit_describe(struct arena *arena, const struct unfit_list *list,
			   enum unfit_kind kind);

/*
 * unfit_find for the world's generated commands, which must have been read. Skips the flags that
 * come from a flags option, such as CMAKE_C_FLAGS.
 */
const struct unfit_list *generated_unfit(const struct scenario *scenario) NEVER_NULL;

/* The flags of the most common compile line that the compiler or its assembler rejects. */
struct bad_flags generated_refused(const struct scenario *scenario,
				   const struct generated *generated);

#endif
