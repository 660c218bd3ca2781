/* From a rule's remedies to the fixes of a finding, by trial. */
#include "core/model/flag.h"
#include "core/rules/findings.h"

/* A trial costs a whole verdict, so the findings of one rule get only so many. */
enum { SHARED_PAST = 100, MOST_TRIED_ALONE = 200 };

/* False if the edit needs a fact that is unknown. */
static bool wish_for(const struct scenario *scenario, const struct edit *edit,
		     struct changes *wishes)
{
	const char *name = template_fill(scenario, edit->target.name, NULL);
	struct value value = term_value(scenario, &edit->value);
	bool is_list = edit->value.kind == TERM_LITERAL ||
		       (edit->value.fact && edit->value.fact->type == FACT_LIST);

	if (!name || !value.text)
		return false;

	struct change change = { .scope = edit->target.kind == TERM_ENV ? SCOPE_ENV : SCOPE_SETTING,
				 .name = name };

	if (edit->target.kind == TERM_OPTION)
		change = change_of_option(scenario->arena, name, NULL);
	if (change.scope == SCOPE_OPTION && config_option(&scenario->config, change.name))
		change.type = TYPE_NONE;
	if (!edit->unsets)
		change.value =
			is_list ? strings_join(scenario->arena, value.list, ";") : value.text;
	if (is_flag(change.name) && text_equal(change.value, "ON") && !edit->if_present)
		change = flag_parse(scenario->arena, change.name);
	change.if_present = edit->if_present;
	change.implied = true;
	PUSH(scenario->arena, wishes, change);
	return true;
}

static bool wish_for_each(const struct scenario *scenario, const struct edit *edit,
			  struct changes *wishes)
{
	if (!edit->each)
		return wish_for(scenario, edit, wishes);

	struct strings subjects = edit->each->get(scenario).list;
	struct scenario focused = *scenario;

	FOR_EACH_STRING(subject, subjects) {
		focused.subject = subject;
		if (!wish_for(&focused, edit, wishes))
			return false;
	}
	return true;
}

/* The changes of a remedy that alter something; none if it cannot be worked out. */
static struct changes propose(const struct scenario *scenario, const struct fix_template *template)
{
	struct changes wishes = { 0 }, effective = { 0 };
	struct resolution resolution = { 0 };
	struct error ignored;

	if (conditions_hold(scenario, template->when) != YES)
		return effective;
	FOR_EACH(const struct edit, edit, *template)
		if (!wish_for_each(scenario, edit, &wishes))
			return effective;
	if (!changes_resolve(scenario, wishes, &resolution, &ignored))
		return effective;
	FOR_EACH(const struct change, change, resolution.changes)
		if (!text_equal(config_get(&scenario->config, change->scope, change->name),
				change->value))
			PUSH(scenario->arena, &effective, *change);
	return effective;
}

static struct fix describe_fix(const struct scenario *scenario, const struct fix_template *template,
			       struct changes changes)
{
	struct strings parts = { 0 };

	FOR_EACH(const struct change, change, changes)
		PUSH(scenario->arena, &parts, change_text(scenario->arena, change));
	return (struct fix){ strings_join(scenario->arena, parts, ", "),
			     template_fill(scenario, template->cost, "?"), template->safe,
			     changes };
}

/* A verdict whose findings are being given fixes. */
struct trials {
	const struct scenario *scenario;
	const struct rules *rules;
	struct strings ignored;
	const struct findings *findings;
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
static bool add_proposal(const struct trials *trials, struct finding *finding,
			 const struct fix_template *template, const char *subject,
			 struct proposals *proposals)
{
	struct scenario focused = *trials->scenario;

	focused.subject = subject;

	struct fix fix = describe_fix(&focused, template, propose(&focused, template));

	FOR_EACH(const struct fix, earlier, finding->fixes)
		if (text_equal(earlier->summary, fix.summary))
			return true;
	if (fix.changes.count)
		PUSH(focused.arena, proposals, (struct proposal){ finding, fix });
	FOR_EACH(const struct change, change, fix.changes)
		changes_put(focused.arena, &proposals->all, *change);
	return false;
}

static bool passes_trial(const struct trials *trials, const struct proposals *proposals)
{
	struct scenario brief = *trials->scenario;

	brief.arena = arena_new();

	struct scenario trial = scenario_with(&brief, proposals->all);
	struct findings after = rules_check(&trial, trials->rules, trials->ignored);
	bool passes = !findings_added_error(trials->findings, &after);

	FOR_EACH(const struct proposal, proposal, *proposals)
		passes &= !findings_has(&after, proposal->finding);
	arena_free(brief.arena);
	return passes;
}

/* Gives each finding its fix, if they pass their trial. */
static bool grant(const struct trials *trials, const struct proposals *proposals)
{
	if (!proposals->count || !passes_trial(trials, proposals))
		return false;
	FOR_EACH(struct proposal, proposal, *proposals) {
		proposal->fix.tried = proposals->all;
		proposal->fix.clears = proposals->count;
		PUSH(trials->scenario->arena, &proposal->finding->fixes, proposal->fix);
	}
	return true;
}

static bool offer(const struct trials *trials, struct finding *finding,
		  const struct fix_template *template, const char *subject)
{
	struct proposals one = { 0 };

	return add_proposal(trials, finding, template, subject, &one) || grant(trials, &one);
}

static void try_template(const struct trials *trials, struct finding *finding,
			 const struct fix_template *template)
{
	if (!template->try_each) {
		offer(trials, finding, template, finding->subject);
		return;
	}

	struct strings candidates = template->try_each->get(trials->scenario).list;

	FOR_EACH_STRING(candidate, candidates)
		if (offer(trials, finding, template, candidate))
			return;
}

void finding_add_fixes(const struct scenario *scenario, const struct rules *rules,
		       struct strings ignored, const struct findings *findings,
		       struct finding *finding)
{
	const struct trials trials = { scenario, rules, ignored, findings };

