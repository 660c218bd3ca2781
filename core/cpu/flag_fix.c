#include "core/cpu/flag_fix.h"

#include <string.h>

#include "core/toolchain/flags.h"

/* Each edit removes one faulty flag, so no realistic line reaches this limit. */
enum { MOST_EDITS = 200 };

static bool edit_once(struct flag_context context, const char *option, flag_filter_fn *filter,
		      const void *criterion, const char **value)
{
	FOR_EACH(const struct flag_group, group, *flag_groups_of(context.scenario)) {
		struct cpu_flags flags = flags_of_group(context.scenario, context.cpu->isa, group);

		FOR_EACH(const struct cpu_flag, flag, flags) {
			const char *replacement = NULL;

			context.group = group;
			context.flags = &flags;
			context.flag = flag;
			if (text_equal(flag->source->option, option) &&
			    filter(&context, criterion, &replacement)) {
				*value = words_edit(context.scenario->arena, flag->source->value,
						    &flag->word, replacement);
				return true;
			}
		}
	}
	return false;
}

/* Edits one flag at a time and reads again, since removing one can uncover another. */
static const char *rewrite(const struct scenario *scenario, const struct cpu *cpu,
			   const struct flag_source *source, flag_filter_fn *filter,
			   const void *criterion)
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
		is_edited = edit_once((struct flag_context){ .scenario = &current, .cpu = cpu },
				      source->option, filter, criterion, &value);
	}
	value = arena_strdup(scenario->arena, value);
	arena_free(last);
	return value;
}

/*
 * If the CPU supports the name and only the tools do not, the replacement is the nearest name and
 * not the CPU's best one. That keeps a build for x86-64-v3 portable.
 */
static const struct microarch *replacement_microarch(const struct flag_context *context)
{
	struct selection compiler = context->flags->compiler;

	if (!context->flag->microarch || flag_cpu_faults(context->cpu, context->flag))
		return flags_best_microarch(context->scenario, context->cpu, compiler);
	return flags_nearest_microarch(context->scenario, context->flag->microarch, compiler);
}

static bool is_beyond(const struct flag_context *context, const char *selector)
{
	return flags_find_bad_in_line(context->scenario, context->cpu, selector, FAULTS_FATAL,
				      (struct strings){ 0 })
		       .flags.count > 0;
}

/*
 * On Arm, only the faulty name or the faulty +suffixes are dropped. The name is replaced by the
 * core's own, which keeps the most features.
 */
static const char *better_selector(const struct flag_context *context)
{
	struct arena *arena = context->scenario->arena;
	const struct cpu_flag *flag = context->flag;
	bool has_suffixes = context->cpu->isa->suffixes && !flag->foreign;
	struct strings suffixes =
		text_split(arena, has_suffixes ? strchr(flag->word.text, '+') : NULL, "+");
	const char *selector = arena_printf(arena, "%s=%s", flag->option, flag->name);

	if (!suffixes.count || is_beyond(context, selector)) {
		const struct microarch *best = replacement_microarch(context);

		if (!best)
			return NULL;
		selector = arena_printf(arena, "%s=%s", best->option, best->name);
	}
	FOR_EACH_STRING(suffix, suffixes) {
		const char *longer = arena_printf(arena, "%s+%s", selector, suffix);

		if (!flags_find_bad_in_line(context->scenario, context->cpu, longer, FAULTS_OF_CPU,
					    (struct strings){ 0 })
			     .flags.count)
			selector = longer;
	}
	return selector;
}

/*
 * Appending a safe -march or a -mno-X does not fix the line. So the selector in effect is replaced,
 * and other faulty flags are removed.
 */
bool filter_by_faults(const struct flag_context *context, const void *criterion,
		      const char **replacement)
{
	const struct cpu_flag *flag = context->flag, *selector = context->flags->selector;
	bool known = true;

	if (!flag_faults(context, *(const enum fault *)criterion, &known))
		return false;
	if (flag->role != FLAG_SELECTS || (selector && selector != flag))
		return true;

	*replacement = better_selector(context);
	if (text_equal(*replacement, flag->word.text))
		*replacement = NULL;
	return true;
}

const char *flags_fixed_value(const struct scenario *scenario, const char *source,
			      enum fault faults)
{
	const struct flag_source *found = flag_source_find(scenario, source);

	return found && !flag_group_find(scenario, source)->carrier && scenario->cpu->isa
		       ? rewrite(scenario, scenario->cpu, found, filter_by_faults, &faults)
		       : NULL;
}

static bool source_has_flag(const struct flag_context *context, const char *text)
{
	FOR_EACH_FLAG_OF(other, context->flags, context->flag->source->name)
		if (other->source == context->flag->source && text_equal(other->word.text, text))
			return true;
	return false;
}

bool filter_by_selector(const struct flag_context *context, const void *criterion,
			const char **replacement)
{
	const struct cpu_flag *flag = context->flag;
	const struct cpu *real = context->scenario->cpu;

	if (flag->role == FLAG_SELECTS) {
		if (text_equal(flag->word.text, criterion))
			return false;
		*replacement = source_has_flag(context, criterion) ? NULL : criterion;
		return true;
	}
	return flag_cpu_faults(context->cpu, flag) ||
	       (real->isa == context->cpu->isa && flag_cpu_faults(real, flag) == FAULT_SOFT);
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
				rewrite(scenario, cpu, source, filter_by_selector, selector);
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
