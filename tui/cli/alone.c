/* The actions that need no build folder. */
#include "core/change/library.h"
#include "core/machine/profile.h"
#include "tui/cli/cli.h"
#include "tui/cli/output.h"
#include "tui/cli/report.h"
#include "tui/text/describe.h"

/* What an action has to say: as JSON with --json, else as a page. */
struct answer_sheet {
	struct session *session;
	struct page page;
	json_t *json; /* NULL without --json */
};

static bool detect(struct answer_sheet *sheet)
{
	struct knowledge *knowledge = sheet->session->knowledge;

	knowledge_want_bazel(knowledge);
	knowledge_wait(knowledge);
	if (sheet->json)
		json_put(sheet->json, "machine", machine_json(&knowledge->host));
	else
		fputs(profile_text(sheet->page.arena, &knowledge->host), stdout);
	return true;
}

/* A folder that was not asked for need not be one that ptconf can open. */
static bool open_folder_if_any(struct session *session, struct error *error)
{
	return session_open_folder(session, error) ||
	       (!args_name_a_folder(session->args) && !session->args->target);
}

static struct project_presets presets_of_project(const struct session *session)
{
	const struct store *store =
		session->workspace ? workspace_inquiry(session->workspace)->config.store : NULL;
	struct project_presets presets = { 0 };
	struct error error;

	if (store && store->source &&
	    !project_presets_read(session->arena, store->source, session->knowledge->context->env,
				  &presets, &error))
		output_error(session->arena, &error);
	return presets;
}

static void list_name(struct page *page, const char *name, const char *title)
{
	page_item(page, STYLE_PLAIN, arena_printf(page->arena, *title ? "%-22s  " : "%s", name),
		  title);
}

static bool list_presets(struct answer_sheet *sheet, struct error *error)
{
	const struct knowledge *knowledge = sheet->session->knowledge;

	if (!open_folder_if_any(sheet->session, error))
		return false;

	struct presets presets = library_list(knowledge->context, &knowledge->tables.isas);
	struct project_presets own = presets_of_project(sheet->session);

	if (sheet->json)
		report_presets(sheet->json, &presets, &own);
	FOR_EACH(const struct preset, preset, presets) {
		if (preset->fault)
			output_error(sheet->page.arena, preset->fault);
		list_name(&sheet->page, preset->name,
			  preset->fault ? "(cannot be read)" : preset->title);
	}
	if (own.count)
		page_heading(&sheet->page, "The project's own, for --preset:");
	FOR_EACH(const struct project_preset, preset, own)
		list_name(&sheet->page, preset->name, preset->title);
	return true;
}

static bool list_rules(struct answer_sheet *sheet)
{
	const struct inquiry nowhere = { .arena = sheet->page.arena };
	json_t *rules = sheet->json ? json_array() : NULL;

	FOR_EACH(const struct rule, rule, sheet->session->knowledge->rules) {
		page_item(&sheet->page, STYLE_PLAIN,
			  arena_printf(nowhere.arena, "%-8s", severity_name(rule->severity)),
			  rule->id);
		if (rules)
			json_push(rules, rule_json(rule, rule_evidence(&nowhere, rule, NULL)));
	}
	if (rules) {
		json_put(sheet->json, "rules", rules);
		report_facts(sheet->json, fact_names(nowhere.arena));
	}
	return true;
}

/* The subject that the rule fires on, else the first that it looks at. */
static const char *telling_subject(struct workspace *workspace, const struct rule *rule)
{
	FOR_EACH(const struct finding, finding, *workspace_verdict(workspace))
		if (finding->rule == rule)
			return finding->subject;

	struct strings subjects = rule_subjects(workspace_inquiry(workspace), rule).list;

	return subjects.count ? subjects.items[0] : NULL;
}

/* In a build folder the conditions come with their values; outside one, without. */
static bool explain(struct answer_sheet *sheet, struct error *error)
{
	struct session *session = sheet->session;
	const struct rule *rule =
		rules_find(&session->knowledge->rules, session->args->explain, error);
	const struct inquiry nowhere = { .arena = session->arena }, *here = NULL;
	const char *subject = NULL;

	if (!rule || !open_folder_if_any(session, error))
		return false;
	if (session->workspace) {
		workspace_settle(session->workspace);
		here = workspace_inquiry(session->workspace);
		subject = telling_subject(session->workspace, rule);
	}
	if (sheet->json)
		json_put(sheet->json, "rule",
			 rule_json(rule, rule_evidence(here ? here : &nowhere, rule, subject)));
	describe_rule(&sheet->page, rule, here, subject);
	return true;
}

static bool diagnose_text(struct answer_sheet *sheet, struct error *error)
{
	struct session *session = sheet->session;
	struct diagnosis diagnosis;

	if (!session_open_anything(session, error) ||
	    !workspace_diagnose(session->workspace, session->arena, session->args->diagnose,
				&diagnosis, error))
		return false;

	const struct inquiry *inquiry = workspace_inquiry(session->workspace);

	if (sheet->json)
		report_diagnosis(sheet->json, &inquiry->config, &diagnosis);
	describe_diagnosis(&sheet->page, inquiry, &diagnosis);
	if (!diagnosis.count)
		page_text(&sheet->page, STYLE_PLAIN,
			  diagnosis.first_error.text ? "No known cause matches."
						     : "No error and no known message is in it.");
	return true;
}

bool cli_needs_folder(const struct args *args)
{
	return !args->detect && !args->list_presets && !args->list_rules && !args->explain &&
	       !args->diagnose;
}

static bool act(struct answer_sheet *sheet, struct error *error)
{
	const struct args *args = sheet->session->args;

	if (args->detect)
		return detect(sheet);
	if (args->diagnose)
		return diagnose_text(sheet, error);
	if (args->list_presets)
		return list_presets(sheet, error);
	return args->list_rules ? list_rules(sheet) : explain(sheet, error);
}

enum status cli_run_alone(struct session *session, struct error *error)
{
	struct answer_sheet sheet = { .session = session,
				      .page = { .arena = session->arena },
				      .json = session->args->json ? report_new() : NULL };

	if (!act(&sheet, error)) {
		json_decref(sheet.json);
		return STATUS_BAD_INPUT;
	}
	if (sheet.json)
		fputs(json_finish(session->arena, sheet.json), stdout);
	else
		output_page(stdout, &sheet.page);
	return STATUS_OK;
}
