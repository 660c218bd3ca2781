/* Everything that facts are derived from: one configuration, seen on one pair of machines. */
#ifndef PTCONF_RULES_SCENARIO_H
#define PTCONF_RULES_SCENARIO_H

#include "core/base/memo.h"
#include "core/machine/detection.h"
#include "core/model/configure_report.h"
#include "core/model/system.h"

/* What stays the same while options are edited. */
struct world {
	const struct tables *tables;
	const struct machine *host;   /* builds: cores, memory, tools */
	const struct machine *target; /* runs: CPU, GPUs, driver. Often the host itself. */
	struct detection
		*detection; /* NULL if the host is only described: nothing is run or looked for */
	const struct project *project;
	bool build_configures; /* the folder is new, and only the whole build can configure it */
	const char *project_version;       /* NULL if unknown */
	const struct generated *generated; /* NULL until it has been read */
	const struct configure_report
		*report; /* of the last configure, if ptconf ran it; or NULL */

	struct changes declared; /* the bounds on tools that the project's own files state */
	struct changes pending;  /* wishes that wait for a configure */
	struct changes goals;    /* the settings that the journal keeps */
	struct changes refound;  /* what configure gave to options that were unset */
	struct memos *memos;     /* of what does not depend on the edits */

	/* From the command line. */
	long jobs; /* 0 if not given */
	struct strings targets;
	bool makes_wheel;
	const char *sought_flag; /* of --why, or NULL */
};

struct scenario {
	struct arena *arena; /* holds whatever is derived */
	const struct world *world;
	struct config config;
	struct toolchain toolchain;
	struct memos *memos; /* shared with its copies */
	const struct cpu
		*cpu; /* the target's; one with unknown features in a cross build for another */
	const char *subject; /* the item that a rule with `each` is looking at */

	/* That rule's list, which each of its items would otherwise work out again. */
	const struct fact *listed_fact;
	const struct value *listed;
};

struct scenario scenario_new(struct arena *arena, const struct world *world,
			     const struct config *config);

/* The same inquiry with more changes staged. */
struct scenario scenario_with(const struct scenario *scenario, struct changes changes);
struct scenario scenario_with_change(const struct scenario *scenario, struct change change);

/* The architecture that the compilers produce code for, or NULL. */
const char *scenario_build_arch(const struct scenario *scenario);

/* The generated commands; NULL if they are not read yet, or an edit has outdated them. */
const struct generated *generated_current(const struct scenario *scenario);

#endif
