/* A machine, detected or described. NULL, -1 and a false `known` mean unknown, never "none". */
#ifndef PTCONF_MACHINE_H
#define PTCONF_MACHINE_H

#include "core/machine/cpu.h"

#define TOOL_KINDS "gcc clang binutils cuda cudnn cmake ninja bazel python"

/* As a toolkit's compiler limit: its header has no such test. */
#define NO_LIMIT "none"

#define NO_NUMPY "none"

/* The first downloads what it lacks; the second, Bazel's own script, refuses. */
#define LAUNCHERS "bazelisk script"

struct gpu {
	const char *name, *capability;
	long memory_mib;
};

struct gpus {
	ARRAY_OF(struct gpu);
	bool known;
	const char *driver;
	const char *trouble; /* why nvidia-smi was of no use */
};

/* One installation. */
struct tool {
	const char *kind, *version;
	struct strings paths;

	/* What a CUDA toolkit said of itself. */
	const char *max_gcc, *max_clang;
	struct strings archs;

	const char *numpy;    /* of a Python; NO_NUMPY if it has none */
	const char *launcher; /* one of LAUNCHERS, if a bazel only starts the version that is asked
				 for */
};

/* The first of a kind is the one on PATH. */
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

/* The tool that has this path, or this file name if it has no slash; else NULL. */
const struct tool *tools_find(const struct tools *tools, const char *path);
const struct tool *tools_first(const struct tools *tools, const char *kind);

/* A compiler's C++ or C driver, by a name that an upgrade will not redirect if it has one; or NULL.
 */
const char *tool_cxx_path(const struct tool *tool);
const char *tool_c_path(const struct tool *tool);

/* The path that leads to this installation most directly. */
const char *tool_own_path(const struct tool *tool);

/* The cards' capabilities, each once. Empty if any is unknown. */
struct strings gpus_capabilities(struct arena *arena, const struct gpus *gpus);

#endif
