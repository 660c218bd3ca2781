#include "core/check/flag_faults.h"

#include "core/check/cuda.h"
#include "core/check/flag_support.h"

/* Each edit removes a fault, so only a line with more flags than anyone writes gets this far. */
enum { MOST_EDITS = 200 };

const struct flag_source *flag_source_find(const struct inquiry *inquiry, const char *name)
{
	FOR_EACH(const struct flag_group, group, inquiry->flag_groups)
		FOR_EACH(const struct flag_source, source, *group)
			if (text_equal(source->name, name))
				return source;
	return NULL;
}

static struct selection compiler_of(const struct inquiry *inquiry, const struct flag_group *group)
{
	return group->through_nvcc ? cuda_host_compiler(inquiry)
				   : inquiry_identify(inquiry, group->compiler);
}

struct selection flags_compiler(const struct inquiry *inquiry, const char *source)
{
	FOR_EACH(const struct flag_group, group, inquiry->flag_groups)
		FOR_EACH(const struct flag_source, own, *group)
			if (text_equal(own->name, source))
				return compiler_of(inquiry, group);
	return (struct selection){ 0 };
}

struct cpu_flags flags_of_group(const struct inquiry *inquiry, const struct isa *isa,
				const struct flag_group *group)
{
	struct flag_dialect dialect = {
		.isas = &inquiry->world->tables->isas,
		.isa = isa,
		.native = &inquiry->world->host->cpu,
		.clang = text_equal(compiler_of(inquiry, group).family, "clang"),
	};

	return cpu_flags_read(inquiry->arena, &dialect, group);
}

/* One flag in its setting. */
struct trial {
	const struct inquiry *inquiry;
	const struct cpu *cpu;
	const struct flag_group *group;
	const struct cpu_flags *flags;
	const struct cpu_flag *flag;
};

static struct features lacking(const struct cpu *cpu, struct features set, enum feature_kind kind)
{
	return features_and(features_and(set, cpu->lacks), isa_features_of_kind(cpu->isa, kind));
}

static unsigned faults_of(const struct cpu *cpu, const struct cpu_flag *flag)
{
	/* x86 compilers do not even look at an -march that a later one replaces. */
	if (flag->foreign)
		return flag->overridden && !cpu->isa->suffixes && text_equal(flag->option, "-march")
			       ? 0
			       : FAULT_FOREIGN;
	if (features_count(lacking(cpu, flag->gives, FEATURE_HARD)))
		return text_equal(flag->name, "native") ? FAULT_NATIVE : FAULT_BEYOND;
	return features_count(lacking(cpu, flag->asks, FEATURE_SOFT)) ? FAULT_SOFT : 0;
}

/* The faults that lie with the tools, not the CPU. *known is cleared if they could not be asked. */
static unsigned tool_faults(const struct trial *trial, bool *known)
{
	const struct cpu_flag *flag = trial->flag;
	const struct isa *isa = trial->cpu->isa;

	if (flag->foreign || (flag->overridden && flag->role == FLAG_SELECTS))
		return 0;

	struct selection compiler = compiler_of(trial->inquiry, trial->group);
	enum truth knows = compiler_knows(trial->inquiry, isa, compiler, trial->flags, flag);

	*known &= knows != UNKNOWN;
	if (knows == NO)
		return FAULT_UNKNOWN;

	struct features beyond = beyond_assembler(trial->inquiry, isa, compiler);

	if (features_count(features_and(flag->asks, beyond)))
		return FAULT_ASSEMBLER;
	return features_count(features_and(features_and(flag->gives, beyond),
					   isa_features_of_kind(isa, FEATURE_HARD)))
		       ? FAULT_ASSEMBLER_IMPLIED
		       : 0;
}

static unsigned find_faults(const struct trial *trial, enum fault wanted, bool *known)
{
	const struct cpu_flag *flag = trial->flag;
	unsigned found = faults_of(trial->cpu, flag);

	if (wanted & (FAULT_UNKNOWN | FAULT_ASSEMBLER | FAULT_ASSEMBLER_IMPLIED))
		found |= tool_faults(trial, known);
	if ((wanted & (FAULT_BEYOND | FAULT_NATIVE | FAULT_SOFT)) && !flag->overridden &&
	    !flag->foreign && (flag->role == FLAG_SELECTS || flag->role == FLAG_ENABLES))
		*known &= cpu_features_are_known(trial->cpu);
	return found & wanted;
}

