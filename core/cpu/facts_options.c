/* Facts about the CPU features that a project asks for by itself, and those that nothing asks for.
 */
#include "core/cpu/generated.h"
#include "core/cpu/options.h"
#include "core/toolchain/flags.h"
#include "core/toolchain/tools.h"

static struct value needs(const struct inquiry *inquiry, struct blame blame)
{
	return value_text(blame.known ? blame_needs(inquiry->arena, inquiry->cpu, blame) : NULL,
			  NULL);
}

static struct value active_options(const struct inquiry *inquiry)
{
	return value_list(inquiry->arena, cpu_options_active(inquiry), NULL);
}

static const char *subject_origin(const struct inquiry *inquiry)
{
	return inquiry->subject ? config_origin(inquiry->arena, &inquiry->config, SCOPE_OPTION,
						inquiry->subject)
				: NULL;
}

static struct value option_beyond(const struct inquiry *inquiry)
{
	struct blame blame = cpu_option_blame(inquiry, inquiry->subject, FAULTS_OF_CPU);

	return blame.known ? value_list(inquiry->arena, blame.flags, subject_origin(inquiry))
			   : (struct value){ 0 };
}

static struct value option_needs(const struct inquiry *inquiry)
{
	return needs(inquiry, cpu_option_blame(inquiry, inquiry->subject, FAULTS_OF_CPU));
}

/* Edits of other options do not change what the last configure showed this one to do. */
static bool was_seen_harmless(const struct inquiry *inquiry)
{
	const struct generated *generated = inquiry->world->generated;

	return generated && generated->files && !generated->stale &&
	       !config_is_edited(&inquiry->config, inquiry->subject) &&
	       !generated_fit(inquiry)->count;
}

static struct value option_reach(const struct inquiry *inquiry)
{
	const struct cpu_option *entry = cpu_option_entry(inquiry, inquiry->subject);

	if (!entry)
		return (struct value){ 0 };
	if (entry->pattern)
		return value_text(was_seen_harmless(inquiry) ? "harmless" : "guessed", "its name");

	/* An extra library for another architecture does not even compile. */
	bool extra = entry->dispatched &&
		     !cpu_option_blame(inquiry, inquiry->subject, FAULT_FOREIGN).flags.count;

	return value_text(extra ? "extra" : "everywhere", "project file");
}

static struct value option_is_native(const struct inquiry *inquiry)
{
	return value_truth(
		truth_of(cpu_option_blame(inquiry, inquiry->subject, FAULT_NATIVE).flags.count > 0),
		NULL);
}

static struct value option_fallback(const struct inquiry *inquiry)
{
	return value_text(inquiry->subject
				  ? cpu_option_fallback(inquiry, inquiry->cpu, inquiry->subject)
				  : NULL,
			  NULL);
}

static struct features enabled_anywhere(const struct inquiry *inquiry)
{
	const struct isa *isa = inquiry->cpu->isa;
	const struct generated *generated = inquiry->world->generated;
	const struct compile_line *usual =
		generated && !generated->stale ? generated_commonest(generated, false) : NULL;
	struct features enabled =
		flags_enabled_by_line(inquiry, isa, usual ? usual->cpu_flags : "");
	struct strings options = cpu_options_active(inquiry);

	FOR_EACH(const struct flag_group, group, *flag_groups_of(inquiry))
		if (!group->for_host)
			enabled = features_or(enabled, flags_of_group(inquiry, isa, group).enabled);
	FOR_EACH_STRING(name, options)
		enabled = features_or(
			enabled,
			flags_enabled_by_line(
				inquiry, isa,
				cpu_option_flags(inquiry, cpu_option_entry(inquiry, name))));
	return enabled;
}

static struct value unused_features(const struct inquiry *inquiry)
{
	const struct cpu *cpu = inquiry->cpu;

	if (!cpu_features_are_known(cpu))
		return (struct value){ 0 };

	struct features unused = features_without(features_and(cpu->has, cpu->isa->worthwhile),
						  enabled_anywhere(inquiry));

	return value_text(
		isa_features_in_words(inquiry->arena, cpu->isa, unused, FEATURES_IN_A_SENTENCE),
		NULL);
}

static struct value best_microarch(const struct inquiry *inquiry)
{
	const struct microarch *best =
		flags_best_microarch(inquiry, inquiry->cpu, inquiry_main_compiler(inquiry));

	return value_text(best ? best->name : NULL, NULL);
}

static struct value dispatches(const struct inquiry *inquiry)
{
	return value_truth(truth_of(inquiry->world->project->dispatches), "project file");
}

static struct value compiles(const struct inquiry *inquiry)
{
	return value_truth(
		truth_of(inquiry->config.store->configured && flag_groups_of(inquiry)->count),
		NULL);
}

const struct fact cpu_option_facts[] = {
	{ "cpu_options", FACT_LIST, active_options,
	  "The project's options in effect that stand for CPU flags" },
	{ "cpu_option.beyond_cpu", FACT_LIST, option_beyond,
	  "The flags behind the subject that the CPU cannot take" },
	{ "cpu_option.needs", FACT_TEXT, option_needs, "What the CPU lacks for them" },
	{ "cpu_option.reach", FACT_TEXT, option_reach,
	  "everywhere, extra (a second library), guessed (by name) or harmless" },
	{ "cpu_option.is_native", FACT_BOOL, option_is_native,
	  "Whether the trouble is that it means `native`" },
	{ "cpu_option.fallback", FACT_TEXT, option_fallback,
	  "Its best value that the CPU can run" },
	{ "cpu.unused_features", FACT_TEXT, unused_features,
	  "Worthwhile features of the CPU that no flag enables" },
	{ "cpu.best_microarch", FACT_TEXT, best_microarch,
	  "The best name for it that compiler and assembler know" },
	{ "project.dispatches", FACT_BOOL, dispatches,
	  "Whether the project picks its vector code at run time" },
	{ "build.compiles", FACT_BOOL, compiles,
	  "Whether the folder is configured with a compiler" },
	{ 0 },
};
