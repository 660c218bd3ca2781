#include "core/cpu/flag_fix_separate.h"

#include "core/cpu/flag_fix.h"
#include "core/model/flag.h"
#include "core/toolchain/flags.h"

/* Each reads the rc files again. No CPU has so many features to be wrong about. */
enum { MOST_CURES = 500 };

struct cure {
	const struct scenario *scenario; /* as it was before */
	const struct cpu *cpu;
	bool for_host;
	const char *source; /* NULL for all */
	judge_fn *judge;
	const void *aim;
	struct changes changes;
	bool negated;
	struct scenario current; /* with the changes made, in an arena of its own */
};

bool flags_stand_alone(const struct scenario *scenario)
{
	return flag_groups_of(scenario)->count && flag_groups_of(scenario)->items[0].carrier;
}

/* Returns whether that is new. */
static bool put(struct cure *cure, const char *name, bool wanted)
{
	struct change change = { .name = arena_strdup(cure->scenario->arena, name),
				 .value = wanted ? "ON" : NULL,
				 .type = wanted ? TYPE_BOOL : TYPE_NONE,
				 .implied = true };
	bool is_new = !changes_find(&cure->changes, SCOPE_OPTION, name);

	if (is_new)
		changes_add(cure->scenario->arena, &cure->changes, change);
	return is_new;
}

/* Each look reads the rc files again, so only the last one's memory is kept. */
static void look_again(struct cure *cure)
{
	struct scenario brief = *cure->scenario;

	arena_free(cure->current.arena);
	brief.arena = arena_new();
	cure->current = scenario_with(&brief, cure->changes);
}

/* Under the same carrier, since --cxxopt comes after every --copt. */
static const char *beside(struct arena *arena, const struct cpu_flag *flag, const char *text)
{
	return arena_printf(arena, "%s=%s", flag_base(arena, flag->source->name), text);
}

static const char *negation(struct arena *arena, const struct cpu_flag *flag)
{
	if (flag->role != FLAG_ENABLES || !flag->feature->disabled_by.count)
		return NULL;
	return beside(arena, flag,
		      arena_printf(arena, "-mno-%s", flag->feature->disabled_by.items[0]));
}

static enum reach reach_of(const struct scenario *scenario, const struct cpu_flag *flag)
{
	return options_find(&config_store(&scenario->config)->options, flag->source->name)->reach;
}

/* On Arm, -mcpu does not displace an -march. The newest -march that the CPU runs does. */
static const char *of_the_same_kind(const struct flag_trial *trial, const char *replacement)
{
	const char *option = trial->flag->option, *best = NULL;

	if (!replacement || text_starts(replacement, option))
		return replacement;
	FOR_EACH(const struct microarch, microarch, trial->cpu->isa->microarchs)
		if (text_equal(microarch->option, option) && cpu_runs(trial->cpu, microarch))
			best = arena_printf(trial->scenario->arena, "%s=%s", option,
					    microarch->name);
	return best;
}

/* A later -march replaces an earlier one outright, so that needs no copy of a config. */
static bool cure_flag(struct cure *cure, const struct flag_trial *trial, const char *replacement)
{
	struct arena *arena = cure->scenario->arena;
	const struct cpu_flag *flag = trial->flag;
	enum reach reach = reach_of(trial->scenario, flag);
	bool is_displaced = replacement && flag->option && text_starts(replacement, flag->option);
	bool changed = false;

	if (reach != REACH_OWN && flag->overridden && !flag_cpu_faults(trial->cpu, flag))
		return false;
	if (reach == REACH_OWN || (reach == REACH_COPY && !is_displaced)) {
		changed = put(cure, flag->source->name, false);
	} else if (negation(arena, flag)) {
		changed = put(cure, negation(arena, flag), true);
		cure->negated = true;
	} else if (flag->role == FLAG_SELECTS) {
		replacement = of_the_same_kind(trial, replacement);
	}
	return (replacement && put(cure, beside(arena, flag, replacement), true)) || changed;
}

static bool cure_one(struct cure *cure)
{
	const struct scenario *current = &cure->current;

	FOR_EACH(const struct flag_group, group, *flag_groups_of(current)) {
		struct cpu_flags flags = flags_of_group(current, cure->cpu->isa, group);

		FOR_EACH(const struct cpu_flag, flag, flags) {
			struct flag_trial trial = { current, cure->cpu, group, &flags, flag };
			const char *replacement = NULL;

			if (group->for_host == cure->for_host &&
			    (!cure->source || text_equal(flag->source->name, cure->source)) &&
			    cure->judge(&trial, cure->aim, &replacement) &&
			    cure_flag(cure, &trial, replacement))
				return true;
		}
	}
	return false;
}

