/* What ptconf knows of hardware and tools in general, from presets/tables/. */
#ifndef PTCONF_TABLES_H
#define PTCONF_TABLES_H

#include "core/machine/isa.h"

struct toolkit {
	const char *version;
	const char *min_gcc, *max_gcc, *max_clang;
	const char *driver, *driver_floor;
	struct strings archs; /* as nvcc spells them: 86, 90a */
};

/* A range of toolkits and a range of GCCs that pass nvcc's version check but fail together. */
struct defect {
	const char *first_cuda, *last_cuda, *first_gcc, *last_gcc;
	const char *symptom;
};

/* A generation of GPUs, such as Ampere. */
struct generation {
	const char *name;
	struct strings capabilities;
};

/* A library that is built for one major release of CUDA; see presets/tables/cuda.yml. */
struct cuda_library {
	const char *name, *title;
	const struct regex *options, *switches;
	struct strings parts, markers;
};

struct gpu_model {
	const char *name, *capability;
};

/* How to recognise a kind of tool. */
struct tool_kind {
	const char *name;
	const struct regex *programs; /* the file names to try */
	const struct regex *version;  /* captures the version from the output of --version */
	bool anywhere;                /* look beyond PATH too */
	bool for_bazel;               /* not searched for in a CMake build */
};

struct tables {
	struct isas isas;
	struct {
		ARRAY_OF(struct toolkit);
	} toolkits;
	struct {
		ARRAY_OF(struct defect);
	} defects;
	struct {
		ARRAY_OF(struct generation);
	} generations;
	struct {
		ARRAY_OF(struct gpu_model);
	} gpu_models;
	const struct regex *exact_gpu_models;
	struct {
		ARRAY_OF(struct tool_kind);
	} tool_kinds;
	struct {
		ARRAY_OF(struct cuda_library);
	} libraries;
	struct strings library_prefixes, header_variables;
	const struct regex *toolchain_libraries;
	struct strings cudnn_folders;
	struct strings tool_folders; /* globs; a leading $NAME is a variable */
};

/* Loads the tables that are needed to describe a machine. */
bool tables_load(const struct context *context, struct tables *tables, struct error *error);

/* Adds the table of CUDA, which is needed only to check a build. */
bool tables_add_cuda(const struct context *context, struct tables *tables, struct error *error);

/* NULL for a release that the table lacks. */
const struct toolkit *tables_toolkit(const struct tables *tables, const char *version);

/* The compute capability of the GPU with this name, or NULL. */
const char *tables_capability(struct arena *arena, const struct tables *tables, const char *name);

#endif
