/*
 * Checks the rules against a scenario, and tries their fixes. All results live in the scenario's
 * arena.
 */
#ifndef PTCONF_RULES_FINDINGS_H
#define PTCONF_RULES_FINDINGS_H

#include "core/rules/rule.h"

struct fix {
	const char *summary;
	const char *cost; /* what the user loses by the fix; NULL if the rule does not say */
	bool safe;
	struct changes changes;

	/* `changes`, plus the changes for the other findings that shared this fix's trial. */
	struct changes tried;

	size_t clears; /* the number of findings that `tried` clears */
};

struct finding {
	const struct rule *rule;
	const char *subject; /* NULL unless the rule has `each` */
	struct strings options;
	const char *brief, *message;
	const char *otherwise; /* advice for when there is no fix; may be NULL */
	struct {
		ARRAY_OF(struct fix);
	} fixes;         /* the fixes that, in a trial, cleared the finding and added no error */
	bool is_tried;   /* the trials have been made, so `fixes` is complete */
	bool is_decided; /* an addition to its message has settled the cause */
	bool has_fix_in_effect; /* the options are already as one of its fixes would have them */
	const char *logged;     /* the line of a log that it explains, or NULL */
	const char *search;     /* a setting for which a search may find a fix; or NULL */
};

/* False once it is known that there is neither a fix nor a search for one. */
static inline bool finding_may_have_fix(const struct finding *finding)
{
	return !finding->is_tried || finding->fixes.count || finding->search;
}

/* A rule that could not be checked, because the value named by `missing` is unknown. */
struct unchecked_rule {
	const struct rule *rule;
	const char *missing;
};

struct findings {
	ARRAY_OF(struct finding); /* errors first */
	struct index keys;
	bool is_tried; /* findings_add_fixes() has run */
	size_t counts[SEVERITY_COUNT];
	struct {
		ARRAY_OF(struct unchecked_rule);
	} unchecked;
};

struct evidence_list {
	ARRAY_OF(struct evidence);
};

/* Checks every rule that neither the config nor `ignored` silences, and tries the fixes. */
struct findings rules_check_with_fixes(const struct scenario *scenario, const struct rules *rules,
				       struct strings ignored);

/* Like rules_check_with_fixes(), but does not try the fixes. */
struct findings rules_check(const struct scenario *scenario, const struct rules *rules,
			    struct strings ignored);

/*
 * Tries the fixes of the findings from rules_check(). If one rule has hundreds of findings, some of
 * them may stay untried.
 */
void findings_add_fixes(const struct scenario *scenario, const struct rules *rules,
			struct strings ignored, struct findings *findings);

/*
 * Returns the first fix for a finding of the rule `only`. If `only` is NULL, returns the first fix
 * for an error, or for a warning whose first fix is safe. Stops trying fixes as soon as it has
 * found one. NULL if there is none.
 */
const struct fix *findings_next_fix(const struct scenario *scenario, const struct rules *rules,
				    struct strings ignored, struct findings *findings,
				    const struct rule *only);

/* The finding that a rule gives for the scenario's subject, whether or not the rule fires. */
struct finding finding_of(const struct scenario *scenario, const struct rule *rule);

/* Tries the fixes of one finding. A fix must add no error beyond those in `findings`. */
void finding_add_fixes(const struct scenario *scenario, const struct rules *rules,
		       struct strings ignored, const struct findings *findings,
		       struct finding *finding);

/* Appends a finding, and counts it. */
void findings_add(struct arena *arena, struct findings *findings, struct finding finding);

/* Adds a fix to the finding, unless it has one with the same summary. */
void finding_add_fix(struct arena *arena, struct finding *finding, struct fix fix);

/* A fix that makes these changes, with their summary. */
struct fix fix_of_changes(struct arena *arena, struct changes changes, const char *cost);

/* Whether `findings` has a finding with the same rule and subject as `wanted`. */
bool findings_has(const struct findings *findings, const struct finding *wanted);

/* The first error in `after` that `before` does not have, or NULL. */
const struct finding *findings_added_error(const struct findings *before,
					   const struct findings *after);

/* The first error for which a build is refused, or NULL. */
const struct finding *findings_build_error(const struct findings *findings);

/* The first finding that forbids configure, or NULL. */
const struct finding *findings_blocker(const struct findings *findings);

/* Each condition of a rule, with the value that was found. The rule's `require` comes last. */
struct evidence_list rule_evidence(const struct scenario *scenario, const struct rule *rule,
				   const char *subject);

#endif
