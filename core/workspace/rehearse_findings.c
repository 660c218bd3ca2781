/* Turns the faults of a rehearsal into findings: explained by the signatures, with tried fixes. */
#include "core/log/steps.h"
#include "core/workspace/private.h"

#define UNEXPLAINED_RULE "rehearsal-failed"

enum { MOST_COMPILERS = 4, LONGEST_QUOTE = 400 };

struct explainer {
	struct workspace *workspace;
	struct arena *arena;
	struct rehearsal *rehearsal;
	const struct rehearsal_fault *fault;
};

/* An inquiry finds the step's command by its name, which a log has before the output. */
static struct finding explanation(const struct explainer *explainer)
{
	const struct rehearsal_fault *fault = explainer->fault;
	struct diagnosis diagnosis =
		workspace_explain_output(explainer->workspace, explainer->arena, fault->output,
					 fault->step ? step_output(fault->step) : NULL);
	struct error never;

	FOR_EACH(struct cause, cause, diagnosis) {
		/* A rule could only suppose what is now known. */
		if (cause->is_checked && fault->missing)
			cause->finding.message = NULL;
		if (cause->finding.rule->severity != SEVERITY_NOTE)
			return cause->finding;
	}
	return (struct finding){
		rules_find(&explainer->workspace->knowledge->rules, UNEXPLAINED_RULE, &never),
		.otherwise = "The whole output is in " JOURNAL_NAME "/rehearsal.log."
	};
}

static void add_general_fixes(const struct explainer *explainer, struct finding *finding)
{
	struct workspace *workspace = explainer->workspace;
	const struct rules *rules = &workspace->knowledge->rules;
	struct finding general = { fault_general_fixes(explainer->rehearsal, explainer->fault) };
	struct scenario scenario = workspace_written(workspace, explainer->arena);
	struct findings before = rules_check(&scenario, rules, workspace->request.ignored);

	finding_add_fixes(&scenario, rules, workspace->request.ignored, &before, &general);
	FOR_EACH(const struct fix, fix, general.fixes)
		finding_add_fix(explainer->arena, finding, *fix);
}

static void add_other_compilers(const struct explainer *explainer, struct finding *finding)
{
	struct arena *arena = explainer->arena;
	const struct rehearsal_fault *fault = explainer->fault;

	if (fault->kind != FAULT_COMPILE && fault->kind != FAULT_FLAGS)
		return;

	struct candidates candidates = workspace_candidates(explainer->workspace, arena);
	bool is_cuda = text_equal(fault->step->language, "CUDA");
	size_t count = 0;

	FOR_EACH(const struct candidate, candidate, candidates)
		if (candidate->changes.count && (candidate->role != ROLE_COMPILER) == is_cuda &&
		    !(candidate->objection && candidate->severity == SEVERITY_ERROR) &&
		    count++ < MOST_COMPILERS)
			finding_add_fix(arena, finding,
					fix_of_changes(arena, candidate->changes,
						       "Every file is compiled again."));
}

/* A script's error has no known form, but it is usually the last thing that it says. */
static const char *quote_of(const struct explainer *explainer)
{
	const struct log_patterns *patterns =
		knowledge_log_patterns(explainer->workspace->knowledge);
	const struct rehearsal_fault *fault = explainer->fault;
	struct strings lines = text_split(explainer->arena, fault->output, "\n");
	const char *line = error_line(explainer->arena, patterns, fault->output);

	while (!line && lines.count--)
		if (line_kind(patterns, lines.items[lines.count]) != LINE_FAILURE)
			line = lines.items[lines.count];
	return line && !fault->missing ? arena_printf(explainer->arena, "%.*s", LONGEST_QUOTE, line)
				       : NULL;
}

/* Sets the finding's words and options. *own_options gets those that name a file of the fault. */
static void describe(const struct explainer *explainer, struct finding *finding,
		     struct strings *own_options)
{
	struct arena *arena = explainer->arena;
	const char *because, *headline = fault_headline(explainer->rehearsal, explainer->fault);
	struct strings parts = { 0 }, options = { 0 };

	*own_options = fault_options(explainer->rehearsal, explainer->fault, &because);
	finding->logged = quote_of(explainer);
	PUSH(arena, &parts, headline);
	if (finding->message)
		PUSH(arena, &parts, finding->message);
	else if (explainer->fault->missing)
		PUSH(arena, &parts,
		     arena_printf(arena, "There is no %s.", explainer->fault->missing));
	else if (finding->logged)
		PUSH(arena, &parts,
		     arena_printf(arena, "No signature explains its error, '%s'.",
				  error_key(arena,
					    knowledge_log_patterns(explainer->workspace->knowledge),
					    finding->logged)));
	FOR_EACH_STRING(option, finding->options)
		PUSH(arena, &options, option);
	FOR_EACH_STRING(option, *own_options)
		strings_add_once(arena, &options, option);
	if (because && options.count == finding->options.count + own_options->count)
		PUSH(arena, &parts, because);
	finding->options = options;
	finding->brief = text_or(finding->brief, text_or(finding->rule->brief, headline));
	finding->message = strings_join(arena, parts, " ");
	finding->rule = rule_with_severity(arena, finding->rule,
					   explainer->fault->is_certain ? SEVERITY_ERROR
									: SEVERITY_WARNING);
}

static struct rehearsal_finding finish(const struct explainer *explainer, struct finding finding)
{
	const struct rehearsal_fault *fault = explainer->fault;
	struct finding explained = finding;
	struct strings own_options;

	finding.fixes.items = NULL;
	finding.fixes.count = finding.fixes.capacity = 0;
	describe(explainer, &finding, &own_options);
	FOR_EACH(const struct fix, fix, explained.fixes)
		finding_add_fix(explainer->arena, &finding, *fix);
	fault_add_replacements(explainer->rehearsal, own_options, &finding);
	fault_add_switches(explainer->rehearsal, fault, &finding);
	add_general_fixes(explainer, &finding);
	add_other_compilers(explainer, &finding);
	fault_try_fixes(explainer->rehearsal, fault, &finding);
	return (struct rehearsal_finding){ finding, fault->step ? step_output(fault->step) : "",
					   fault->kind == FAULT_COMPILE };
}

/* One library can fail several links, each in other words. */
static bool is_repeated(const struct explainer *explainer, const struct finding *finding,
			const struct rehearsal_result *result)
{
	const char *because;
	struct strings options = fault_options(explainer->rehearsal, explainer->fault, &because);

	FOR_EACH(const struct rehearsal_finding, known, *result)
		if (options.count && text_equal(known->finding.rule->id, finding->rule->id) &&
		    strings_has(known->finding.options, options.items[0]))
			return true;
	return false;
}

struct rehearsal_result workspace_explain_faults(struct workspace *workspace, struct arena *arena,
						 struct rehearsal *rehearsal,
						 struct rehearsal_faults faults)
{
	struct rehearsal_result result = { 0 };
	struct index messages = { 0 };

	FOR_EACH(const struct rehearsal_fault, fault, faults) {
		struct explainer explainer = { workspace, arena, rehearsal, fault };
		struct finding finding = explanation(&explainer);
		bool is_new = finding.message && index_add_once(arena, &messages, finding.message);

		if (!finding.message || fault->missing ||
		    (is_new && !is_repeated(&explainer, &finding, &result)))
			PUSH(arena, &result, finish(&explainer, finding));
	}
	return result;
}
