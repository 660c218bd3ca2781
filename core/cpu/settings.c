#include "core/cpu/settings.h"

#include "core/cpu/flag_fix.h"
#include "core/cpu/flag_fix_separate.h"
#include "core/cpu/options.h"
#include "core/toolchain/flags.h"
#include "core/toolchain/tools.h"

const struct cpu_mapping *cpu_mapping(const struct scenario *scenario)
{
	return (const struct cpu_mapping *)project_mapping(scenario->world->project, &cpu_setting);
}

static void read_mapping(struct schema *schema, const struct node *map, struct mapping *common)
{
	struct cpu_mapping *mapping = (struct cpu_mapping *)common;

	mapping->replace_only = schema_truth(schema, node_get(map, "replace_only")) == YES;
}

static void validate(struct schema *schema, const struct node *node, const struct isas *isas,
		     const char *value)
{
	if (!text_equal(value, "native") && !isas_with_microarch(isas, value))
		schema_fail_unknown(schema, node, "cpu", value,
				    isas_microarch_names(schema->arena, isas));
}

/* If the compiler is too old for the CPU's name, uses the nearest name that it knows. */
static const char *selector_for(const struct request *request, const struct cpu *cpu)
{
	struct arena *arena = request->scenario->arena;
	const struct microarch *microarch = cpu_best_microarch(cpu, NULL, NULL);

	if (microarch)
		microarch = flags_nearest_microarch(request->scenario, microarch,
						    scenario_main_compiler(request->scenario));
	if (text_equal(request->value, "native") && cpu->isa && !cpu->isa->avoid_native)
		return arena_printf(arena, "%s=native", *LAST(cpu->isa->selectors));
	return microarch ? arena_printf(arena, "%s=%s", microarch->option, microarch->name) : NULL;
}

static bool resolve_cpu(const struct request *request)
{
	const struct scenario *scenario = request->scenario;
	struct cpu cpu = { .microarch = request->value };

	if (text_equal(request->value, "native"))
		cpu = scenario->world->host->cpu;
	else
		cpu_complete(&cpu, &scenario->world->tables->isas);

	const char *selector = selector_for(request, &cpu);

	if (!selector)
		return fail(request->error, "cpu: %s: this CPU is not known", request->value);
	request->out->changes = changes_merge(
		scenario->arena, request->out->changes,
		(flags_are_separate(scenario) ? flags_retarget_separately : flags_retarget)(
			scenario, &cpu, selector, !cpu_mapping(scenario)->replace_only));
	request->out->changes = changes_merge(
		scenario->arena, request->out->changes,
		cpu_options_retarget(scenario, &cpu, text_equal(request->value, "native")));
	return true;
}

static const char *describe_cpu(const struct scenario *scenario)
{
	struct arena *arena = scenario->arena;
	struct strings options = cpu_options_active(scenario), words = { 0 };

	FOR_EACH(const struct flag_group, group, *flag_groups_of(scenario)) {
		const struct cpu_flag *selector =
			scenario->cpu->isa && !group->for_host
				? flags_of_group(scenario, scenario->cpu->isa, group).selector
				: NULL;

		if (selector)
			strings_add_once(arena, &words, selector->word.text);
	}
	FOR_EACH_STRING(option, options)
		if (cpu_option_entry(scenario, option)->option)
			PUSH(arena, &words,
			     config_word(arena, &scenario->config, SCOPE_OPTION, option));
	if (words.count)
		return strings_join(arena, words, " ");
	return scenario->world->project->dispatches
		       ? "no flag: the project picks its code at run time"
		       : "no flag";
}

const struct setting cpu_setting = {
	.name = "cpu",
	.form = "^[a-z0-9._-]+$",
	.form_in_words = "native or a name such as sandybridge",
	.resolve = resolve_cpu,
	.describe = describe_cpu,
	.validate = validate,
	.mapping_keys = "replace_only",
	.mapping_size = sizeof(struct cpu_mapping),
	.read_mapping = read_mapping,
};
