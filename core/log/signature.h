/*
 * Signatures, from signatures/: what a failure looks like in a log, and which rules may explain it.
 */
#ifndef PTCONF_SIGNATURE_H
#define PTCONF_SIGNATURE_H

#include "core/log/english.h"
#include "core/log/pattern.h"
#include "core/log/stats.h"
#include "core/rules/rule.h"

/* How sure it is that the message has the cause which the signature names. */
enum certainty { CERTAIN, LIKELY, POSSIBLE };

struct signature {
	struct patterns near, not_near;
	struct strings related_rules; /* ids of rules; those that fire are the findings */
	struct rule rule;             /* the finding if none fires and its own conditions hold */
	enum certainty certainty;
	bool is_general;               /* it yields to every other explanation */
	const char *inquiry, *subject; /* from `about`, or NULL */
	int line;                      /* in `rule.file` */
	size_t position;               /* among all signatures */
};

/* What a search needs of a signature. The rest of a built-in one is read when its pattern matches.
 */
struct signature_entry {
	struct patterns match;
	bool only_errors; /* it does not match in a warning, or in a step that succeeded */
	const struct node *node;
	struct nodes parts;                /* of its file */
	const struct signature *signature; /* NULL until it is needed */
};

/* What to find out about one kind of subject, from tables/inquiries.yml. */
struct inquiry {
	const char *name;
	struct rule rule; /* has only options, additions and fixes */

	/*
	 * It also serves these rules' signatures that name no inquiry, and then finds its own
	 * subject.
	 */
	struct strings rules;
	const struct regex *subject;
};

struct signatures {
	ARRAY_OF(struct signature_entry); /* the user's first */
	const struct context *context;
	const struct rules *rules;
	struct {
		ARRAY_OF(struct inquiry);
	} inquiries;
	struct log_patterns patterns;
	struct translator *translator;
};

/* Loads the signatures into the context's arena. The user's come before the built-in ones. */
bool signatures_load(const struct context *context, const struct rules *rules,
		     struct signatures *signatures, struct error *error);

const struct signature *signature_of(const struct signatures *signatures,
				     struct signature_entry *entry) NEVER_NULL;

/* NULL if no inquiry has that name. */
const struct inquiry *inquiry_find(const struct signatures *signatures, const char *name);

static inline const char *certainty_name(enum certainty certainty)
{
	static const char *const names[] = { "certain", "likely", "possible" };

	return names[certainty];
}

#endif
