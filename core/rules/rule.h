/* Rules, from rules/: an AND list, one requirement, and what to say and do when it is not met. */
#ifndef PTCONF_RULES_RULE_H
#define PTCONF_RULES_RULE_H

#include "core/rules/condition.h"

enum severity {
	SEVERITY_ERROR,   /* will not compile, or will crash */
	SEVERITY_WARNING, /* likely to fail, or loses a feature */
	SEVERITY_NOTE,    /* speed or time left on the table */
	SEVERITY_COUNT,
};

/* One assignment of a fix. */
struct edit {
	const struct fact *each; /* a list: the assignment is made for every item; or NULL */
	struct term target;
	struct term value;
	bool unsets, if_present;
};

struct fix_template {
	ARRAY_OF(struct edit);
	const struct fact
		*try_each; /* a list: the first subject that passes the trial is offered */
	struct conditions when;
	const char *cost;   /* what is lost by it; a template, or NULL */
	bool safe;          /* it loses no feature */
	const char *search; /* in place of edits: the setting that a search is to meet; or NULL */
};

/* A sentence added to the message where its conditions hold. */
struct message_addition {
	struct conditions when;
	const char *text;
};

struct rule {
	const char *id;
	enum severity severity;
	bool blocks_configure;
	bool is_retried;         /* a build configures first, and so is not refused for it */
	bool only_in_logs;       /* it has no requirement: a signature raises it */
	const struct fact *each; /* a list: the rule is judged once for every item */
	struct strings each_of;  /* or for every one of these */
	struct conditions when;
	struct condition require;

	struct strings options; /* these four are templates */
	const char *brief, *message, *otherwise;
	struct {
		ARRAY_OF(struct message_addition);
	} additions;
	struct {
		ARRAY_OF(struct fix_template);
	} fix_templates;
	const char *explain, *source;
	const char *file;
};

struct rules {
	ARRAY_OF(struct rule);
	struct index ids;
};

/* Loads into the context's arena. A user's rule replaces the built-in one with the same id. */
bool rules_load(const struct context *context, struct rules *rules, struct error *error);

/* NULL, with an error that names the nearest id, if there is none. */
const struct rule *rules_find(const struct rules *rules, const char *id, struct error *error);

/* What a rule with `each` is judged for; unknown for any other rule. */
struct value rule_subjects(const struct scenario *scenario, const struct rule *rule);

static inline const char *severity_name(enum severity severity)
{
	static const char *const names[] = { "error", "warning", "note" };

	return names[severity];
}

#endif
