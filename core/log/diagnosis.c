#include "core/log/diagnosis.h"

#include <string.h>

#include "core/base/path.h"
#include "core/data/files.h"

struct diagnoser {
	const struct diagnosis_request *request;
	struct arena *arena;
	const char *system;
	struct findings findings; /* empty without a folder */
	struct diagnosis diagnosis;
	struct {
		ARRAY_OF(const struct signature_hit *);
	} explained; /* also those whose findings are ignored */
};

static bool comes_after(const struct cause *a, const struct cause *b)
{
	enum severity first = a->finding.rule->severity, second = b->finding.rule->severity;

	return first != second ? first > second : a->quote.offset > b->quote.offset;
}

/* One mistake often gives several messages, so a built-in signature adds nothing to its rule's. */
static bool is_unwanted(const struct diagnoser *diagnoser, const struct cause *cause)
{
	const struct rule *rule = cause->finding.rule;

	FOR_EACH(const struct cause, earlier, diagnoser->diagnosis)
		if (text_equal(earlier->finding.message, cause->finding.message) ||
		    (!cause->is_checked && data_is_builtin(rule->file) &&
		     text_equal(earlier->finding.rule->id, rule->id)))
			return true;
	return strings_has(diagnoser->request->ignored, rule->id) ||
	       config_get(&diagnoser->request->scenario->config, SCOPE_IGNORE, rule->id);
}

static void add_cause(struct diagnoser *diagnoser, struct cause cause)
{
	struct diagnosis *diagnosis = &diagnoser->diagnosis;

	if (is_unwanted(diagnoser, &cause))
		return;
	PUSH(diagnoser->arena, diagnosis, cause);
	for (struct cause *at = LAST(*diagnosis); at > diagnosis->items && comes_after(at - 1, at);
	     at--) {
		*at = at[-1];
		at[-1] = cause;
	}
}

/*
 * The signature's rule, followed by what the inquiry into its subject adds. The inquiry's options,
 * which are more exact, come first.
 */
static const struct rule *rule_with_inquiry(struct arena *arena, const struct rule *own,
					    const struct inquiry *inquiry)
{
	if (!inquiry)
		return own;

	const struct rule *parts[] = { own, &inquiry->rule };
	struct rule *rule = ARENA_NEW(arena, struct rule);

	*rule = *own;
	rule->options = (struct strings){ 0 };
	rule->additions = (struct message_additions){ 0 };
	rule->fix_templates = (struct fix_templates){ 0 };
	for (size_t i = 0; i < COUNT_OF(parts); i++) {
		FOR_EACH_STRING(option, parts[1 - i]->options)
			PUSH(arena, &rule->options, option);
		FOR_EACH(const struct message_addition, addition, parts[i]->additions)
			PUSH(arena, &rule->additions, *addition);
		FOR_EACH(const struct fix_template, fix_template, parts[i]->fix_templates)
			PUSH(arena, &rule->fix_templates, *fix_template);
	}
	return rule;
}

static struct scenario focused_on(const struct diagnoser *diagnoser,
				  const struct signature_hit *hit)
{
	struct scenario focused = *diagnoser->request->scenario;
	struct clue *clue = ARENA_NEW(diagnoser->arena, struct clue);

	*clue = hit->clue;
	clue->system = diagnoser->system;
	clue->is_local = diagnoser->request->is_local && focused.world->detection;
	clue->memos = memos_new(diagnoser->arena);
	focused.clue = clue;
	focused.subject = hit->clue.subject;
	FOR_EACH(const struct inquiry, inquiry, diagnoser->request->signatures->inquiries) {
		if (clue->inquiry || !strings_has(inquiry->rules, hit->signature->rule.id))
			continue;
		clue->subject = regex_capture(diagnoser->arena, inquiry->subject, hit->quote.text);
		clue->inquiry = clue->subject ? inquiry->name : NULL;
	}
	return focused;
}

/* The signature's own finding. Its rule is NULL if the signature's conditions do not hold. */
static struct finding own_finding(const struct diagnoser *diagnoser,
				  const struct signature_hit *hit)
{
	const struct diagnosis_request *request = diagnoser->request;
	const struct rule *rule = &hit->signature->rule;
	struct scenario focused = focused_on(diagnoser, hit);

	if (conditions_hold(&focused, rule->when) != YES)
		return (struct finding){ 0 };

	const struct inquiry *inquiry = inquiry_find(request->signatures, focused.clue->inquiry);
	struct finding finding =
		finding_of(&focused, rule_with_inquiry(diagnoser->arena, rule, inquiry));

	if (request->in_folder)
		finding_add_fixes(&focused, request->rules, request->ignored, &diagnoser->findings,
				  &finding);
	finding.is_tried = true;
	if (finding.has_fix_in_effect && !finding.fixes.count)
		finding.message = arena_printf(diagnoser->arena,
					       "%s The options already have the usual fix, so the "
					       "project may override it.",
					       finding.message);
	return finding;
}

