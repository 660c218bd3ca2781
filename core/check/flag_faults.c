#include "core/check/flag_faults.h"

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
	return inquiry_identify(inquiry, group->through_nvcc ? inquiry->toolchain.cuda_host
							     : group->compiler);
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

static bool may_depend_on_features(const struct cpu_flag *flag)
{
	return !flag->overridden && !flag->foreign &&
	       (flag->role == FLAG_SELECTS || flag->role == FLAG_ENABLES);
}

static void blame_flag(const struct inquiry *inquiry, const struct cpu_flag *flag,
		       enum fault faults, struct blame *blame)
{
	const struct cpu *cpu = inquiry->cpu;
	unsigned found = faults_of(cpu, flag) & faults;

	if (!cpu_features_are_known(cpu) && faults != FAULT_FOREIGN && may_depend_on_features(flag))
		blame->known = false;
	if (!found)
		return;
	strings_add_once(inquiry->arena, &blame->flags, flag->word.text);
	blame->missing = features_or(blame->missing,
				     found == FAULT_SOFT ? lacking(cpu, flag->asks, FEATURE_SOFT)
							 : lacking(cpu, flag->gives, FEATURE_HARD));
}

struct blame flags_blame(const struct inquiry *inquiry, const char *source, enum fault faults)
{
	struct blame blame = { .known = inquiry->cpu->isa != NULL };

	if (!blame.known)
		return blame;
	FOR_EACH(const struct flag_group, group, inquiry->flag_groups) {
		struct cpu_flags flags = flags_of_group(inquiry, inquiry->cpu->isa, group);

		FOR_EACH(const struct cpu_flag, flag, flags)
			if (text_equal(flag->source->name, source))
				blame_flag(inquiry, flag, faults, &blame);
	}
	return blame;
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

/* Appending a safe -march is no cure and neither is -mno-X: the selector is replaced, the rest
 * removed. */
static bool judge_by_faults(const struct trial *trial, const void *aim, const char **replacement)
{
	const struct cpu_flag *flag = trial->flag, *selector = trial->flags->selector;

	if (!(faults_of(trial->cpu, flag) & *(const enum fault *)aim))
		return false;
	if (flag->role != FLAG_SELECTS || (selector && selector != flag))
		return true;

	struct selection compiler = compiler_of(trial->inquiry, trial->group);
	const struct microarch *best =
		cpu_best_microarch(trial->cpu, flag->option, compiler.family, compiler.version);

	if (!best)
		best = cpu_best_microarch(trial->cpu, NULL, compiler.family, compiler.version);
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