/* The feature that brings the most of a set along, and is itself in it; or NULL. */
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

/* -mavx2 -mno-avx2 loses AVX and SSE4.2 too, so what the CPU has of them is asked for again. */
static void restore_features(struct cure *cure, size_t index)
{
	const struct isa *isa = cure->cpu->isa;
	const struct flag_group *old = &flag_groups_of(cure->scenario)->items[index];
	struct features had =
		features_and(flags_of_group(cure->scenario, isa, old).enabled, cure->cpu->has);

	for (;; look_again(cure)) {
		struct features now = flags_of_group(&cure->current, isa,
						     &flag_groups_of(&cure->current)->items[index])
					      .enabled;
		const struct feature *lost = widest(isa, features_without(had, now));

		if (!lost || lost->kind != FEATURE_HARD ||
		    !put(cure,
			 arena_printf(cure->scenario->arena, "%s=-m%s", old->carrier,
				      lost->enabled_by.items[0]),
			 true))
			return;
	}
}

/* Cures one flag at a time and looks again, since removing one can uncover another. */
static void run(struct cure *cure)
{
	cure->negated = false;
	for (int i = 0; i < MOST_CURES && cure_one(cure); i++)
		look_again(cure);
	for (size_t i = 0; cure->negated && i < flag_groups_of(cure->scenario)->count; i++)
		if (flag_groups_of(cure->scenario)->items[i].for_host == cure->for_host)
			restore_features(cure, i);
}

struct changes flags_cure(const struct scenario *scenario, const char *source, enum fault faults)
{
	const struct flag_group *group = flag_group_find(scenario, source);
	struct cure cure = { .scenario = scenario,
			     .cpu = flag_group_cpu(scenario, group),
			     .source = source,
			     .judge = judge_by_faults,
			     .aim = &faults };

	if (!group || !group->carrier || !cure.cpu->isa)
		return cure.changes;
	cure.for_host = group->for_host;
	look_again(&cure);
	run(&cure);
	arena_free(cure.current.arena);
	return cure.changes;
}

/* A negation that cancelled another flag for an older CPU goes when the CPU has the feature. */
static bool judge_for_cpu(const struct flag_trial *trial, const void *aim, const char **replacement)
{
	const struct cpu_flag *flag = trial->flag;

	if (flag->role != FLAG_DISABLES)
		return judge_by_selector(trial, aim, replacement);
	return flag->follows_enabler &&
	       features_has(trial->cpu->has,
			    (size_t)(flag->feature - trial->cpu->isa->features.items)) &&
	       reach_of(trial->scenario, flag) == REACH_OWN;
}

static void add_selector(struct cure *cure, const char *selector)
{
	bool added = false;

	FOR_EACH(const struct flag_group, group, *flag_groups_of(&cure->current))
		if (group->for_host == cure->for_host &&
		    !flags_of_group(&cure->current, cure->cpu->isa, group).selector)
			added |= put(cure,
				     arena_printf(cure->scenario->arena, "%s=%s", group->carrier,
						  selector),
				     true);
	if (added)
		look_again(cure);
}

static bool host_runs(const struct scenario *scenario, const struct cpu *cpu, const char *selector)
{
	const struct cpu *host = &scenario->world->host->cpu;
	struct blame blame =
		flags_blame_line(scenario, host, selector, FAULTS_OF_CPU, (struct strings){ 0 });

	return host->isa == cpu->isa && blame.known && !blame.flags.count;
}

struct changes flags_cure_for(const struct scenario *scenario, const struct cpu *cpu,
			      const char *selector, bool add)
{
	struct cure cure = { scenario, cpu, .judge = judge_for_cpu, .aim = selector };
	int kinds = host_runs(scenario, cpu, selector) ? 2 : 1;

	look_again(&cure);
	for (int i = 0; i < kinds; i++) {
		cure.for_host = i == 1;
		if (add)
			add_selector(&cure, selector);
		run(&cure);
	}
	arena_free(cure.current.arena);
	return cure.changes;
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
		if (!flag->overridden && reach_of(scenario, flag) == REACH_FIXED &&
		    negation(scenario->arena, flag))
			return (struct change){ .name = negation(scenario->arena, flag),
						.value = "ON",
						.type = TYPE_BOOL };
	return change;
}
