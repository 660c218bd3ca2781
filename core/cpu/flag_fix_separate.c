#include "core/cpu/flag_fix_separate.h"

#include "core/cpu/flag_fix.h"
#include "core/model/flag.h"
#include "core/toolchain/flags.h"

/* Each fix reads the rc files again. No CPU has this many features that could be wrong. */
enum { MOST_FIXES = 500 };

struct fix_state {
	const struct scenario *scenario; /* as it was before */
	const struct cpu *cpu;
	bool for_host;
	const char *source; /* NULL for all */
	flag_filter_fn *filter;
	const void *criterion;
	struct changes changes;
	bool negated;
	struct scenario current; /* with the changes made, in an arena of its own */
};

bool flags_are_separate(const struct scenario *scenario)
{
	return flag_groups_of(scenario)->count && flag_groups_of(scenario)->items[0].carrier;
}

/* Adds a change that sets or removes the flag. Returns false if the flag already has a change. */
static bool put(struct fix_state *state, const char *name, bool wanted)
{
	struct change change = { .name = arena_strdup(state->scenario->arena, name),
				 .value = wanted ? "ON" : NULL,
				 .type = wanted ? TYPE_BOOL : TYPE_NONE,
				 .implied = true };
	bool is_new = !changes_find(&state->changes, SCOPE_OPTION, name);

	if (is_new)
		changes_add(state->scenario->arena, &state->changes, change);
	return is_new;
}

/* Updates `current`. That reads the rc files again, so the previous scenario is freed. */
static void refresh(struct fix_state *state)
{
	struct scenario brief = *state->scenario;

	arena_free(state->current.arena);
	brief.arena = arena_new();
	state->current = scenario_with(&brief, state->changes);
}

/* Passes `text` by the same Bazel flag as `flag`, since --cxxopt comes after every --copt. */
static const char *with_same_carrier(struct arena *arena, const struct cpu_flag *flag,
				     const char *text)
{
	return arena_printf(arena, "%s=%s", flag_base(arena, flag->source->name), text);
}

static const char *negation(struct arena *arena, const struct cpu_flag *flag)
{
	if (flag->role != FLAG_ENABLES || !flag->feature->disabled_by.count)
		return NULL;
	return with_same_carrier(
		arena, flag, arena_printf(arena, "-mno-%s", flag->feature->disabled_by.items[0]));
}

static enum removability removability_of(const struct scenario *scenario,
					 const struct cpu_flag *flag)
{
	return options_find(&config_store(&scenario->config)->options, flag->source->name)
		->removability;
}

/* On Arm, -mcpu does not override an -march, so use the newest -march that the CPU can run. */
static const char *with_same_option(const struct flag_context *context, const char *replacement)
{
	const char *option = context->flag->option, *best = NULL;

	if (!replacement || text_starts(replacement, option))
		return replacement;
	FOR_EACH(const struct microarch, microarch, context->cpu->isa->microarchs)
		if (text_equal(microarch->option, option) && cpu_runs(context->cpu, microarch))
			best = arena_printf(context->scenario->arena, "%s=%s", option,
					    microarch->name);
	return best;
}

/* A later -march overrides an earlier one, so replacing it needs no copy of a config. */
static bool fix_flag(struct fix_state *state, const struct flag_context *context,
		     const char *replacement)
{
	struct arena *arena = state->scenario->arena;
	const struct cpu_flag *flag = context->flag;
	enum removability removability = removability_of(context->scenario, flag);
	bool is_displaced = replacement && flag->option && text_starts(replacement, flag->option);
	bool changed = false;

	if (removability != REMOVABLE && flag->overridden && !flag_cpu_faults(context->cpu, flag))
		return false;
	if (removability == REMOVABLE || (removability == REMOVABLE_BY_COPY && !is_displaced)) {
		changed = put(state, flag->source->name, false);
	} else if (negation(arena, flag)) {
		changed = put(state, negation(arena, flag), true);
		state->negated = true;
	} else if (flag->role == FLAG_SELECTS) {
		replacement = with_same_option(context, replacement);
	}
	return (replacement && put(state, with_same_carrier(arena, flag, replacement), true)) ||
	       changed;
}

static bool fix_one(struct fix_state *state)
{
	const struct scenario *current = &state->current;

	FOR_EACH(const struct flag_group, group, *flag_groups_of(current)) {
		struct cpu_flags flags = flags_of_group(current, state->cpu->isa, group);

		FOR_EACH(const struct cpu_flag, flag, flags) {
			struct flag_context context = { current, state->cpu, group, &flags, flag };
			const char *replacement = NULL;

			if (group->for_host == state->for_host &&
			    (!state->source || text_equal(flag->source->name, state->source)) &&
			    state->filter(&context, state->criterion, &replacement) &&
			    fix_flag(state, &context, replacement))
				return true;
		}
	}
	return false;
}