	if (finding->is_tried)
		return;
	finding->is_tried = true;
	FOR_EACH(const struct fix_template, template, finding->rule->fix_templates)
		try_template(&trials, finding, template);
}

/* Findings of one rule that stand next to each other. */
struct series {
	struct finding *items;
	size_t count;
};

static struct series series_at(const struct findings *findings, size_t first)
{
	size_t end = first;

	while (end < findings->count && findings->items[end].rule == findings->items[first].rule)
		end++;
	return (struct series){ &findings->items[first], end - first };
}

/* What is worked out from facts depends on the fixes before it, and may cost as much as a trial. */
static bool has_only_plain_fixes(const struct rule *rule)
{
	FOR_EACH(const struct fix_template, template, rule->fix_templates) {
		if (template->try_each)
			return false;
		FOR_EACH(const struct edit, edit, *template)
			if (edit->each || edit->value.fact || edit->target.kind == TERM_SETTING)
				return false;
	}
	return true;
}

/* Every remedy passes or none is offered, so that a later one never hides the preferred one. */
static bool share_trials(const struct trials *trials, struct series series)
{
	bool passes = true;

	FOR_EACH(const struct fix_template, template, series.items->rule->fix_templates) {
		struct proposals proposals = { 0 };

		FOR_EACH(struct finding, finding, series)
			if (passes && !finding->is_tried)
				add_proposal(trials, finding, template, finding->subject,
					     &proposals);
		passes = passes && (!proposals.count || grant(trials, &proposals));
	}
	FOR_EACH(struct finding, finding, series) {
		if (!passes && !finding->is_tried)
			finding->fixes.count = 0;
		finding->is_tried |= passes;
	}
	return passes;
}

/* Those of a series that have been tried together, or else are to be tried alone. */
static struct series admitted(const struct trials *trials, struct series series)
{
	bool is_shared = series.count > SHARED_PAST && has_only_plain_fixes(series.items->rule) &&
			 share_trials(trials, series);

	if (!is_shared && series.count > MOST_TRIED_ALONE)
		series.count = MOST_TRIED_ALONE;
	return series;
}

void findings_add_fixes(const struct scenario *scenario, const struct rules *rules,
			struct strings ignored, struct findings *findings)
{
	const struct trials trials = { scenario, rules, ignored, findings };

	for (size_t first = 0; !findings->is_tried && first < findings->count;) {
		struct series whole = series_at(findings, first), tried = admitted(&trials, whole);

		FOR_EACH(struct finding, finding, tried)
			finding_add_fixes(scenario, rules, ignored, findings, finding);
		first += whole.count;
	}
	findings->is_tried = true;
}

const struct fix *findings_next_fix(const struct scenario *scenario, const struct rules *rules,
				    struct strings ignored, struct findings *findings,
				    const struct rule *only)
{
	const struct trials trials = { scenario, rules, ignored, findings };

	for (size_t first = 0; first < findings->count;) {
		struct series series = series_at(findings, first);
		const struct rule *rule = series.items->rule;

		first += series.count;
		if (only ? rule != only : rule->severity == SEVERITY_NOTE)
			continue;
		series = admitted(&trials, series);
		FOR_EACH(struct finding, finding, series) {
			finding_add_fixes(scenario, rules, ignored, findings, finding);
			if (finding->fixes.count && (only || rule->severity == SEVERITY_ERROR ||
						     finding->fixes.items[0].safe))
				return finding->fixes.items;
		}
	}
	return NULL;
}

struct findings rules_check_with_fixes(const struct scenario *scenario, const struct rules *rules,
				       struct strings ignored)
{
	struct findings findings = rules_check(scenario, rules, ignored);

	findings_add_fixes(scenario, rules, ignored, &findings);
	return findings;
}
