#include "core/log/diagnosis.h"

struct trials {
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

static void add_cause(struct trials *trials, struct cause cause)
{
	struct diagnosis *diagnosis = &trials->diagnosis;
	const char *id = cause.finding.rule->id;

	if (strings_has(trials->ignored, id) ||
	    config_get(&trials->scenario->config, SCOPE_IGNORE, id))
		return;
	FOR_EACH(const struct cause, earlier, *diagnosis)
		if (text_equal(earlier->finding.message, cause.finding.message))
			return;
	PUSH(trials->scenario->arena, diagnosis, cause);
	for (struct cause *at = LAST(*diagnosis); at > diagnosis->items && comes_after(at - 1, at);
	     at--) {
		*at = at[-1];
		at[-1] = cause;
	}
}

/* Returns whether the clue is accounted for. */
static bool hear(struct trials *trials, const struct signature_hit *hit)
{
	const struct signature *signature = hit->signature;
	struct scenario focused = *trials->scenario;
	bool confirmed = false;

	FOR_EACH(const struct finding, finding, trials->findings) {
		if (strings_has(signature->suspects, finding->rule->id)) {
			add_cause(trials, (struct cause){ *finding, hit->quote });
			confirmed = true;
		}
	}
	focused.subject = hit->subject;
	if (confirmed || conditions_hold(&focused, signature->rule.when) != YES)
		return confirmed;

	struct finding finding = finding_of(&focused, &signature->rule);

	if (trials->in_folder)
		finding_add_fixes(trials->scenario, trials->rules, trials->ignored,
				  &trials->findings, &finding);
	add_cause(trials, (struct cause){ finding, hit->quote });
	return true;
}

/* A line belongs to the first signature that accounts for it, so the particular go before the
 * general. */
struct diagnosis diagnose(const struct scenario *scenario, const struct rules *rules,
			  struct strings ignored, const struct signature_hits *hits, bool in_folder)
{
	struct trials trials = { scenario, rules, ignored, .in_folder = in_folder,
				 .diagnosis.first_error = hits->first_error };
	struct {
		ARRAY_OF(long long);
	} claimed = { 0 };

	if (in_folder && hits->count)
		trials.findings = rules_check_with_fixes(scenario, rules, ignored);
	FOR_EACH(const struct signature_hit, hit, *hits) {
		bool is_claimed = false;

		FOR_EACH(const long long, offset, claimed)
			is_claimed |= *offset == hit->quote.offset;
		if (!is_claimed && hear(&trials, hit))
			PUSH(scenario->arena, &claimed, hit->quote.offset);
	}
	return trials.diagnosis;
}

bool hits_show_no_memory(const struct signature_hits *hits)
{
	FOR_EACH(const struct signature_hit, hit, *hits)
		if (text_equal(hit->signature->rule.id, MEMORY_RULE))
			return true;
	return false;
}
