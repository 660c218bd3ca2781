#include "core/cpu/flag_fix_separate.h"

#include "core/cpu/flag_fix.h"
#include "core/model/flag.h"
#include "core/toolchain/flags.h"

/* Each reads the rc files again. No CPU has so many features to be wrong about. */
enum { MOST_FIXES = 500 };

struct fixer {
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

bool flags_are_separate(const struct scenario *scenario)
{
	return flag_groups_of(scenario)->count && flag_groups_of(scenario)->items[0].carrier;
}

/* Returns whether that is new. */
static bool put(struct fixer *fixer, const char *name, bool wanted)
{
	struct change change = { .name = arena_strdup(fixer->scenario->arena, name),
				 .value = wanted ? "ON" : NULL,
				 .type = wanted ? TYPE_BOOL : TYPE_NONE,
				 .implied = true };
	bool is_new = !changes_find(&fixer->changes, SCOPE_OPTION, name);

	if (is_new)
		changes_add(fixer->scenario->arena, &fixer->changes, change);
	return is_new;
}

/* Each look reads the rc files again, so only the last one's memory is kept. */
static void look_again(struct fixer *fixer)
{
	struct scenario brief = *fixer->scenario;

	arena_free(fixer->current.arena);
	brief.arena = arena_new();
	fixer->current = scenario_with(&brief, fixer->changes);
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

static enum removability reach_of(const struct scenario *scenario, const struct cpu_flag *flag)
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
static bool fix_flag(struct fixer *fixer, const struct flag_trial *trial, const char *replacement)
{
	struct arena *arena = fixer->scenario->arena;
	const struct cpu_flag *flag = trial->flag;
	enum removability reach = reach_of(trial->scenario, flag);
	bool is_displaced = replacement && flag->option && text_starts(replacement, flag->option);
	bool changed = false;

	if (reach != REMOVABLE && flag->overridden && !flag_cpu_faults(trial->cpu, flag))
		return false;
	if (reach == REMOVABLE || (reach == REMOVABLE_BY_COPY && !is_displaced)) {
		changed = put(fixer, flag->source->name, false);
	} else if (negation(arena, flag)) {
		changed = put(fixer, negation(arena, flag), true);
		fixer->negated = true;
	} else if (flag->role == FLAG_SELECTS) {
		replacement = of_the_same_kind(trial, replacement);
	}
	return (replacement && put(fixer, beside(arena, flag, replacement), true)) || changed;
}

static bool fix_one(struct fixer *fixer)
{
	const struct scenario *current = &fixer->current;

	FOR_EACH(const struct flag_group, group, *flag_groups_of(current)) {
		struct cpu_flags flags = flags_of_group(current, fixer->cpu->isa, group);

		FOR_EACH(const struct cpu_flag, flag, flags) {
			struct flag_trial trial = { current, fixer->cpu, group, &flags, flag };
			const char *replacement = NULL;

			if (group->for_host == fixer->for_host &&
			    (!fixer->source || text_equal(flag->source->name, fixer->source)) &&
			    fixer->judge(&trial, fixer->aim, &replacement) &&
			    fix_flag(fixer, &trial, replacement))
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
static void restore_features(struct fixer *fixer, size_t index)
{
	const struct isa *isa = fixer->cpu->isa;
	const struct flag_group *old = &flag_groups_of(fixer->scenario)->items[index];
	struct features had =
		features_and(flags_of_group(fixer->scenario, isa, old).enabled, fixer->cpu->has);

	for (;; look_again(fixer)) {
		struct features now = flags_of_group(&fixer->current, isa,
						     &flag_groups_of(&fixer->current)->items[index])
					      .enabled;
		const struct feature *lost = widest(isa, features_without(had, now));

		if (!lost || lost->kind != FEATURE_HARD ||
		    !put(fixer,
			 arena_printf(fixer->scenario->arena, "%s=-m%s", old->carrier,
				      lost->enabled_by.items[0]),
			 true))
			return;
	}
}

/* Cures one flag at a time and looks again, since removing one can uncover another. */
static void run(struct fixer *fixer)
{
	fixer->negated = false;
	for (int i = 0; i < MOST_FIXES && fix_one(fixer); i++)
		look_again(fixer);
	for (size_t i = 0; fixer->negated && i < flag_groups_of(fixer->scenario)->count; i++)
		if (flag_groups_of(fixer->scenario)->items[i].for_host == fixer->for_host)
			restore_features(fixer, i);
}

struct changes flags_fix_separately(const struct scenario *scenario, const char *source,
				    enum fault faults)
{
	const struct flag_group *group = flag_group_find(scenario, source);
	struct fixer fixer = { .scenario = scenario,
			       .cpu = flag_group_cpu(scenario, group),
			       .source = source,
			       .judge = judge_by_faults,
			       .aim = &faults };

	if (!group || !group->carrier || !fixer.cpu->isa)
		return fixer.changes;
	fixer.for_host = group->for_host;
	look_again(&fixer);
	run(&fixer);
	arena_free(fixer.current.arena);
	return fixer.changes;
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
	       reach_of(trial->scenario, flag) == REMOVABLE;
}

static void add_selector(struct fixer *fixer, const char *selector)
{
	bool added = false;

	FOR_EACH(const struct flag_group, group, *flag_groups_of(&fixer->current))
		if (group->for_host == fixer->for_host &&
		    !flags_of_group(&fixer->current, fixer->cpu->isa, group).selector)
			added |= put(fixer,
				     arena_printf(fixer->scenario->arena, "%s=%s", group->carrier,
						  selector),
				     true);
	if (added)
		look_again(fixer);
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
	struct fixer fixer = { scenario, cpu, .judge = judge_for_cpu, .aim = selector };
	int kinds = host_runs(scenario, cpu, selector) ? 2 : 1;

	look_again(&fixer);
	for (int i = 0; i < kinds; i++) {
		fixer.for_host = i == 1;
		if (add)
			add_selector(&fixer, selector);
		run(&fixer);
	}
	arena_free(fixer.current.arena);
	return fixer.changes;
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
		if (!flag->overridden && reach_of(scenario, flag) == NOT_REMOVABLE &&
		    negation(scenario->arena, flag))
			return (struct change){ .name = negation(scenario->arena, flag),
						.value = "ON",
						.type = TYPE_BOOL };
	return change;
}
