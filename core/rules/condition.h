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
	const char
		*found; /* the value and where it came from; NULL if there was nothing to judge */
	const char *missing; /* the name of what was unknown, or NULL */
	enum truth result;
	bool is_vacuous; /* it is about an option that this build does not have */
};

struct condition condition_read(struct schema *schema, const struct node *node);
struct conditions conditions_read(struct schema *schema, const struct node *node);

enum truth condition_holds(const struct scenario *scenario, const struct condition *condition);

/* NO if any is false, else UNKNOWN if any is unknown. Stops at the first that is false. */
enum truth conditions_hold(const struct scenario *scenario, struct conditions conditions);

/* With an inquiry that has only an arena, gives the statement alone. */
struct evidence condition_explain(const struct scenario *scenario,
				  const struct condition *condition);

#endif
