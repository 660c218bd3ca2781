/* The named, typed facts that rules and project files may speak of. C computes them; YAML states.
 */
#ifndef PTCONF_RULES_FACT_H
#define PTCONF_RULES_FACT_H

#include "core/rules/inquiry.h"

enum fact_type { FACT_TEXT, FACT_BOOL, FACT_VERSION, FACT_LIST };

/* A zeroed value is unknown. */
struct value {
	const char *text;
	struct strings list; /* for FACT_LIST, whose text is the items joined */
	const char *origin;  /* where it came from, for people; may be NULL */
};

struct fact {
	const char *name;
	enum fact_type type; /* counts are versions of one field */
	struct value (*get)(const struct inquiry *inquiry);
	const char *meaning;
};

/* Each table ends with a zeroed row. */
extern const struct fact machine_facts[], build_facts[], flag_facts[], cpu_use_facts[],
	cuda_facts[], toolkit_facts[], gpu_facts[], need_facts[], stale_facts[], bazel_facts[],
	python_facts[], launcher_facts[], generated_facts[];

/* NULL for an unknown name. */
const struct fact *fact_find(const char *name);
struct strings fact_names(struct arena *arena);

struct value value_text(const char *text, const char *origin);
struct value value_truth(enum truth truth, const char *origin);
struct value value_list(struct arena *arena, struct strings list, const char *origin);

/* A negative count is unknown. */
struct value value_count(struct arena *arena, long count, const char *origin);

#endif
