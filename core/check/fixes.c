/* From a rule's remedies to the fixes of a finding, by trial. */
#include "core/check/setting.h"
#include "core/check/verdict.h"
#include "core/model/flag.h"

/* A trial costs a whole verdict, so more findings of one rule than this share theirs. */
enum { MOST_TRIED_ALONE = 20 };

/* Working out a fix from facts may cost as much as a trial, so only so many get such a one. */
enum { MOST_WORKED_OUT = 200 };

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

/* Findings of one rule, next to each other in their verdict, that are given fixes together. */
struct hearing {
	const struct inquiry *inquiry;
	const struct rules *rules;
	struct strings ignored;
	const struct verdict *verdict;
	struct finding *items;
	size_t count;
};

static bool passes_trial(const struct hearing *hearing, struct changes changes)
{
	struct inquiry brief = *hearing->inquiry;

	brief.arena = arena_new();

	struct inquiry trial = inquiry_with(&brief, changes);
	struct verdict after = verdict_reach_quickly(&trial, hearing->rules, hearing->ignored);
	bool passes = !verdict_added_error(hearing->verdict, &after);

	FOR_EACH(const struct finding, finding, *hearing)
		passes &= !verdict_has(&after, finding);
	arena_free(brief.arena);
	return passes;
}

static bool has_fix(const struct finding *finding, const struct fix *fix)
{
	FOR_EACH(const struct fix, earlier, finding->fixes)
		if (text_equal(earlier->summary, fix->summary))
			return true;
	return false;
}

/* Without a candidate, the remedy is for each finding's own subject. */
static bool offer(const struct hearing *hearing, const struct remedy *remedy, const char *candidate)
{
	struct inquiry focused = *hearing->inquiry;
	struct fix *fixes = arena_alloc(focused.arena, hearing->count * sizeof(*fixes));
	struct changes all = { 0 };
	bool is_new = false;

	for (size_t i = 0; i < hearing->count; i++) {
		focused.subject = text_or(candidate, hearing->items[i].subject);
		fixes[i] = describe_fix(&focused, remedy, propose(&focused, remedy));
		is_new |= !has_fix(&hearing->items[i], &fixes[i]);
		FOR_EACH(const struct change, change, fixes[i].changes)
			changes_put(focused.arena, &all, *change);
	}
	if (!is_new)
		return true;
	if (!all.count || !passes_trial(hearing, all))
		return false;
	for (size_t i = 0; i < hearing->count; i++) {
		fixes[i].tried = all;
		fixes[i].clears = hearing->count;
		if (fixes[i].changes.count && !has_fix(&hearing->items[i], &fixes[i]))
			PUSH(focused.arena, &hearing->items[i].fixes, fixes[i]);
	}
	return true;
}

static void try_remedy(const struct hearing *hearing, const struct remedy *remedy)
{
	if (!remedy->try_each) {
		offer(hearing, remedy, NULL);
		return;
	}

	struct strings candidates = remedy->try_each->get(hearing->inquiry).list;

	FOR_EACH_STRING(candidate, candidates)
		if (offer(hearing, remedy, candidate))
			return;
}

static void hear(const struct hearing *hearing)
{
	FOR_EACH(const struct remedy, remedy, hearing->items->rule->remedies)
		try_remedy(hearing, remedy);
	FOR_EACH(struct finding, finding, *hearing)
		finding->is_tried = hearing->count == 1 || finding->fixes.count;
}

void finding_add_fixes(const struct inquiry *inquiry, const struct rules *rules,
		       struct strings ignored, const struct verdict *verdict,
		       struct finding *finding)
{
	if (!finding->is_tried)
		hear(&(struct hearing){ inquiry, rules, ignored, verdict, finding, 1 });
}

static size_t run_length(const struct verdict *verdict, size_t first)
{
	size_t end = first;

	while (end < verdict->count && verdict->items[end].rule == verdict->items[first].rule)
		end++;
	return end - first;
}

static bool needs_facts(const struct rule *rule)
{
	FOR_EACH(const struct remedy, remedy, rule->remedies)
		FOR_EACH(const struct edit, edit, *remedy)
			if (edit->each || edit->value.fact || edit->target.kind == TERM_SETTING)
				return true;
	return false;
}

void verdict_add_fixes(const struct inquiry *inquiry, const struct rules *rules,
		       struct strings ignored, struct verdict *verdict)
{
	for (size_t first = 0, count; !verdict->is_tried && first < verdict->count;
	     first += count) {
		struct finding *run = &verdict->items[first];

		count = run_length(verdict, first);
		if (count > MOST_TRIED_ALONE)
			hear(&(struct hearing){ inquiry, rules, ignored, verdict, run,
						count > MOST_WORKED_OUT && needs_facts(run->rule)
							? MOST_WORKED_OUT
							: count });
		for (size_t i = 0; i < count && i < MOST_TRIED_ALONE; i++)
			finding_add_fixes(inquiry, rules, ignored, verdict, &run[i]);
	}
	verdict->is_tried = true;
}

struct verdict verdict_reach(const struct inquiry *inquiry, const struct rules *rules,
			     struct strings ignored)
{
	struct verdict verdict = verdict_reach_quickly(inquiry, rules, ignored);

	verdict_add_fixes(inquiry, rules, ignored, &verdict);
	return verdict;
}
