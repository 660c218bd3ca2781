/* What a configure has generated: the targets that a build reaches, their files and their flags. */
#ifndef PTCONF_GENERATED_H
#define PTCONF_GENERATED_H

#include "core/base/text.h"

/* What some compile commands have in common, as far as it concerns compilers, CPUs and GPUs. */
struct compile_line {
	const char *language;      /* C, CXX, CUDA and so on; NULL if the build files do not say */
	struct strings programs;   /* the compiler, after any launcher; empty if unknown */
	const char *host_compiler; /* what nvcc is given with -ccbin, or NULL */
	const char *cpu_flags;     /* those that begin with -m, including what nvcc hands on */
	struct strings gpu_flags;
	bool cuda;         /* it makes GPU code, whatever its language */
	bool is_optimised; /* with -O, and neither sanitizers nor coverage */
	bool is_custom; /* it was picked out of a custom command, which may be for another machine
			 */
	bool has_sought_flag; /* the one that the reading was asked to look for */
	long files;
};

struct compiled_file {
	const char *source; /* relative to the source or the build folder, if it is below one */
	size_t line;        /* its position among the compile lines */
};

struct target {
	ARRAY_OF(struct compiled_file);
	const char *name; /* "" for the files of no known target */
	bool is_linked;   /* false for an object library */
	struct {
		ARRAY_OF(size_t);
	} users; /* the positions of the targets that link it, or need it built first */
};

/* A project that is configured during the build, so that its commands are not known before. */
struct sub_build {
	const char *name, *folder;
	bool is_reached;
};

struct generated {
	const char *file;          /* for people: where this was read; NULL if nothing could be */
	const char *configuration; /* which one it is, in a folder that has several; else NULL */
	bool stale;                /* the options or the project's scripts have changed since */
	struct {
		ARRAY_OF(struct compile_line);
	} lines;
	struct {
		ARRAY_OF(struct target);
	} targets;
	struct {
		ARRAY_OF(struct sub_build);
	} sub_builds;
	struct strings libraries; /* linked from outside the build, by short name; sorted */
	long files, cuda_files;
};

static inline const struct compile_line *generated_line(const struct generated *generated,
							const struct compiled_file *file)
{
	return &generated->lines.items[file->line];
}

/* The line that most of the files have, among those with GPU code or without; or NULL. */
const struct compile_line *generated_commonest(const struct generated *generated, bool cuda);

/* The same among the files of one target. */
const struct compile_line *target_commonest(struct arena *arena, const struct generated *generated,
					    const struct target *target, bool cuda);

/* By position, whether each target is the given one or, directly or not, one of its users. */
bool *target_users(struct arena *arena, const struct generated *generated,
		   const struct target *target) NEVER_NULL;

#endif
