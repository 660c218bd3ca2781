#include "core/log/diagnosis.h"

struct hearing {
	const struct inquiry *inquiry;
	const struct rules *rules;
	struct strings ignored;
	struct verdict verdict; /* empty without a folder */
	bool in_folder;
	struct diagnosis diagnosis;
};

static bool comes_after(const struct cause *a, const struct cause *b)
{
	enum severity first = a->finding.rule->severity, second = b->finding.rule->severity;

	return first != second ? first > second : a->quote.offset > b->quote.offset;
}

static void add_cause(struct hearing *hearing, struct cause cause)
{
	struct diagnosis *diagnosis = &hearing->diagnosis;
	const char *id = cause.finding.rule->id;

	if (strings_has(hearing->ignored, id) ||
	    config_get(&hearing->inquiry->config, SCOPE_IGNORE, id))
		return;
	FOR_EACH(const struct cause, earlier, *diagnosis)
		if (text_equal(earlier->finding.message, cause.finding.message))
			return;
	PUSH(hearing->inquiry->arena, diagnosis, cause);
	for (struct cause *at = LAST(*diagnosis); at > diagnosis->items && comes_after(at - 1, at);
	     at--) {
		*at = at[-1];
		at[-1] = cause;
	}
}

/* Returns whether the clue is accounted for. */
static bool hear(struct hearing *hearing, const struct clue *clue)
{
	const struct signature *signature = clue->signature;
	struct inquiry focused = *hearing->inquiry;
	bool confirmed = false;

	FOR_EACH(const struct finding, finding, hearing->verdict) {
		if (strings_has(signature->suspects, finding->rule->id)) {
			add_cause(hearing, (struct cause){ *finding, clue->quote });
			confirmed = true;
		}
	}
	focused.subject = clue->subject;
	if (confirmed || conditions_hold(&focused, signature->rule.when) != YES)
		return confirmed;

	struct finding finding = finding_of(&focused, &signature->rule);

	if (hearing->in_folder)
		finding_add_fixes(hearing->inquiry, hearing->rules, hearing->ignored,
				  &hearing->verdict, &finding);
	add_cause(hearing, (struct cause){ finding, clue->quote });
	return true;
}

/* A line belongs to the first signature that accounts for it, so the particular go before the
 * general. */
struct diagnosis diagnose(const struct inquiry *inquiry, const struct rules *rules,
			  struct strings ignored, const struct clues *clues, bool in_folder)
{
	struct hearing hearing = { inquiry, rules, ignored, .in_folder = in_folder,
				   .diagnosis.first_error = clues->first_error };
	struct {
		ARRAY_OF(long long);
	} claimed = { 0 };

	if (in_folder && clues->count)
		hearing.verdict = verdict_reach(inquiry, rules, ignored);
	FOR_EACH(const struct clue, clue, *clues) {
		bool is_claimed = false;

		FOR_EACH(const long long, offset, claimed)
			is_claimed |= *offset == clue->quote.offset;
		if (!is_claimed && hear(&hearing, clue))
			PUSH(inquiry->arena, &claimed, clue->quote.offset);
	}
	return hearing.diagnosis;
}

bool clues_show_no_memory(const struct clues *clues)
{
	FOR_EACH(const struct clue, clue, *clues)
		if (text_equal(clue->signature->rule.id, MEMORY_RULE))
			return true;
	return false;
}
