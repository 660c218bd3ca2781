#include "core/cpu/flag_fix.h"

#include <string.h>

#include "core/toolchain/flags.h"

/* Each edit removes a fault, so only a line with more flags than anyone writes gets this far. */
enum { MOST_EDITS = 200 };

static bool edit_once(struct flag_trial trial, const char *option, judge_fn *judge, const void *aim,
		      const char **value)
{
	FOR_EACH(const struct flag_group, group, *flag_groups_of(trial.scenario)) {
		struct cpu_flags flags = flags_of_group(trial.scenario, trial.cpu->isa, group);

		FOR_EACH(const struct cpu_flag, flag, flags) {
			const char *replacement = NULL;

			trial.group = group;
			trial.flags = &flags;
			trial.flag = flag;
			if (text_equal(flag->source->option, option) &&
			    judge(&trial, aim, &replacement)) {
				*value = words_edit(trial.scenario->arena, flag->source->value,
						    &flag->word, replacement);
				return true;
			}
		}
	}
	return false;
}

/* Edits one flag at a time and reads again, since removing one can uncover another. */
static const char *rewrite(const struct scenario *scenario, const struct cpu *cpu,
			   const struct flag_source *source, judge_fn *judge, const void *aim)
{
	const char *value = source->value;
	struct arena *last = NULL;
	bool is_edited = true;

	for (int i = 0; i < MOST_EDITS && is_edited; i++) {
		struct scenario current = *scenario;
		struct change change = { source->scope, source->option, NULL };

		current.arena = arena_new();
		change.value = value = arena_strdup(current.arena, value);
		arena_free(last);
		last = current.arena;
		if (i)
			current = scenario_with_change(&current, change);
		is_edited = edit_once((struct flag_trial){ .scenario = &current, .cpu = cpu },
				      source->option, judge, aim, &value);
	}
	value = arena_strdup(scenario->arena, value);
	arena_free(last);
	return value;
}

/* A name that only the tools lack gives way to the nearest one, so that x86-64-v3 stays portable.
 */
static const struct microarch *microarch_to_aim_at(const struct flag_trial *trial)
{
	struct selection compiler = trial->flags->compiler;

	if (!trial->flag->microarch || flag_cpu_faults(trial->cpu, trial->flag))
		return flags_best_microarch(trial->scenario, trial->cpu, compiler);
	return flags_nearest_microarch(trial->scenario, trial->flag->microarch, compiler);
}

static bool is_beyond(const struct flag_trial *trial, const char *selector)
{
	return flags_find_bad_in_line(trial->scenario, trial->cpu, selector, FAULTS_FATAL,
				      (struct strings){ 0 })
		       .flags.count > 0;
}

/* On Arm only the name or the suffixes that are at fault go. A core's own name keeps the most. */
static const char *better_selector(const struct flag_trial *trial)
{
	struct arena *arena = trial->scenario->arena;
	const struct cpu_flag *flag = trial->flag;
	bool has_suffixes = trial->cpu->isa->suffixes && !flag->foreign;
	struct strings suffixes =
		text_split(arena, has_suffixes ? strchr(flag->word.text, '+') : NULL, "+");
	const char *selector = arena_printf(arena, "%s=%s", flag->option, flag->name);

	if (!suffixes.count || is_beyond(trial, selector)) {
		const struct microarch *best = microarch_to_aim_at(trial);

		if (!best)
			return NULL;
		selector = arena_printf(arena, "%s=%s", best->option, best->name);
	}
	FOR_EACH_STRING(suffix, suffixes) {
		const char *longer = arena_printf(arena, "%s+%s", selector, suffix);

		if (!flags_find_bad_in_line(trial->scenario, trial->cpu, longer, FAULTS_OF_CPU,
					    (struct strings){ 0 })
			     .flags.count)
			selector = longer;
	}
	return selector;
}

/* Appending a safe -march is no cure and neither is -mno-X: the selector is replaced, the rest
 * removed. */
bool judge_by_faults(const struct flag_trial *trial, const void *aim, const char **replacement)
{
	const struct cpu_flag *flag = trial->flag, *selector = trial->flags->selector;
	bool known = true;

	if (!flag_faults(trial, *(const enum fault *)aim, &known))
		return false;
	if (flag->role != FLAG_SELECTS || (selector && selector != flag))
		return true;

	*replacement = better_selector(trial);
	if (text_equal(*replacement, flag->word.text))
		*replacement = NULL;
	return true;
}

const char *flags_fixed_value(const struct scenario *scenario, const char *source,
			      enum fault faults)
{
	const struct flag_source *found = flag_source_find(scenario, source);

	return found && !flag_group_find(scenario, source)->carrier && scenario->cpu->isa
		       ? rewrite(scenario, scenario->cpu, found, judge_by_faults, &faults)
		       : NULL;
}

static bool source_has_flag(const struct flag_trial *trial, const char *text)
{
	FOR_EACH_FLAG_OF(other, trial->flags, trial->flag->source->name)
		if (other->source == trial->flag->source && text_equal(other->word.text, text))
			return true;
	return false;
}

bool judge_by_selector(const struct flag_trial *trial, const void *aim, const char **replacement)
{
	const struct cpu_flag *flag = trial->flag;
	const struct cpu *real = trial->scenario->cpu;

	if (flag->role == FLAG_SELECTS) {
		if (text_equal(flag->word.text, aim))
			return false;
		*replacement = source_has_flag(trial, aim) ? NULL : aim;
		return true;
	}
	return flag_cpu_faults(trial->cpu, flag) ||
	       (real->isa == trial->cpu->isa && flag_cpu_faults(real, flag) == FAULT_SOFT);
}

static const char *with_selector(const struct scenario *scenario, const struct cpu *cpu,
				 const struct flag_group *group, const char *value,
				 const char *selector)
{
	struct flag_source common = group->items[0];
	struct flag_group alone = *group;

	common.value = value;
	alone.items = &common;
	alone.count = 1;
	if (group->through_nvcc || flags_of_group(scenario, cpu->isa, &alone).selector)
		return value;
	return arena_printf(scenario->arena, "%s%s%s", value,
			    *value && !text_ends(value, " ") ? " " : "", selector);
}

struct changes flags_retarget(const struct scenario *scenario, const struct cpu *cpu,
			      const char *selector, bool add)
{
	const struct config *config = &scenario->config;
	struct changes changes = { 0 };

	FOR_EACH(const struct flag_group, group, *flag_groups_of(scenario)) {
		FOR_EACH(const struct flag_source, source, *group) {
			const char *value =
				rewrite(scenario, cpu, source, judge_by_selector, selector);
			enum option_type type =
				source->scope == SCOPE_ENV || config_option(config, source->option)
					? TYPE_NONE
					: TYPE_STRING;

			if (add && source == group->items)
				value = with_selector(scenario, cpu, group, value, selector);
			if (!text_equal(value, source->value))
				changes_put(scenario->arena, &changes,
					    (struct change){ .scope = source->scope,
							     .name = source->option,
							     .value = value,
							     .type = type,
							     .implied = true });
		}
	}
	return changes;
}