static void blame_flag(const struct trial *trial, enum fault faults, struct blame *blame)
{
	const struct cpu_flag *flag = trial->flag;
	unsigned found = find_faults(trial, faults, &blame->known);

	if (!found)
		return;
	strings_add_once(trial->inquiry->arena, &blame->flags, flag->word.text);
	blame->missing =
		features_or(blame->missing,
			    found == FAULT_SOFT ? lacking(trial->cpu, flag->asks, FEATURE_SOFT)
						: lacking(trial->cpu, flag->gives, FEATURE_HARD));
}

/* A fault that was found stands, whatever else could not be judged. */
static void blame_group(struct trial trial, const char *source, enum fault faults,
			struct strings except, struct blame *blame)
{
	struct cpu_flags flags = flags_of_group(trial.inquiry, trial.cpu->isa, trial.group);

	trial.flags = &flags;
	FOR_EACH(const struct cpu_flag, flag, flags) {
		trial.flag = flag;
		if (text_equal(flag->source->name, source) && !strings_has(except, flag->word.text))
			blame_flag(&trial, faults, blame);
	}
	blame->known |= blame->flags.count > 0;
}

struct blame flags_blame(const struct inquiry *inquiry, const char *source, enum fault faults)
{
	struct blame blame = { .known = inquiry->cpu->isa != NULL };

	if (!blame.known)
		return blame;
	FOR_EACH(const struct flag_group, group, inquiry->flag_groups)
		blame_group(
			(struct trial){ .inquiry = inquiry, .cpu = inquiry->cpu, .group = group },
			source, faults, (struct strings){ 0 }, &blame);
	return blame;
}

static struct flag_group group_of_line(const struct inquiry *inquiry, const char *line)
{
	struct flag_group group = { .compiler = inquiry_main_compiler(inquiry) };

	PUSH(inquiry->arena, &group, (struct flag_source){ .value = line });
	return group;
}

struct blame flags_blame_line(const struct inquiry *inquiry, const struct cpu *cpu,
			      const char *line, enum fault faults, struct strings except)
{
	struct flag_group group = group_of_line(inquiry, line);
	struct blame blame = { .known = cpu->isa != NULL };

	if (cpu->isa)
		blame_group((struct trial){ .inquiry = inquiry, .cpu = cpu, .group = &group }, NULL,
			    faults, except, &blame);
	return blame;
}

struct features flags_enabled_by_line(const struct inquiry *inquiry, const struct isa *isa,
				      const char *line)
{
	struct flag_group group = group_of_line(inquiry, line);

	return flags_of_group(inquiry, isa, &group).enabled;
}

const struct microarch *flags_best_microarch(const struct inquiry *inquiry, const struct cpu *cpu,
					     const char *option, struct selection compiler)
{
	struct cpu usable = *cpu;

	if (!cpu->isa)
		return NULL;
	usable.has = features_without(cpu->has, beyond_assembler(inquiry, cpu->isa, compiler));

	const struct microarch *best =
		cpu_best_microarch(&usable, option, compiler.family, compiler.version);

	return best ? best : cpu_best_microarch(&usable, NULL, compiler.family, compiler.version);
}

/* Says whether a flag must go, and may name what stands in its place. */
typedef bool judge_fn(const struct trial *trial, const void *aim, const char **replacement);

static bool edit_once(struct trial trial, const char *option, judge_fn *judge, const void *aim,
		      const char **value)
{
	FOR_EACH(const struct flag_group, group, trial.inquiry->flag_groups) {
		struct cpu_flags flags = flags_of_group(trial.inquiry, trial.cpu->isa, group);

		FOR_EACH(const struct cpu_flag, flag, flags) {
			const char *replacement = NULL;

			trial.group = group;
			trial.flags = &flags;
			trial.flag = flag;
			if (text_equal(flag->source->option, option) &&
			    judge(&trial, aim, &replacement)) {
				*value = words_edit(trial.inquiry->arena, flag->source->value,
						    &flag->word, replacement);
				return true;
			}
		}
	}
	return false;
}

/* Edits one flag at a time and reads again, since removing one can uncover another. */
static const char *rewrite(const struct inquiry *inquiry, const struct cpu *cpu,
			   const struct flag_source *source, judge_fn *judge, const void *aim)
{
	struct inquiry current = *inquiry;
	const char *value = source->value;

	for (int i = 0;
	     i < MOST_EDITS && edit_once((struct trial){ .inquiry = &current, .cpu = cpu },
					 source->option, judge, aim, &value);
	     i++)
		current = inquiry_with_change(
			inquiry, (struct change){ .name = source->option, .value = value });
	return value;
}

