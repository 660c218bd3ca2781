/* The slow half of detection: installed tools, GPUs and driver. It goes on while the screen is up.
 */
#ifndef PTCONF_MACHINE_DETECTION_H
#define PTCONF_MACHINE_DETECTION_H

#include "core/machine/machine.h"
#include "core/machine/tables.h"
#include "core/probe/probes.h"

#define PROBE_DEADLINE_MS 10000

/* A program and what it turned out to be. */
struct program {
	const char *path;
	const char *file;          /* what is run for it: many names share one */
	const struct strings *env; /* in which it is asked; NULL for ptconf's own */
	bool identified;
	const struct tool *tool; /* NULL if it is nothing that ptconf knows */
	const char *home;        /* equal for the programs of one installation */
};

struct located_program {
	const struct strings *env;
	const char *name, *path;
};

struct detection {
	const struct context *context;
	const struct tables *tables;
	struct probes *probes;
	struct machine *machine;
	bool includes_bazel; /* set before the first step, to look for Bazel and Python too */
	bool searched, glibc_settled, gpus_settled;
	struct {
		ARRAY_OF(struct program);
	} found, asked_about;
	struct {
		ARRAY_OF(struct located_program);
	} located;
};

/* Fills in at once what needs no other program. The survey lives in the context's arena. */
struct detection *detection_start(const struct context *context, const struct tables *tables,
				  struct machine *machine);

bool detection_busy(const struct detection *detection);

/* Works for up to wait_ms. Returns whether anything was learnt. */
bool detection_step(struct detection *detection, int wait_ms);

/* The absolute path of the program that a name runs, or NULL. `env` is as in a question. */
const char *detection_locate(struct detection *detection, const struct strings *env,
			     const char *name);

/* What the program at any path is. NULL if nothing known, or not yet; ask again after a step. */
const struct tool *detection_identify(struct detection *detection, const struct strings *env,
				      const char *path);

/* Reads the version from the header of a cuDNN in that include folder. False if there is none. */
bool cudnn_in_folder(struct arena *arena, const char *folder, struct tool *tool);

/* For survey.c: these return false while they await an answer. */
bool tools_detect(struct detection *detection);
bool gpus_detect(struct detection *detection);
bool toolkit_describe(struct detection *detection, struct program *nvcc, struct tool *tool);
bool python_describe(struct detection *detection, const struct program *python, struct tool *tool);
bool bazel_identify(struct detection *detection, const struct tool_kind *kind,
		    struct program *bazel);

#endif
