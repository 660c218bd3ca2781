/* Turns the signature hits in a log into findings, with their options and fixes. */
#ifndef PTCONF_DIAGNOSIS_H
#define PTCONF_DIAGNOSIS_H

#include "core/log/scan.h"
#include "core/rules/findings.h"

#define MEMORY_RULE "out-of-memory"

struct cause {
	struct finding finding;
	struct quote quote;
};

/* A diagnosis lives in the scenario's arena. */
struct diagnosis {
	ARRAY_OF(struct cause); /* by severity, then in the order of the log */
	struct quote first_error;
};

/* Unless `in_folder`, only the machine is considered: no rule is checked and no fix is offered. */
struct diagnosis diagnose(const struct scenario *scenario, const struct rules *rules,
			  struct strings ignored, const struct signature_hits *hits,
			  bool in_folder);

/* Whether the hits show that memory ran out. */
bool hits_show_no_memory(const struct signature_hits *hits);

#endif
