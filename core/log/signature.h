/* Signatures, from signatures/: what a failure looks like in a log, and the rules that it points
 * to. */
#ifndef PTCONF_SIGNATURE_H
#define PTCONF_SIGNATURE_H

#include "core/rules/rule.h"

struct signature {
	ARRAY_OF(const struct regex *);
	struct strings suspects; /* where one of these rules fires, that is the finding */
	struct rule rule;        /* the finding where none does, if its conditions hold */
};

struct signatures {
	ARRAY_OF(struct signature);
};

/* The user's come first. They live in the context's arena. */
bool signatures_load(const struct context *context, const struct rules *rules,
		     struct signatures *signatures, struct error *error);

#endif
