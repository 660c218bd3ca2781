/* The named, typed facts that rules and project files may speak of. C computes them; YAML states.
 */
#ifndef PTCONF_RULES_FACT_H
#define PTCONF_RULES_FACT_H

#include "core/data/schema.h"
#include "core/rules/scenario.h"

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
	struct value (*get)(const struct scenario *scenario);
	const char *meaning;
	bool is_internal; /* only built-in files may name it, so a later release may change it */
};

struct facts {
	ARRAY_OF(struct fact);
};

/* Each domain's table ends with a zeroed row, and this list with NULL. workspace/domains.c defines
 * it. */
extern const struct fact *const all_fact_tables[];

/* NULL for an unknown name. */
const struct fact *fact_find(const char *name);

/* The same for a name in a file. Fails the schema if there is none, or the file may not use it. */
const struct fact *fact_require(struct schema *schema, const struct node *node, const char *name);

/* Those that are not internal. */
struct facts facts_public(struct arena *arena);

struct value value_text(const char *text, const char *origin);
struct value value_truth(enum truth truth, const char *origin);
struct value value_list(struct arena *arena, struct strings list, const char *origin);

/* A negative count is unknown. */
struct value value_count(struct arena *arena, long count, const char *origin);

#endif
