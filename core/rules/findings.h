/* What the rules make of one configuration. It all lives in the inquiry's arena. */
#ifndef PTCONF_RULES_FINDINGS_H
#define PTCONF_RULES_FINDINGS_H

#include "core/rules/rule.h"

struct fix {
	const char *summary;
	const char *cost; /* NULL if the rule names none */
	bool safe;
	struct changes changes;
	struct changes tried; /* those, and the same fix of the findings that shared its trial */
	size_t clears;        /* how many findings that is */
};

struct finding {
	const struct rule *rule;
	const char *subject; /* NULL unless the rule has `each` */
	struct strings options;
	const char *brief, *message;
	const char *otherwise; /* advice for when there is no fix; may be NULL */
	struct {
		ARRAY_OF(struct fix);
	} fixes;            /* those that a trial showed to clear it and add no error */
	bool is_tried;      /* whether those trials have been made */
	const char *search; /* the setting that a search could meet, and so fix it; or NULL */
};

/* A rule that lacked a fact: neither a pass nor an alarm. */
struct unchecked_rule {
	const struct rule *rule;
	const char *missing;
};

struct findings {
	ARRAY_OF(struct finding); /* errors first */
	struct index keys;
	bool is_tried; /* by findings_add_fixes() */
	size_t counts[SEVERITY_COUNT];
	struct {
		ARRAY_OF(struct unchecked_rule);
	} unchecked;
};

struct evidence_list {
	ARRAY_OF(struct evidence);
};

/* Judges by every rule that neither the configuration nor `ignored` silences. */
struct findings rules_check_with_fixes(const struct scenario *scenario, const struct rules *rules,
				       struct strings ignored);

/* The same without trying fixes, for when only the findings matter. */
struct findings rules_check(const struct scenario *scenario, const struct rules *rules,
			    struct strings ignored);

/* Makes up for that. Of hundreds of findings of one rule, some may stay untried. */
void findings_add_fixes(const struct scenario *scenario, const struct rules *rules,
			struct strings ignored, struct findings *findings);

/* The first fix of `only`, or with NULL of an error or a safely fixed warning. It tries no more
 * than it must. */
const struct fix *findings_next_fix(const struct scenario *scenario, const struct rules *rules,
				    struct strings ignored, struct findings *findings,
				    const struct rule *only);

/* What a rule says of the inquiry's subject, whether or not it fires; and its fixes beside a
 * verdict. */
struct finding finding_of(const struct scenario *scenario, const struct rule *rule);
void finding_add_fixes(const struct scenario *scenario, const struct rules *rules,
		       struct strings ignored, const struct findings *findings,
		       struct finding *finding);

/* Whether it has a finding of the same rule on the same subject. */
bool findings_has(const struct findings *findings, const struct finding *wanted);

/* The first error in `after` that `before` does not have, or NULL. */
const struct finding *findings_added_error(const struct findings *before,
					   const struct findings *after);

/* The first error for which a build is refused, or NULL. */
const struct finding *findings_build_error(const struct findings *findings);

/* The first finding that forbids configure, or NULL. */
const struct finding *findings_blocker(const struct findings *findings);

/* Each condition of a rule with what was found; the requirement is last. */
struct evidence_list rule_evidence(const struct scenario *scenario, const struct rule *rule,
				   const char *subject);

#endif
