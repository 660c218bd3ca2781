/* Tells whether finished binaries will load and run on the target, without running any. */
#ifndef PTCONF_AUDIT_H
#define PTCONF_AUDIT_H

#include "core/project/projects.h"
#include "core/rules/findings.h"

/* Everything lives in the scenario's arena. */
struct audit_request {
	const struct scenario *scenario;
	const struct rules *rules;
	const struct projects *projects;
	const struct observer *observer;
	const struct cpu *cpu;               /* the one that has to run the code */
	const char *python, *python_version; /* what will install a wheel; NULL if unknown */
	bool in_folder;                      /* the scenario's build may have made the binaries */
};

/* How much GPU code there is for one architecture. */
struct gpu_target {
	const char *name; /* as nvcc has it: sm_86, compute_90a, lto_80 */
	long count;
};

struct audited_file {
	const char *name; /* as the user gave it, or within its folder or wheel */
	const char *arch;
	struct strings versions; /* the newest of each family that it needs, such as GLIBC_2.34 */
	struct {
		ARRAY_OF(struct gpu_target);
	} gpu_targets;
	struct strings rocm_targets;
};

struct audit {
	ARRAY_OF(struct audited_file);
	struct findings findings; /* errors first; the subject is the file */
	struct strings unchecked; /* what could not be decided and why, as sentences */
};

/* Each path is a program, a library, a folder or a wheel. Fails for one that cannot be read. */
bool audit_paths(const struct audit_request *request, struct strings paths, struct audit *audit,
		 struct error *error);

#endif
