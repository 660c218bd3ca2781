/* From the clues in a log to findings, with the options behind them and their fixes. */
#ifndef PTCONF_DIAGNOSIS_H
#define PTCONF_DIAGNOSIS_H

#include "core/log/scan.h"
#include "core/rules/findings.h"

#define MEMORY_RULE "out-of-memory"

struct cause {
	struct finding finding;
	struct quote quote;
};

/* It lives in the inquiry's arena. */
struct diagnosis {
	ARRAY_OF(struct cause); /* errors first, then as in the log */
	struct quote first_error;
};

/* Without a build folder only the machine counts: no rule is judged and no fix is offered. */
struct diagnosis diagnose(const struct scenario *scenario, const struct rules *rules,
			  struct strings ignored, const struct signature_hits *hits,
			  bool in_folder);

/* Whether the clues say that memory ran out. */
bool hits_show_no_memory(const struct signature_hits *hits);

#endif
