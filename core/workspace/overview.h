/* The project, the machine and the tools in use, for the header and the machine page. */
#ifndef PTCONF_WORKSPACE_OVERVIEW_H
#define PTCONF_WORKSPACE_OVERVIEW_H

#include "core/project/project.h"

struct workspace;

struct cpu_overview {
	const char *label;
	struct strings has, lacks; /* names of features */
	const char *notable_lack;  /* the most basic vector extension that it lacks, or NULL */
};

struct installed_tool {
	const char *kind, *version, *path;
};

/* Members are NULL where unknown. */
struct overview {
	const char *project_name, *project_title, *project_version;
	const struct machine *host, *target;
	bool is_described; /* the host comes from --machine, so no program is run */
	struct cpu_overview target_cpu;
	const char *host_cpu_label;
	struct selection c, cxx, main_compiler, builder; /* with their families and versions */
	bool uses_cuda;
	struct selection nvcc, cuda_host; /* set only if `uses_cuda` */
	const char *cuda_version;
	struct {
		ARRAY_OF(struct installed_tool);
	} installed;
};

/* It lives in the arena, and is valid until the next workspace call that is not a query. */
struct overview workspace_overview(struct workspace *workspace, struct arena *arena);

/* The target's CPU and GPUs. */
const char *workspace_target_label(struct workspace *workspace, struct arena *arena);

#endif
