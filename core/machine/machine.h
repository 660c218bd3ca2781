/* A machine, detected or described. NULL, -1 and a false `known` mean unknown, never "none". */
#ifndef PTCONF_MACHINE_H
#define PTCONF_MACHINE_H

#include "core/machine/cpu.h"

#define TOOL_KINDS "gcc clang binutils cuda cudnn cmake ninja bazel python"

/* The value of max_gcc or max_clang if the toolkit's header does not test that version. */
#define NO_LIMIT "none"

#define NO_NUMPY "none"

/* Programs that start Bazel. Bazelisk downloads a missing version; Bazel's script refuses it. */
#define LAUNCHERS "bazelisk script"

struct gpu {
	const char *name, *capability;
	long memory_mib;
};

struct gpus {
	ARRAY_OF(struct gpu);
	bool known;
	const char *driver;
	const char *failure; /* why nvidia-smi gave no usable answer, or NULL */
};

/* One installation. */
struct tool {
	const char *kind, *version;
	struct strings paths;

	/* The limits that a CUDA toolkit itself reported. */
	const char *max_gcc, *max_clang;
	struct strings archs;

	const char *numpy;    /* of a Python; NO_NUMPY if it has none */
	const char *launcher; /* one of LAUNCHERS if this bazel is only a launcher, else NULL */
};

/* The first tool of each kind is the one on PATH. */
struct tools {
	ARRAY_OF(struct tool);
	bool known;
};

struct machine {
	struct cpu cpu;
	long cores, memory_mib, swap_mib; /* what a build may use */
	const char *glibc;
	struct gpus gpus;
	struct tools tools;
};

struct machine machine_unknown(void);

/* Its CPU and its kinds of GPU, for a message. */
const char *machine_label(struct arena *arena, const struct machine *machine);

/* The tool with this path, or with this file name if `path` has no slash. NULL if none has. */
const struct tool *tools_find(const struct tools *tools, const char *path);
const struct tool *tools_first(const struct tools *tools, const char *kind);

/*
 * The path of a compiler's C++ or C driver, or NULL. A versioned name such as g++-11 is preferred,
 * because an upgrade will not redirect it.
 */
const char *tool_cxx_path(const struct tool *tool);
const char *tool_c_path(const struct tool *tool);

/* The path that leads to this installation most directly. */
const char *tool_own_path(const struct tool *tool);

/* The GPUs' compute capabilities, without duplicates. Empty if any is unknown. */
struct strings gpus_capabilities(struct arena *arena, const struct gpus *gpus);

#endif