/* A related rule that fires knows more than the signature, unless an inquiry has found the cure. */
static void explain_hit(struct diagnoser *diagnoser, const struct signature_hit *hit)
{
	const struct signature *signature = hit->signature;
	struct finding own = own_finding(diagnoser, hit);
	struct cause cause = { own, hit->quote, hit->clue.step, signature, CERTAIN };

	FOR_EACH(const struct finding, finding, diagnoser->findings) {
		if (own.is_decided || !strings_has(signature->related_rules, finding->rule->id))
			continue;
		cause.finding = *finding;
		cause.is_checked = true;
		add_cause(diagnoser, cause);
	}
	if (own.rule && !cause.is_checked) {
		cause.certainty = own.is_decided ? CERTAIN : signature->certainty;
		if (cause.certainty == POSSIBLE && own.brief != own.message)
			cause.finding.brief =
				arena_printf(diagnoser->arena, "perhaps %s", own.brief);
		add_cause(diagnoser, cause);
	}
	if (cause.finding.rule)
		PUSH(diagnoser->arena, &diagnoser->explained, hit);
}

/*
 * A line belongs to the first signature that explains it. A general signature also yields to any
 * error that is explained before it or close after it, since it most likely follows from that one.
 */
static bool is_claimed(const struct diagnoser *diagnoser, const struct signature_hit *hit)
{
	long long near_end = hit->quote.offset + (long long)strlen(hit->clue.after);

	for (size_t i = 0; i < diagnoser->explained.count; i++) {
		const struct signature_hit *other = diagnoser->explained.items[i];

		if ((other->quote.offset <= hit->last_offset &&
		     hit->quote.offset <= other->last_offset) ||
		    (hit->signature->is_general && other->quote.offset < near_end &&
		     other->signature->rule.severity == SEVERITY_ERROR))
			return true;
	}
	return false;
}

/* A list of possible causes adds nothing where the cause of an error is certain. */
static void drop_guesses(struct diagnosis *diagnosis)
{
	bool has_certain = false;
	size_t kept = 0;

	FOR_EACH(const struct cause, cause, *diagnosis)
		has_certain |= cause->certainty == CERTAIN &&
			       cause->finding.rule->severity == SEVERITY_ERROR &&
			       !cause->signature->is_general;
	FOR_EACH(const struct cause, cause, *diagnosis)
		if (cause->certainty != POSSIBLE || !has_certain)
			diagnosis->items[kept++] = *cause;
	diagnosis->count = kept;
}

static int rank_of(const struct signature *signature)
{
	return signature->is_general ? 1 + (signature->certainty == POSSIBLE) : 0;
}

static int compare_claims(const void *first, const void *second)
{
	const struct signature_hit *a = first, *b = second;

	if (rank_of(a->signature) != rank_of(b->signature))
		return rank_of(a->signature) - rank_of(b->signature);
	if (a->signature->is_general && a->quote.offset != b->quote.offset)
		return a->quote.offset < b->quote.offset ? -1 : 1;
	return (a->signature->position > b->signature->position) -
	       (a->signature->position < b->signature->position);
}

struct diagnosis diagnose(const struct diagnosis_request *request,
			  const struct signature_hits *hits)
{
	const struct scenario *scenario = request->scenario;
	struct diagnoser diagnoser = {
		request, scenario->arena,
		request->in_folder && request->is_local ? scenario->config.store->system->name
							: hits->system,
		.diagnosis = { .first_error = hits->first_error, .is_local = request->is_local }
	};
	struct signature_hits ranked = { 0 };

	if (request->in_folder && hits->count)
		diagnoser.findings =
			rules_check_with_fixes(scenario, request->rules, request->ignored);
	FOR_EACH(const struct signature_hit, hit, *hits)
		PUSH(scenario->arena, &ranked, *hit);
	SORT(&ranked, compare_claims);
	FOR_EACH(const struct signature_hit, hit, ranked)
		if (!is_claimed(&diagnoser, hit))
			explain_hit(&diagnoser, hit);
	drop_guesses(&diagnoser.diagnosis);
	return diagnoser.diagnosis;
}

/* A tie counts against this machine. */
enum truth hits_are_local(struct arena *arena, const struct signatures *signatures,
			  const struct signature_hits *hits)
{
	struct index seen = { 0 };
	size_t present = 0;

	FOR_EACH(const struct signature_hit, hit, *hits) {
		struct strings paths = regex_capture_all(
			arena, signatures->patterns.location,
			arena_printf(arena, "%s%s", hit->clue.before, hit->clue.after));

		FOR_EACH_STRING(path, paths)
			present += index_add_once(arena, &seen, path) && path_exists(path);
	}
	return seen.count ? truth_of(2 * present > seen.count) : UNKNOWN;
}

bool hits_show_no_memory(const struct signature_hits *hits)
{
	FOR_EACH(const struct signature_hit, hit, *hits)
		if (text_equal(hit->signature->rule.id, MEMORY_RULE))
			return true;
	return false;
}