/*
 * A name that only the tools lack gives way to the nearest one below it, so that
 * x86-64-v3 stays portable. A level belongs to the vendor that came first.
 */
static struct cpu cpu_to_aim_at(const struct trial *trial)
{
	const struct isa *isa = trial->cpu->isa;
	struct cpu named = { .microarch =
				     trial->flag->microarch ? trial->flag->microarch->name : NULL };

	if (!named.microarch || faults_of(trial->cpu, trial->flag))
		return *trial->cpu;
	cpu_complete(&named, &trial->inquiry->world->tables->isas);
	FOR_EACH(const struct microarch, microarch, isa->microarchs)
		named.vendor = text_or(named.vendor, microarch->vendor);
	return named;
}

/* Appending a safe -march is no cure and neither is -mno-X: the selector is replaced, the rest
 * removed. */
static bool judge_by_faults(const struct trial *trial, const void *aim, const char **replacement)
{
	const struct cpu_flag *flag = trial->flag, *selector = trial->flags->selector;
	bool known = true;

	if (!find_faults(trial, *(const enum fault *)aim, &known))
		return false;
	if (flag->role != FLAG_SELECTS || (selector && selector != flag))
		return true;

	struct cpu cpu = cpu_to_aim_at(trial);
	const struct microarch *best = flags_best_microarch(
		trial->inquiry, &cpu, flag->option, compiler_of(trial->inquiry, trial->group));

	if (best)
		*replacement =
			arena_printf(trial->inquiry->arena, "%s=%s", best->option, best->name);
	if (text_equal(*replacement, flag->word.text))
		*replacement = NULL;
	return true;
}

const char *flags_repair(const struct inquiry *inquiry, const char *source, enum fault faults)
{
	const struct flag_source *found = flag_source_find(inquiry, source);

	return found && inquiry->cpu->isa
		       ? rewrite(inquiry, inquiry->cpu, found, judge_by_faults, &faults)
		       : NULL;
}

static bool source_has_flag(const struct trial *trial, const char *text)
{
	FOR_EACH(const struct cpu_flag, other, *trial->flags)
		if (other->source == trial->flag->source && text_equal(other->word.text, text))
			return true;
	return false;
}

static bool judge_by_selector(const struct trial *trial, const void *aim, const char **replacement)
{
	const struct cpu_flag *flag = trial->flag;
	const struct cpu *real = trial->inquiry->cpu;

	if (flag->role == FLAG_SELECTS) {
		*replacement = source_has_flag(trial, aim) ? NULL : aim;
		return !text_equal(flag->word.text, aim);
	}
	return faults_of(trial->cpu, flag) ||
	       (real->isa == trial->cpu->isa && faults_of(real, flag) == FAULT_SOFT);
}

static const char *with_selector(const struct inquiry *inquiry, const struct cpu *cpu,
				 const struct flag_group *group, const char *value,
				 const char *selector)
{
	struct flag_source common = group->items[0];
	struct flag_group alone = *group;

	common.value = value;
	alone.items = &common;
	alone.count = 1;
	if (group->through_nvcc || flags_of_group(inquiry, cpu->isa, &alone).selector)
		return value;
	return arena_printf(inquiry->arena, "%s%s%s", value,
			    *value && !text_ends(value, " ") ? " " : "", selector);
}

struct changes flags_retarget(const struct inquiry *inquiry, const struct cpu *cpu,
			      const char *selector, bool add)
{
	const struct config *config = &inquiry->config;
	struct changes changes = { 0 };

	FOR_EACH(const struct flag_group, group, inquiry->flag_groups) {
		FOR_EACH(const struct flag_source, source, *group) {
			const char *value =
				rewrite(inquiry, cpu, source, judge_by_selector, selector);
			enum option_type type =
				config_option(config, source->option) ? TYPE_NONE : TYPE_STRING;

			if (add && source == group->items)
				value = with_selector(inquiry, cpu, group, value, selector);
			if (!text_equal(value, source->value))
				changes_put(inquiry->arena, &changes,
					    (struct change){ .name = source->option,
							     .value = value,
							     .type = type,
							     .implied = true });
		}
	}
	return changes;
}
