#include "tui/cli/report.h"

#include "core/base/path.h"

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

void report_options(struct json *json, const struct store *store)
{
	json_array(json, "options");
	FOR_EACH(const struct option, option, store->options) {
		json_object(json, NULL);
		json_text(json, "name", option->name);
		json_text(json, "type", type_name(option->type));
		json_text(json, "value", option->value);
		json_text(json, "help", option->help);
		json_bool(json, "advanced", option->advanced);
		json_strings(json, "choices", option->choices);
		json_text(json, "file", path_base(option->file));
		json_count(json, "line", option->line);
		json_end_object(json);
	}
	json_end_array(json);
}

/* An option, the usual case, has no `scope`. */
static void report_name(struct json *json, const struct change *change)
{
	json_text(json, "name", change->name);
	if (change->scope != SCOPE_OPTION)
		json_text(json, "scope", scope_name(change->scope));
}

static void report_fix(struct json *json, const struct fix *fix)
{
	json_object(json, NULL);
	json_text(json, "summary", fix->summary);
	json_text(json, "cost", fix->cost);
	json_bool(json, "safe", fix->safe);
	json_array(json, "changes");
	FOR_EACH(const struct change, change, fix->changes) {
		json_object(json, NULL);
		report_name(json, change);
		json_text(json, "to", change->value);
		json_end_object(json);
	}
	json_end_array(json);
	json_end_object(json);
}

static void report_finding(struct json *json, const struct finding *finding)
{
	json_object(json, NULL);
	json_text(json, "id", finding->rule->id);
	json_text(json, "severity", severity_name(finding->rule->severity));
	json_strings(json, "options", finding->options);
	json_text(json, "message", finding->message);
	json_array(json, "fixes");
	FOR_EACH(const struct fix, fix, finding->fixes)
		report_fix(json, fix);
	json_end_array(json);
	json_text(json, "advice", finding->fixes.count ? NULL : finding->otherwise);
	json_end_object(json);
}

void report_verdict(struct json *json, const struct verdict *verdict)
{
	json_array(json, "findings");
	FOR_EACH(const struct finding, finding, *verdict)
		report_finding(json, finding);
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
		report_name(json, &step->change);
		json_text(json, "from", step->from);
		json_text(json, "to", step->change.value);
		json_truth(json, "held", step->holding.held);
		if (step->holding.why)
			json_text(json, "reason", step->holding.why);
		json_end_object(json);
	}
	json_end_array(json);
	json_bool(json, "written", outcome->written);
}

static void report_cpu(struct json *json, const struct cpu *cpu)
{
	json_object(json, "cpu");
	json_text(json, "arch", cpu->arch);
	json_text(json, "vendor", cpu->vendor);
	json_text(json, "model", cpu->model);
	json_text(json, "microarch", cpu->microarch);
	if (cpu->flags.count)
		json_strings(json, "flags", cpu->flags);
	json_truth(json, "hypervisor", cpu->hypervisor);
	json_end_object(json);
}

static void report_gpus(struct json *json, const struct gpus *gpus)
{
	json_array(json, "gpus");
	FOR_EACH(const struct gpu, gpu, *gpus) {
		json_object(json, NULL);
		json_text(json, "name", gpu->name);
		json_text(json, "compute_capability", gpu->capability);
		json_count(json, "memory_mib", gpu->memory_mib);
		json_end_object(json);
	}
	json_end_array(json);
}

static void report_tool(struct json *json, const struct tool *tool)
{
	json_object(json, NULL);
	json_text(json, "kind", tool->kind);
	json_text(json, "version", tool->version);
	json_strings(json, "paths", tool->paths);
	if (tool->max_gcc)
		json_text(json, "max_gcc", tool->max_gcc);
	if (tool->max_clang)
		json_text(json, "max_clang", tool->max_clang);
	if (tool->archs.count)
		json_strings(json, "archs", tool->archs);
	if (tool->numpy)
		json_text(json, "numpy", tool->numpy);
	json_end_object(json);
}

/* With the opening "ptconf" member, this is a profile too. */
void report_machine(struct json *json, const struct machine *machine)
{
	json_object(json, "machine");
	report_cpu(json, &machine->cpu);
	json_count(json, "cores", machine->cores);
	json_count(json, "memory_mib", machine->memory_mib);
	json_count(json, "swap_mib", machine->swap_mib);
	json_text(json, "glibc", machine->glibc);
	if (machine->gpus.known)
		report_gpus(json, &machine->gpus);
	json_text(json, "driver", machine->gpus.driver);
	if (machine->tools.known) {
		json_array(json, "tools");
		FOR_EACH(const struct tool, tool, machine->tools)
			report_tool(json, tool);
		json_end_array(json);
	}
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

void report_presets(struct json *json, const struct presets *presets)
{
	json_array(json, "presets");
	FOR_EACH(const struct preset, preset, *presets) {
		json_object(json, NULL);
		json_text(json, "name", preset->name);
		json_text(json, "title", preset->title);
		json_text(json, "description", preset->description);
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
