#include "core/rules/verdict.h"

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
		PUSH(inquiry->arena, &finding.options, own_name(inquiry, option));
	FOR_EACH(const struct remedy, remedy, rule->remedies)
		if (remedy->search && conditions_hold(inquiry, remedy->when) == YES)
			finding.search = remedy->search;
	finding.options = strings_unique(inquiry->arena, finding.options);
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

static const char *key_of(const struct finding *finding)
{
	return text_or(finding->subject, finding->rule->id);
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
	FOR_EACH(const struct finding, finding, verdict)
		index_add(inquiry->arena, &verdict.keys, key_of(finding));
	return verdict;
}

bool verdict_has(const struct verdict *verdict, const struct finding *wanted)
{
	FOR_EACH_POSITION(at, &verdict->keys, key_of(wanted))
		if (verdict->items[at].rule == wanted->rule &&
		    text_equal(verdict->items[at].subject, wanted->subject))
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

const struct finding *verdict_build_error(const struct verdict *verdict)
{
	FOR_EACH(const struct finding, finding, *verdict)
		if (finding->rule->severity == SEVERITY_ERROR && !finding->rule->is_retried)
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
