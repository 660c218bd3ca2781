/* One comparison, such as {fact: cuda.version, at_least: "12"}, and AND lists of them. */
#ifndef PTCONF_RULES_CONDITION_H
#define PTCONF_RULES_CONDITION_H

#include "core/rules/term.h"

struct condition {
	struct term subject, operand;
	const struct comparison *comparison;
	const struct regex *pattern;
	bool wanted; /* the operand of `is` and `empty` */
};

struct conditions {
	ARRAY_OF(struct condition);
};

/* A condition in words, with what was found. */
struct evidence {
	const char *statement;
	const char *found;   /* the value and its origin; NULL if the result is unknown */
	const char *missing; /* the name of what was unknown, or NULL */
	enum truth result;
	bool is_about_unset_option; /* the condition tests an option that is absent or empty */
};

struct condition condition_read(struct schema *schema, const struct node *node);
struct conditions conditions_read(struct schema *schema, const struct node *node);

enum truth condition_holds(const struct scenario *scenario, const struct condition *condition);

/* NO if any condition is false, else UNKNOWN if any is unknown. Stops at the first false one. */
enum truth conditions_hold(const struct scenario *scenario, struct conditions conditions);

/* If the scenario has no world, only the evidence's `statement` is filled in. */
struct evidence condition_explain(const struct scenario *scenario,
				  const struct condition *condition);

#endif