/* The feature in the set that implies the most other features, or NULL. */
static const struct feature *widest(const struct isa *isa, struct features set)
{
	const struct feature *best = NULL;

	for (size_t i = 0; i < isa->features.count; i++) {
		const struct feature *feature = &isa->features.items[i];

		if (features_has(set, i) && feature->enabled_by.count &&
		    (!best || features_count(feature->needs) > features_count(best->needs)))
			best = feature;
	}
	return best;
}

/* -mavx2 -mno-avx2 loses AVX and SSE4.2 too, so enable again those that the CPU has. */
static void restore_features(struct fix_state *state, size_t index)
{
	const struct isa *isa = state->cpu->isa;
	const struct flag_group *old = &flag_groups_of(state->scenario)->items[index];
	struct features had =
		features_and(flags_of_group(state->scenario, isa, old).enabled, state->cpu->has);

	for (;; refresh(state)) {
		struct features now = flags_of_group(&state->current, isa,
						     &flag_groups_of(&state->current)->items[index])
					      .enabled;
		const struct feature *lost = widest(isa, features_without(had, now));

		if (!lost || lost->kind != FEATURE_HARD ||
		    !put(state,
			 arena_printf(state->scenario->arena, "%s=-m%s", old->carrier,
				      lost->enabled_by.items[0]),
			 true))
			return;
	}
}

/* Fixes one flag at a time and reads the flags again, since removing one can uncover another. */
static void run(struct fix_state *state)
{
	state->negated = false;
	for (int i = 0; i < MOST_FIXES && fix_one(state); i++)
		refresh(state);
	for (size_t i = 0; state->negated && i < flag_groups_of(state->scenario)->count; i++)
		if (flag_groups_of(state->scenario)->items[i].for_host == state->for_host)
			restore_features(state, i);
}

struct changes flags_fix_separately(const struct scenario *scenario, const char *source,
				    enum fault faults)
{
	const struct flag_group *group = flag_group_find(scenario, source);
	struct fix_state state = { .scenario = scenario,
				   .cpu = flag_group_cpu(scenario, group),
				   .source = source,
				   .filter = filter_by_faults,
				   .criterion = &faults };

	if (!group || !group->carrier || !state.cpu->isa)
		return state.changes;
	state.for_host = group->for_host;
	refresh(&state);
	run(&state);
	arena_free(state.current.arena);
	return state.changes;
}

/* Also removes a -mno-X that cancelled a -mX for an older CPU, if this CPU has X. */
static bool filter_for_cpu(const struct flag_context *context, const void *criterion,
			   const char **replacement)
{
	const struct cpu_flag *flag = context->flag;

	if (flag->role != FLAG_DISABLES)
		return filter_by_selector(context, criterion, replacement);
	return flag->follows_enabler &&
	       features_has(context->cpu->has,
			    (size_t)(flag->feature - context->cpu->isa->features.items)) &&
	       removability_of(context->scenario, flag) == REMOVABLE;
}

static void add_selector(struct fix_state *state, const char *selector)
{
	bool added = false;

	FOR_EACH(const struct flag_group, group, *flag_groups_of(&state->current))
		if (group->for_host == state->for_host &&
		    !flags_of_group(&state->current, state->cpu->isa, group).selector)
			added |= put(state,
				     arena_printf(state->scenario->arena, "%s=%s", group->carrier,
						  selector),
				     true);
	if (added)
		refresh(state);
}

static bool host_runs(const struct scenario *scenario, const struct cpu *cpu, const char *selector)
{
	const struct cpu *host = &scenario->world->host->cpu;
	struct bad_flags bad = flags_find_bad_in_line(scenario, host, selector, FAULTS_OF_CPU,
						      (struct strings){ 0 });

	return host->isa == cpu->isa && bad.known && !bad.flags.count;
}

struct changes flags_retarget_separately(const struct scenario *scenario, const struct cpu *cpu,
					 const char *selector, bool add)
{
	struct fix_state state = { scenario, cpu, .filter = filter_for_cpu, .criterion = selector };
	int kinds = host_runs(scenario, cpu, selector) ? 2 : 1;

	refresh(&state);
	for (int i = 0; i < kinds; i++) {
		state.for_host = i == 1;
		if (add)
			add_selector(&state, selector);
		run(&state);
	}
	arena_free(state.current.arena);
	return state.changes;
}

struct change flags_cancel(const struct scenario *scenario, struct change change)
{
	const struct flag_group *group = change.scope == SCOPE_OPTION && !change.value
						 ? flag_group_find(scenario, change.name)
						 : NULL;
	const struct isa *isa = flag_group_cpu(scenario, group)->isa;

	if (!group || !group->carrier || !isa)
		return change;

	struct cpu_flags flags = flags_of_group(scenario, isa, group);

	FOR_EACH_FLAG_OF(flag, &flags, change.name)
		if (!flag->overridden && removability_of(scenario, flag) == NOT_REMOVABLE &&
		    negation(scenario->arena, flag))
			return (struct change){ .name = negation(scenario->arena, flag),
						.value = "ON",
						.type = TYPE_BOOL };
	return change;
}
