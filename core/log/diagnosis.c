#include "core/log/diagnosis.h"

struct diagnoser {
	const struct scenario *scenario;
	const struct rules *rules;
	struct strings ignored;
	struct findings findings; /* empty without a folder */
	bool in_folder;
	struct diagnosis diagnosis;
};

static bool comes_after(const struct cause *a, const struct cause *b)
{
	enum severity first = a->finding.rule->severity, second = b->finding.rule->severity;

	return first != second ? first > second : a->quote.offset > b->quote.offset;
}

static void add_cause(struct diagnoser *diagnoser, struct cause cause)
{
	struct diagnosis *diagnosis = &diagnoser->diagnosis;
	const char *id = cause.finding.rule->id;

	if (strings_has(diagnoser->ignored, id) ||
	    config_get(&diagnoser->scenario->config, SCOPE_IGNORE, id))
		return;
	FOR_EACH(const struct cause, earlier, *diagnosis)
		if (text_equal(earlier->finding.message, cause.finding.message))
			return;
	PUSH(diagnoser->scenario->arena, diagnosis, cause);
	for (struct cause *at = LAST(*diagnosis); at > diagnosis->items && comes_after(at - 1, at);
	     at--) {
		*at = at[-1];
		at[-1] = cause;
	}
}

/* Adds the causes that explain a hit. Returns false if nothing explains it. */
static bool explain_hit(struct diagnoser *diagnoser, const struct signature_hit *hit)
{
	const struct signature *signature = hit->signature;
	struct scenario focused = *diagnoser->scenario;
	bool confirmed = false;

	FOR_EACH(const struct finding, finding, diagnoser->findings) {
		if (strings_has(signature->related_rules, finding->rule->id)) {
			add_cause(diagnoser, (struct cause){ *finding, hit->quote });
			confirmed = true;
		}
	}
	focused.subject = hit->subject;
	if (confirmed || conditions_hold(&focused, signature->rule.when) != YES)
		return confirmed;

	struct finding finding = finding_of(&focused, &signature->rule);

	if (diagnoser->in_folder)
		finding_add_fixes(diagnoser->scenario, diagnoser->rules, diagnoser->ignored,
				  &diagnoser->findings, &finding);
	add_cause(diagnoser, (struct cause){ finding, hit->quote });
	return true;
}

/*
 * A line of the log belongs to the first signature that explains it, so specific signatures must
 * come before general ones.
 */
struct diagnosis diagnose(const struct scenario *scenario, const struct rules *rules,
			  struct strings ignored, const struct signature_hits *hits, bool in_folder)
{
	struct diagnoser diagnoser = { scenario, rules, ignored, .in_folder = in_folder,
				       .diagnosis.first_error = hits->first_error };
	struct {
		ARRAY_OF(long long);
	} claimed = { 0 };

	if (in_folder && hits->count)
		diagnoser.findings = rules_check_with_fixes(scenario, rules, ignored);
	FOR_EACH(const struct signature_hit, hit, *hits) {
		bool is_claimed = false;

		FOR_EACH(const long long, offset, claimed)
			is_claimed |= *offset == hit->quote.offset;
		if (!is_claimed && explain_hit(&diagnoser, hit))
			PUSH(scenario->arena, &claimed, hit->quote.offset);
	}
	return diagnoser.diagnosis;
}

bool hits_show_no_memory(const struct signature_hits *hits)
{
	FOR_EACH(const struct signature_hit, hit, *hits)
		if (text_equal(hit->signature->rule.id, MEMORY_RULE))
			return true;
	return false;
}
