/* From a rule's remedies to the fixes of a finding, by trial. */
#include "core/model/flag.h"
#include "core/rules/verdict.h"

/* A trial costs a whole verdict, so the findings of one rule get only so many. */
enum { SHARED_PAST = 100, MOST_TRIED_ALONE = 200 };

/* False if the edit needs a fact that is unknown. */
static bool wish_for(const struct inquiry *inquiry, const struct edit *edit, struct changes *wishes)
{
	const char *name = template_fill(inquiry, edit->target.name, NULL);
	struct value value = term_value(inquiry, &edit->value);
	bool is_list = edit->value.kind == TERM_LITERAL ||
		       (edit->value.fact && edit->value.fact->type == FACT_LIST);

	if (!name || !value.text)
		return false;

	struct change change = { .scope = edit->target.kind == TERM_ENV ? SCOPE_ENV : SCOPE_SETTING,
				 .name = name };

	if (edit->target.kind == TERM_OPTION)
		change = change_of_option(inquiry->arena, name, NULL);
	if (change.scope == SCOPE_OPTION && config_option(&inquiry->config, change.name))
		change.type = TYPE_NONE;
	if (!edit->unsets)
		change.value = is_list ? strings_join(inquiry->arena, value.list, ";") : value.text;
	if (is_flag(change.name) && text_equal(change.value, "ON") && !edit->if_present)
		change = flag_parse(inquiry->arena, change.name);
	change.if_present = edit->if_present;
	change.implied = true;
	PUSH(inquiry->arena, wishes, change);
	return true;
}

static bool wish_for_each(const struct inquiry *inquiry, const struct edit *edit,
			  struct changes *wishes)
{
	if (!edit->each)
		return wish_for(inquiry, edit, wishes);

	struct strings subjects = edit->each->get(inquiry).list;
	struct inquiry focused = *inquiry;

	FOR_EACH_STRING(subject, subjects) {
		focused.subject = subject;
		if (!wish_for(&focused, edit, wishes))
			return false;
	}
	return true;
}

/* The changes of a remedy that alter something; none if it cannot be worked out. */
static struct changes propose(const struct inquiry *inquiry, const struct remedy *remedy)
{
	struct changes wishes = { 0 }, effective = { 0 };
	struct resolution resolution = { 0 };
	struct error ignored;

	if (conditions_hold(inquiry, remedy->when) != YES)
		return effective;
	FOR_EACH(const struct edit, edit, *remedy)
		if (!wish_for_each(inquiry, edit, &wishes))
			return effective;
	if (!changes_resolve(inquiry, wishes, &resolution, &ignored))
		return effective;
	FOR_EACH(const struct change, change, resolution.changes)
		if (!text_equal(config_get(&inquiry->config, change->scope, change->name),
				change->value))
			PUSH(inquiry->arena, &effective, *change);
	return effective;
}

static struct fix describe_fix(const struct inquiry *inquiry, const struct remedy *remedy,
			       struct changes changes)
{
	struct strings parts = { 0 };

	FOR_EACH(const struct change, change, changes)
		PUSH(inquiry->arena, &parts, change_text(inquiry->arena, change));
	return (struct fix){ strings_join(inquiry->arena, parts, ", "),
			     template_fill(inquiry, remedy->cost, "?"), remedy->safe, changes };
}

/* A verdict whose findings are being given fixes. */
struct hearing {
	const struct inquiry *inquiry;
	const struct rules *rules;
	struct strings ignored;
	const struct verdict *verdict;
};

struct proposal {
	struct finding *finding;
	struct fix fix;
};

struct proposals {
	ARRAY_OF(struct proposal);
	struct changes all;
};

/* Returns whether the finding has that very fix already. */
static bool add_proposal(const struct hearing *hearing, struct finding *finding,
			 const struct remedy *remedy, const char *subject,
			 struct proposals *proposals)
{
	struct inquiry focused = *hearing->inquiry;

	focused.subject = subject;

	struct fix fix = describe_fix(&focused, remedy, propose(&focused, remedy));

	FOR_EACH(const struct fix, earlier, finding->fixes)
		if (text_equal(earlier->summary, fix.summary))
			return true;
	if (fix.changes.count)
		PUSH(focused.arena, proposals, (struct proposal){ finding, fix });
	FOR_EACH(const struct change, change, fix.changes)
		changes_put(focused.arena, &proposals->all, *change);
	return false;
}

static bool passes_trial(const struct hearing *hearing, const struct proposals *proposals)
{
	struct inquiry brief = *hearing->inquiry;

	brief.arena = arena_new();

	struct inquiry trial = inquiry_with(&brief, proposals->all);
	struct verdict after = verdict_reach_quickly(&trial, hearing->rules, hearing->ignored);
	bool passes = !verdict_added_error(hearing->verdict, &after);

	FOR_EACH(const struct proposal, proposal, *proposals)
		passes &= !verdict_has(&after, proposal->finding);
	arena_free(brief.arena);
	return passes;
}

