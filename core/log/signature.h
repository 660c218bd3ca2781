/*
 * Signatures, from signatures/: what a failure looks like in a log, and which rules may explain it.
 */
#ifndef PTCONF_SIGNATURE_H
#define PTCONF_SIGNATURE_H

#include "core/rules/rule.h"

struct signature {
	ARRAY_OF(const struct regex *);
	struct strings related_rules; /* ids of rules; those that fire are the findings */
	struct rule rule;             /* the finding if none fires and its own conditions hold */
};

struct signatures {
	ARRAY_OF(struct signature);
};

/* Loads the signatures into the context's arena. The user's come before the built-in ones. */
bool signatures_load(const struct context *context, const struct rules *rules,
		     struct signatures *signatures, struct error *error);

#endif
