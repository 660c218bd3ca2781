#include "tui/cli/report.h"

#include "core/base/path.h"
#include "core/model/flag.h"

enum { JSON_VERSION = 1 };

struct json report_begin(void)
{
	struct json json = { .stream = stdout };

	json_object(&json, NULL);
	json_count(&json, "ptconf", JSON_VERSION);
	return json;
}

void report_folder(struct json *json, const struct inquiry *inquiry)
{
	const struct store *store = inquiry->config.store;

	json_text(json, "system", store->system->name);
	json_object(json, "project");
	json_text(json, "name", project_name(inquiry->world->project, store));
	json_text(json, "version", inquiry->world->project_version);
	json_end_object(json);
}

static void report_option(struct json *json, const struct store *store, const struct option *option)
{
	struct arena *scratch = arena_new();
	bool is_a_flag = store->system->foresee != NULL;
	enum option_type type =
		flag_is_item(option->name, option->type) ? TYPE_STRING : option->type;

	json_object(json, NULL);
	json_text(json, "name", is_a_flag ? flag_base(scratch, option->name) : option->name);
	json_text(json, "type", type_name(type));
	json_text(json, "value", is_a_flag ? mention_argument(scratch, option) : option->value);
	json_text(json, "help", option->help);
	json_bool(json, "advanced", option->advanced);
	json_strings(json, "choices", option->choices);
	json_text(json, "file", path_within(option->file, store->folder));
	json_count(json, "line", option->file ? option->line : -1);
	if (is_a_flag) {
		json_strings(json, "via", option->via);
		json_bool(json, "overridden", option->overridden_by != NULL);
	}
	json_end_object(json);
	arena_free(scratch);
}

static void report_configs(struct json *json, const struct store *store)
{
	json_array(json, "configs");
	FOR_EACH(const struct option, option, store->options) {
		if (!flag_config(option->name))
			continue;
		json_object(json, NULL);
		json_text(json, "name", flag_config(option->name));
		json_bool(json, "on", value_is_true(option->value));
		json_text(json, "help", option->help);
		json_end_object(json);
	}
	json_end_array(json);
}

void report_options(struct json *json, const struct store *store)
{
	struct options options = store->system->foresee ? store->flags : store->options;

	json_array(json, "options");
	FOR_EACH(const struct option, option, options)
		report_option(json, store, option);
	json_end_array(json);
	if (store->system->foresee)
		report_configs(json, store);
}

/* An option, the usual case, has no `scope`. A flag is split as it is in `options`. */
static void report_step(struct json *json, const struct step *step)
{
	const struct change *change = &step->change;
	const char *name = change->name, *from = step->from, *to = change->value;
	struct arena *scratch = arena_new();

	if (change->scope == SCOPE_OPTION && is_flag(name)) {
		from = from || to ? flag_argument(scratch, name, step->from_type, from)
				  : flag_key(name);
		to = flag_argument(scratch, name, change->type, to);
		name = flag_base(scratch, name);
	}
	json_text(json, "name", name);
	if (change->scope != SCOPE_OPTION)
		json_text(json, "scope", scope_name(change->scope));
	json_text(json, "from", from);
	json_text(json, "to", to);
	if (step->runs_code)
		json_bool(json, "runs_code", true);
	arena_free(scratch);
}

static void report_fix(struct json *json, const struct config *config, const struct fix *fix)
{
	struct arena *scratch = arena_new();

	json_object(json, NULL);
	json_text(json, "summary", fix->summary);
	json_text(json, "cost", fix->cost);
	json_bool(json, "safe", fix->safe);
	json_array(json, "changes");
	FOR_EACH(const struct change, change, fix->changes) {
		struct step step = plan_step(scratch, config, change);

		json_object(json, NULL);
		report_step(json, &step);
		json_end_object(json);
	}
	json_end_array(json);
	json_end_object(json);
	arena_free(scratch);
}

void report_finding(struct json *json, const struct config *config, const struct finding *finding)
{
	struct arena *scratch = arena_new();
	struct strings names = { 0 };

	FOR_EACH_STRING(name, finding->options)
		PUSH(scratch, &names,
		     text_or(is_flag(name) ? config_word(scratch, config, SCOPE_OPTION, name)
					   : NULL,
			     name));
	json_text(json, "id", finding->rule->id);
	json_text(json, "severity", severity_name(finding->rule->severity));
	json_strings(json, "options", names);
	json_text(json, "message", finding->message);
	json_array(json, "fixes");
	FOR_EACH(const struct fix, fix, finding->fixes)
		report_fix(json, config, fix);
	json_end_array(json);
	json_text(json, "advice", finding->fixes.count ? NULL : finding->otherwise);
	arena_free(scratch);
}

