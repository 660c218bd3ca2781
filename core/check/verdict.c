#include "core/check/verdict.h"

#include "core/check/setting.h"
#include "core/model/flag.h"

struct evidence_list rule_evidence(const struct inquiry *inquiry, const struct rule *rule,
				   const char *subject)
{
	struct inquiry focused = *inquiry;
	struct evidence_list list = { 0 };

	focused.subject = subject;
	FOR_EACH(const struct condition, condition, rule->when)
		PUSH(inquiry->arena, &list, condition_explain(&focused, condition));
	if (!rule->only_in_logs)
		PUSH(inquiry->arena, &list, condition_explain(&focused, &rule->require));
	return list;
}

static const char *compose_message(const struct inquiry *inquiry, const struct rule *rule)
{
	const char *message = template_fill(inquiry, rule->message, "?");

	FOR_EACH(const struct aside, aside, rule->asides)
		if (conditions_hold(inquiry, aside->when) == YES)
			message = arena_printf(inquiry->arena, "%s %s", message,
					       template_fill(inquiry, aside->text, "?"));
	return message;
}

/* To Bazel, a variable is the flag that sets it. */
static const char *own_name(const struct inquiry *inquiry, const char *name)
{
	struct change change = { .name = name, .value = "", .implied = true };

	if (is_flag(name) || config_scope_of(&inquiry->config, name) != SCOPE_OPTION)
		return name;
	return config_spell(inquiry->arena, &inquiry->config, change).name;
}

struct finding finding_of(const struct inquiry *inquiry, const struct rule *rule)
{
	struct strings options = templates_fill(inquiry, rule->options);
	struct finding finding = {
		.rule = rule,
		.subject = inquiry->subject,
		.message = compose_message(inquiry, rule),
		.otherwise = template_fill(inquiry, rule->otherwise, "?"),
	};

	finding.brief = text_or(template_fill(inquiry, rule->brief, "?"), finding.message);
	FOR_EACH_STRING(option, options)
		strings_add_once(inquiry->arena, &finding.options, own_name(inquiry, option));
	return finding;
}

static void add_finding(const struct inquiry *inquiry, const struct rule *rule,
			struct verdict *verdict)
{
	struct finding finding = finding_of(inquiry, rule);

	PUSH(inquiry->arena, verdict, finding);

	/* One that names an option says more than one that does not, and goes before it. */
	for (struct finding *at = LAST(*verdict);
	     finding.options.count && at > verdict->items &&
	     at[-1].rule->severity == rule->severity && !at[-1].options.count;
	     at--) {
		*at = at[-1];
		at[-1] = finding;
	}
	verdict->counts[rule->severity]++;
}

static void add_omission(const struct inquiry *inquiry, const struct rule *rule,
			 struct verdict *verdict)
{
	if (verdict->omissions.count && LAST(verdict->omissions)->rule == rule)
		return;

	struct evidence_list evidence = rule_evidence(inquiry, rule, inquiry->subject);
	const char *missing = NULL;
	FOR_EACH(const struct evidence, one, evidence)
		missing = text_or(missing, one->missing);
	PUSH(inquiry->arena, &verdict->omissions,
	     (struct omission){ rule, text_or(missing, rule->each ? rule->each->name : "") });
}

static void judge_subject(const struct inquiry *inquiry, const struct rule *rule,
			  struct verdict *verdict)
{
	enum truth applies = conditions_hold(inquiry, rule->when);
	enum truth met = applies == NO ? YES : condition_holds(inquiry, &rule->require);

	if (applies == YES && met == NO)
		add_finding(inquiry, rule, verdict);
	else if (met != YES)
		add_omission(inquiry, rule, verdict);
}

static void judge_rule(const struct inquiry *inquiry, const struct rule *rule,
		       struct verdict *verdict)
{
	struct inquiry focused = *inquiry;
	struct value subjects = rule_subjects(inquiry, rule);

	focused.subject = NULL;
	if (!rule->each && !rule->each_of.count)
		judge_subject(&focused, rule, verdict);
	else if (rule->each && !subjects.text && conditions_hold(&focused, rule->when) != NO)
		PUSH(inquiry->arena, &verdict->omissions,
		     (struct omission){ rule, rule->each->name });
	focused.listed_fact = rule->each;
	focused.listed = &subjects;
	FOR_EACH_STRING(subject, subjects.list) {
		focused.subject = subject;
		judge_subject(&focused, rule, verdict);
	}
}

struct verdict verdict_reach_quickly(const struct inquiry *inquiry, const struct rules *rules,
				     struct strings ignored)
{
	struct verdict verdict = { 0 };

	for (enum severity severity = SEVERITY_ERROR; severity < SEVERITY_COUNT; severity++)
		FOR_EACH(const struct rule, rule, *rules)
			if (rule->severity == severity && !rule->only_in_logs &&
			    !strings_has(ignored, rule->id) &&
			    !config_get(&inquiry->config, SCOPE_IGNORE, rule->id))
				judge_rule(inquiry, rule, &verdict);
	return verdict;
}

bool verdict_has(const struct verdict *verdict, const struct finding *wanted)
{
	FOR_EACH(const struct finding, finding, *verdict)
		if (finding->rule == wanted->rule && text_equal(finding->subject, wanted->subject))
			return true;
	return false;
}

const struct finding *verdict_added_error(const struct verdict *before, const struct verdict *after)
{
	FOR_EACH(const struct finding, finding, *after)
		if (finding->rule->severity == SEVERITY_ERROR && !verdict_has(before, finding))
			return finding;
	return NULL;
}

const struct finding *verdict_blocker(const struct verdict *verdict)
{
	FOR_EACH(const struct finding, finding, *verdict)
		if (finding->rule->blocks_configure)
			return finding;
	return NULL;
}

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

static bool passes_trial(const struct hearing *hearing, const struct finding *finding,
			 struct changes changes)
{
	struct inquiry brief = *hearing->inquiry;

	brief.arena = arena_new();

	struct inquiry trial = inquiry_with(&brief, changes);
	struct verdict after = verdict_reach_quickly(&trial, hearing->rules, hearing->ignored);
	bool passes =
		!verdict_has(&after, finding) && !verdict_added_error(hearing->verdict, &after);

	arena_free(brief.arena);
	return passes;
}

static bool offer(const struct hearing *hearing, struct finding *finding,
		  const struct remedy *remedy, const char *subject)
{
	struct inquiry focused = *hearing->inquiry;

	focused.subject = subject;

	struct changes changes = propose(&focused, remedy);

	struct fix fix = describe_fix(&focused, remedy, changes);

	FOR_EACH(const struct fix, earlier, finding->fixes)
		if (text_equal(earlier->summary, fix.summary))
			return true;
	if (!changes.count || !passes_trial(hearing, finding, changes))
		return false;
	PUSH(focused.arena, &finding->fixes, fix);
	return true;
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

struct verdict verdict_reach(const struct inquiry *inquiry, const struct rules *rules,
			     struct strings ignored)
{
	struct verdict verdict = verdict_reach_quickly(inquiry, rules, ignored);

	FOR_EACH(struct finding, finding, verdict)
		finding_add_fixes(inquiry, rules, ignored, &verdict, finding);
	return verdict;
}