/* Gives each finding its fix, if they pass their trial. */
static bool grant(const struct hearing *hearing, const struct proposals *proposals)
{
	if (!proposals->count || !passes_trial(hearing, proposals))
		return false;
	FOR_EACH(struct proposal, proposal, *proposals) {
		proposal->fix.tried = proposals->all;
		proposal->fix.clears = proposals->count;
		PUSH(hearing->inquiry->arena, &proposal->finding->fixes, proposal->fix);
	}
	return true;
}

static bool offer(const struct hearing *hearing, struct finding *finding,
		  const struct remedy *remedy, const char *subject)
{
	struct proposals one = { 0 };

	return add_proposal(hearing, finding, remedy, subject, &one) || grant(hearing, &one);
}

static void try_remedy(const struct hearing *hearing, struct finding *finding,
		       const struct remedy *remedy)
{
	if (!remedy->try_each) {
		offer(hearing, finding, remedy, finding->subject);
		return;
	}

	struct strings candidates = remedy->try_each->get(hearing->inquiry).list;

	FOR_EACH_STRING(candidate, candidates)
		if (offer(hearing, finding, remedy, candidate))
			return;
}

void finding_add_fixes(const struct inquiry *inquiry, const struct rules *rules,
		       struct strings ignored, const struct verdict *verdict,
		       struct finding *finding)
{
	const struct hearing hearing = { inquiry, rules, ignored, verdict };

	if (finding->is_tried)
		return;
	finding->is_tried = true;
	FOR_EACH(const struct remedy, remedy, finding->rule->remedies)
		try_remedy(&hearing, finding, remedy);
}

/* Findings of one rule that stand next to each other. */
struct series {
	struct finding *items;
	size_t count;
};

static struct series series_at(const struct verdict *verdict, size_t first)
{
	size_t end = first;

	while (end < verdict->count && verdict->items[end].rule == verdict->items[first].rule)
		end++;
	return (struct series){ &verdict->items[first], end - first };
}

/* What is worked out from facts depends on the fixes before it, and may cost as much as a trial. */
static bool has_only_plain_fixes(const struct rule *rule)
{
	FOR_EACH(const struct remedy, remedy, rule->remedies) {
		if (remedy->try_each)
			return false;
		FOR_EACH(const struct edit, edit, *remedy)
			if (edit->each || edit->value.fact || edit->target.kind == TERM_SETTING)
				return false;
	}
	return true;
}

/* Every remedy passes or none is offered, so that a later one never hides the preferred one. */
static bool share_trials(const struct hearing *hearing, struct series series)
{
	bool passes = true;

	FOR_EACH(const struct remedy, remedy, series.items->rule->remedies) {
		struct proposals proposals = { 0 };

		FOR_EACH(struct finding, finding, series)
			if (passes && !finding->is_tried)
				add_proposal(hearing, finding, remedy, finding->subject,
					     &proposals);
		passes = passes && (!proposals.count || grant(hearing, &proposals));
	}
	FOR_EACH(struct finding, finding, series) {
		if (!passes && !finding->is_tried)
			finding->fixes.count = 0;
		finding->is_tried |= passes;
	}
	return passes;
}

/* Those of a series that have been tried together, or else are to be tried alone. */
static struct series admitted(const struct hearing *hearing, struct series series)
{
	bool is_shared = series.count > SHARED_PAST && has_only_plain_fixes(series.items->rule) &&
			 share_trials(hearing, series);

	if (!is_shared && series.count > MOST_TRIED_ALONE)
		series.count = MOST_TRIED_ALONE;
	return series;
}

void verdict_add_fixes(const struct inquiry *inquiry, const struct rules *rules,
		       struct strings ignored, struct verdict *verdict)
{
	const struct hearing hearing = { inquiry, rules, ignored, verdict };

	for (size_t first = 0; !verdict->is_tried && first < verdict->count;) {
		struct series whole = series_at(verdict, first), tried = admitted(&hearing, whole);

		FOR_EACH(struct finding, finding, tried)
			finding_add_fixes(inquiry, rules, ignored, verdict, finding);
		first += whole.count;
	}
	verdict->is_tried = true;
}

const struct fix *verdict_next_fix(const struct inquiry *inquiry, const struct rules *rules,
				   struct strings ignored, struct verdict *verdict,
				   const struct rule *only)
{
	const struct hearing hearing = { inquiry, rules, ignored, verdict };

	for (size_t first = 0; first < verdict->count;) {
		struct series series = series_at(verdict, first);
		const struct rule *rule = series.items->rule;

		first += series.count;
		if (only ? rule != only : rule->severity == SEVERITY_NOTE)
			continue;
		series = admitted(&hearing, series);
		FOR_EACH(struct finding, finding, series) {
			finding_add_fixes(inquiry, rules, ignored, verdict, finding);
			if (finding->fixes.count && (only || rule->severity == SEVERITY_ERROR ||
						     finding->fixes.items[0].safe))
				return finding->fixes.items;
		}
	}
	return NULL;
}

struct verdict verdict_reach(const struct inquiry *inquiry, const struct rules *rules,
			     struct strings ignored)
{
	struct verdict verdict = verdict_reach_quickly(inquiry, rules, ignored);

	verdict_add_fixes(inquiry, rules, ignored, &verdict);
	return verdict;
}