void report_verdict(struct json *json, const struct config *config, const struct verdict *verdict)
{
	json_array(json, "findings");
	FOR_EACH(const struct finding, finding, *verdict) {
		json_object(json, NULL);
		report_finding(json, config, finding);
		json_end_object(json);
	}
	json_end_array(json);
	json_array(json, "not_checked");
	FOR_EACH(const struct omission, omission, verdict->omissions) {
		json_object(json, NULL);
		json_text(json, "id", omission->rule->id);
		json_text(json, "missing", omission->missing);
		json_end_object(json);
	}
	json_end_array(json);
}

void report_outcome(struct json *json, const struct outcome *outcome)
{
	json_array(json, "changes");
	FOR_EACH(const struct step, step, outcome->steps) {
		json_object(json, NULL);
		report_step(json, step);
		json_truth(json, "held", step->holding.held);
		if (step->holding.why)
			json_text(json, "reason", step->holding.why);
		json_end_object(json);
	}
	json_end_array(json);
	json_bool(json, "written", outcome->written);
}

void report_plan(struct json *json, const struct plan *plan)
{
	json_array(json, "deferred");
	FOR_EACH(const struct step, step, plan->deferred) {
		json_object(json, NULL);
		report_step(json, step);
		json_end_object(json);
	}
	json_end_array(json);
	json_array(json, "settings");
	FOR_EACH(const struct settled, setting, plan->settings) {
		json_object(json, NULL);
		json_text(json, "name", setting->name);
		json_text(json, "wanted", setting->wanted);
		json_text(json, "became", setting->became);
		json_end_object(json);
	}
	json_end_array(json);
	json_strings(json, "remarks", plan->remarks);
}

void report_export(struct json *json, const struct export_request *request,
		   const struct export *export)
{
	static const char *const reasons[] = { [LEFT_LOCAL] = "local",
					       [LEFT_PARTLY_LOCAL] = "partly_local",
					       [LEFT_BY_FORMAT] = "format",
					       [LEFT_UNNAMED] = "unnamed",
					       [LEFT_SECRET] = "secret" };

	json_object(json, "export");
	json_text(json, "format", format_name(request->format));
	json_text(json, "file", request->path);
	json_text(json, "text", export->text);
	json_object(json, "left_out");
	for (size_t reason = 0; reason < REASON_COUNT; reason++)
		json_strings(json, reasons[reason], export->left_out[reason]);
	json_end_object(json);
	json_end_object(json);
}

void report_facts(struct json *json, struct strings names)
{
	static const char *const types[] = { "text", "bool", "version", "list" };

	json_array(json, "facts");
	FOR_EACH_STRING(name, names) {
		json_object(json, NULL);
		json_text(json, "name", name);
		json_text(json, "type", types[fact_find(name)->type]);
		json_text(json, "meaning", fact_find(name)->meaning);
		json_end_object(json);
	}
	json_end_array(json);
}

void report_presets(struct json *json, const struct presets *presets,
		    const struct project_presets *own)
{
	json_array(json, "presets");
	FOR_EACH(const struct preset, preset, *presets) {
		json_object(json, NULL);
		json_text(json, "name", preset->name);
		json_text(json, "title", preset->title);
		json_text(json, "description", preset->description);
		json_text(json, "file", preset->file);
		json_text(json, "error", preset->fault ? preset->fault->message : NULL);
		json_end_object(json);
	}
	json_end_array(json);
	json_array(json, "project_presets");
	FOR_EACH(const struct project_preset, preset, *own) {
		json_object(json, NULL);
		json_text(json, "name", preset->name);
		json_text(json, "title", preset->title);
		json_text(json, "file", preset->file);
		json_end_object(json);
	}
	json_end_array(json);
}

void report_rule(struct json *json, const char *key, const struct rule *rule,
		 struct evidence_list evidence)
{
	json_object(json, key);
	json_text(json, "id", rule->id);
	json_text(json, "severity", severity_name(rule->severity));
	json_bool(json, "only_in_logs", rule->only_in_logs);
	json_text(json, "explain", rule->explain);
	json_text(json, "source", rule->source);
	json_text(json, "file", rule->file);
	json_array(json, "conditions");
	FOR_EACH(const struct evidence, one, evidence) {
		json_object(json, NULL);
		json_text(json, "statement", one->statement);
		json_truth(json, "holds", one->result);
		json_text(json, "found", one->found);
		json_end_object(json);
	}
	json_end_array(json);
	json_end_object(json);
}
