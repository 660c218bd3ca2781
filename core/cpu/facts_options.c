/* Facts about a project's CPU options, and about CPU features that the build leaves unused. */
#include "core/cpu/generated.h"
#include "core/cpu/options.h"
#include "core/toolchain/flags.h"
#include "core/toolchain/tools.h"

static struct value needs(const struct scenario *scenario, struct bad_flags bad)
{
	return value_text(bad.known ? bad_flags_need(scenario->arena, scenario->cpu, bad) : NULL,
			  NULL);
}

static struct value active_options(const struct scenario *scenario)
{
	return value_list(scenario->arena, cpu_options_active(scenario), NULL);
}

static const char *subject_origin(const struct scenario *scenario)
{
	return scenario->subject ? config_origin(scenario->arena, &scenario->config, SCOPE_OPTION,
						 scenario->subject)
				 : NULL;
}

static struct value option_beyond(const struct scenario *scenario)
{
	struct bad_flags bad = cpu_option_bad_flags(scenario, scenario->subject, FAULTS_OF_CPU);

	return bad.known ? value_list(scenario->arena, bad.flags, subject_origin(scenario))
			 : (struct value){ 0 };
}

static struct value option_needs(const struct scenario *scenario)
{
	return needs(scenario, cpu_option_bad_flags(scenario, scenario->subject, FAULTS_OF_CPU));
}

/*
 * Whether the last configure showed that the option adds no unsupported flag. Edits of other
 * options do not change that.
 */
static bool was_seen_harmless(const struct scenario *scenario)
{
	const struct generated *generated = scenario->world->generated;

	return generated && generated->files && !generated->stale &&
	       !config_is_edited(&scenario->config, scenario->subject) &&
	       !generated_unfit(scenario)->count;
}

static struct value option_reach(const struct scenario *scenario)
{
	const struct cpu_option *entry = cpu_option_entry(scenario, scenario->subject);

	if (!entry)
		return (struct value){ 0 };
	if (entry->pattern)
		return value_text(was_seen_harmless(scenario) ? "harmless" : "guessed", "its name");

	/* An extra library for another architecture does not even compile. */
	bool extra = entry->dispatched &&
		     !cpu_option_bad_flags(scenario, scenario->subject, FAULT_FOREIGN).flags.count;

	return value_text(extra ? "extra" : "everywhere", "project file");
}

static struct value option_is_native(const struct scenario *scenario)
{
	return value_truth(truth_of(cpu_option_bad_flags(scenario, scenario->subject, FAULT_NATIVE)
					    .flags.count > 0),
			   NULL);
}

static struct value option_fallback(const struct scenario *scenario)
{
	return value_text(scenario->subject
				  ? cpu_option_fallback(scenario, scenario->cpu, scenario->subject)
				  : NULL,
			  NULL);
}

static struct features enabled_anywhere(const struct scenario *scenario)
{
	const struct isa *isa = scenario->cpu->isa;
	const struct generated *generated = scenario->world->generated;
	const struct compile_line *usual =
		generated && !generated->stale ? generated_most_common(generated, false) : NULL;
	struct features enabled =
		flags_enabled_by_line(scenario, isa, usual ? usual->cpu_flags : "");
	struct strings options = cpu_options_active(scenario);

	FOR_EACH(const struct flag_group, group, *flag_groups_of(scenario))
		if (!group->for_host)
			enabled =
				features_or(enabled, flags_of_group(scenario, isa, group).enabled);
	FOR_EACH_STRING(name, options)
		enabled = features_or(
			enabled,
			flags_enabled_by_line(
				scenario, isa,
				cpu_option_flags(scenario, cpu_option_entry(scenario, name))));
	return enabled;
}

static struct value unused_features(const struct scenario *scenario)
{
	const struct cpu *cpu = scenario->cpu;

	if (!cpu_features_are_known(cpu))
		return (struct value){ 0 };

	struct features unused = features_without(features_and(cpu->has, cpu->isa->worthwhile),
						  enabled_anywhere(scenario));

	return value_text(
		isa_features_in_words(scenario->arena, cpu->isa, unused, FEATURES_IN_A_SENTENCE),
		NULL);
}

static struct value best_microarch(const struct scenario *scenario)
{
	const struct microarch *best =
		flags_best_microarch(scenario, scenario->cpu, scenario_main_compiler(scenario));

	return value_text(best ? best->name : NULL, NULL);
}

static struct value dispatches(const struct scenario *scenario)
{
	return value_truth(truth_of(scenario->world->project->dispatches), "project file");
}

static struct value compiles(const struct scenario *scenario)
{
	return value_truth(
		truth_of(scenario->config.store->configured && flag_groups_of(scenario)->count),
		NULL);
}

const struct fact cpu_option_facts[] = {
	{ "cpu_options", FACT_LIST, active_options,
	  "The project's options in effect that stand for CPU flags" },
	{ "cpu_option.beyond_cpu", FACT_LIST, option_beyond,
	  "The flags that the subject, an option, stands for and that the CPU does not support" },
	{ "cpu_option.needs", FACT_TEXT, option_needs,
	  "What the CPU lacks for the flags in cpu_option.beyond_cpu" },
	{ "cpu_option.reach", FACT_TEXT, option_reach,
	  "Where the subject's flags apply: everywhere, extra (a second library), guessed (by "
	  "name) or harmless" },
	{ "cpu_option.is_native", FACT_BOOL, option_is_native,
	  "Whether the subject is unsupported because it stands for `native`" },
	{ "cpu_option.fallback", FACT_TEXT, option_fallback,
	  "The subject's best value that the CPU can run" },
	{ "cpu.unused_features", FACT_TEXT, unused_features,
	  "Worthwhile features of the CPU that no flag enables" },
	{ "cpu.best_microarch", FACT_TEXT, best_microarch,
	  "The best name for the target CPU that both the compiler and the assembler know" },
	{ "project.dispatches", FACT_BOOL, dispatches,
	  "Whether the project picks its vector code at run time" },
	{ "build.compiles", FACT_BOOL, compiles,
	  "Whether the folder is configured with a compiler" },
	{ 0 },
};
