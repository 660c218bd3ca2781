/* Everything that facts are derived from: one configuration, seen on one pair of machines. */
#ifndef PTCONF_RULES_INQUIRY_H
#define PTCONF_RULES_INQUIRY_H

#include "core/machine/survey.h"
#include "core/model/system.h"

/* What stays the same while options are edited. */
struct world {
	const struct tables *tables;
	const struct machine *host;   /* builds: cores, memory, tools */
	const struct machine *target; /* runs: CPU, GPUs, driver. Often the host itself. */
	struct survey
		*survey; /* NULL if the host is only described: nothing is run or looked for */
	const struct project *project;
	const char *project_version;       /* NULL if unknown */
	const struct generated *generated; /* NULL until it has been read */
	struct fit_memo *fit_memo;         /* what has been worked out of that */
	const struct configure_report
		*report; /* of the last configure, if ptconf ran it; or NULL */

	/* The options whose names match the project file's patterns, picked out once there are
	 * rules. */
	struct strings guessed_cpu_options, toolkit_options;

	struct changes declared; /* the bounds on tools that the project's own files state */
	struct changes pending;  /* wishes that wait for a configure */
	struct changes refound;  /* what configure gave to options that were unset */

	/* From the command line. */
	long jobs; /* 0 if not given */
	struct strings targets;
	bool makes_wheel;
	const char *sought_flag; /* of --why, or NULL */
};

struct inquiry {
	struct arena *arena; /* holds whatever is derived */
	const struct world *world;
	struct config config;
	struct toolchain toolchain;
	struct flag_groups flag_groups;
	struct flag_notes *flag_notes; /* what has been worked out of those */
	const struct cpu
		*cpu; /* the target's; one with unknown features in a cross build for another */
	const char *subject; /* the item that a rule with `each` is looking at */

	/* That rule's list, which each of its items would otherwise work out again. */
	const struct fact *listed_fact;
	const struct value *listed;
};

struct inquiry inquiry_new(struct arena *arena, const struct world *world,
			   const struct config *config);

/* The same inquiry with more changes staged. */
struct inquiry inquiry_with(const struct inquiry *inquiry, struct changes changes);
struct inquiry inquiry_with_change(const struct inquiry *inquiry, struct change change);

/* The installation behind a path or a bare name, or NULL. */
const struct tool *inquiry_tool(const struct inquiry *inquiry, const char *path);

/* The selection with the family and version that the program has now, if that can be learnt. */
struct selection inquiry_identify(const struct inquiry *inquiry, struct selection selection);

/* "gcc 12.2.0 (/usr/bin/cc)", or as much of that as is known. */
const char *selection_text(struct arena *arena, struct selection program);

/* The C++ compiler, or the C compiler if there is none, identified. */
struct selection inquiry_main_compiler(const struct inquiry *inquiry);

/* The gcc beside a g++, or NULL. */
const char *inquiry_c_driver(const struct inquiry *inquiry, const char *gxx);

/* The cmake or bazel to run: the folder's own, or PATH's if that one is gone. */
const char *inquiry_builder(const struct inquiry *inquiry);

/* The architecture that the compilers produce code for, or NULL. */
const char *inquiry_build_arch(const struct inquiry *inquiry);

#endif
