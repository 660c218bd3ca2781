#include "core/machine/cpu.h"

#include <string.h>

static struct features with_implied_features(const struct isa *isa, struct features set)
{
	/* An implied feature is usually earlier in the table. The second pass handles the rest. */
	for (int pass = 0; pass < 2; pass++) {
		for (size_t i = isa->features.count; i-- > 0;) {
			const struct feature *feature = &isa->features.items[i];

			if (features_has(set, i))
				set = features_or(
					features_or(set, feature->needs),
					features_or(feature->brings, feature->comes_with));
		}
	}
	return set;
}

/*
 * A list of flags from a kernel is complete. A list written by hand, such as [sse2, avx], also
 * stands for the features that those flags imply.
 */
static void derive_from_flags(struct cpu *cpu)
{
	const struct isa *isa = cpu->isa;
	struct features listable = { 0 };

	cpu->has = isa_features_of_kind(isa, FEATURE_BASELINE);
	for (size_t i = 0; i < isa->features.count; i++) {
		const struct feature *feature = &isa->features.items[i];

		if (feature->cpuinfo)
			features_add(&listable, i);
		if (strings_has(cpu->flags, text_or(feature->cpuinfo, feature->name)))
			features_add(&cpu->has, i);
	}
	if (!strings_has(cpu->flags, isa->complete_with))
		cpu->has = with_implied_features(isa, cpu->has);
	cpu->lacks = features_without(listable, cpu->has);
	for (size_t i = 0; i < isa->features.count; i++)
		if (!features_has(listable, i) &&
		    features_count(features_and(isa->features.items[i].needs, cpu->lacks)))
			features_add(&cpu->lacks, i);
}

/*
 * A CPU's name settles only its hard features. A soft feature may stay unknown: many Sandy Bridges
 * have AES, and some do not. But a feature that extends a hard feature counts as absent unless the
 * name includes it.
 */
static void derive_from_name(struct cpu *cpu, const struct microarch *microarch)
{
	const struct isa *isa = cpu->isa;
	struct features hard = isa_features_of_kind(isa, FEATURE_HARD), decided = hard;

	for (size_t i = 0; i < isa->features.count; i++)
		if (features_count(features_and(isa->features.items[i].needs, hard)))
			features_add(&decided, i);
	cpu->has = with_implied_features(cpu->isa, microarch->features);
	cpu->lacks = features_without(decided, cpu->has);
	cpu->vendor = text_or(cpu->vendor, microarch->vendor);
}

void cpu_complete(struct cpu *cpu, const struct isas *isas)
{
	cpu->isa =
		cpu->arch ? isas_find(isas, cpu->arch) : isas_with_microarch(isas, cpu->microarch);
	if (!cpu->isa)
		return;

	const struct microarch *named = isa_microarch(cpu->isa, cpu->microarch);

	cpu->arch = cpu->isa->name;
	if (cpu->flags.count)
		derive_from_flags(cpu);
	else if (named)
		derive_from_name(cpu, named);
	if (cpu->hypervisor == UNKNOWN && strings_has(cpu->flags, "hypervisor"))
		cpu->hypervisor = YES;
	if (!cpu->microarch)
		named = cpu_best_microarch(cpu, NULL, NULL);
	if (named)
		cpu->microarch = named->name;
}

const char *cpu_name_of_part(struct arena *arena, const struct isa *isa, unsigned long implementer,
			     unsigned long part)
{
	const char *wanted = arena_printf(arena, "0x%lx.0x%lx", implementer, part);

	FOR_EACH(const struct microarch, microarch, isa->microarchs)
		if (text_equal(microarch->part, wanted))
			return microarch->name;
	return NULL;
}

bool cpu_features_are_known(const struct cpu *cpu)
{
	return features_count(cpu->has) > 0;
}

static struct features hard_features(const struct isa *isa, const struct microarch *microarch)
{
	return features_and(microarch->features, isa_features_of_kind(isa, FEATURE_HARD));
}

bool cpu_runs(const struct cpu *cpu, const struct microarch *microarch)
{
	return cpu_features_are_known(cpu) &&
	       features_count(features_without(hard_features(cpu->isa, microarch), cpu->has)) == 0;
}

/*
 * Scores a match. Hard features count most, soft features tell generations apart, and on a tie a
 * product beats a generic level.
 */
static int closeness(const struct cpu *cpu, const struct microarch *microarch)
{
	int hard = features_count(hard_features(cpu->isa, microarch));
	int present = features_count(features_and(microarch->features, cpu->has));
	int absent = features_count(features_and(microarch->features, cpu->lacks));

	return 1000 * hard + 2 * (present - absent) + !microarch->generic;
}

/*
 * Features do not show who made a CPU, so a product name also needs the right vendor. An Arm core
 * is recognised only by its part number.
 */
static bool may_be_product(const struct cpu *cpu, const struct microarch *microarch)
{
	if (microarch->part)
		return false;
	return !microarch->vendor || text_equal(microarch->vendor, cpu->vendor);
}

const struct microarch *cpu_best_microarch(const struct cpu *cpu, const char *family,
					   const char *version)
{
	const struct microarch *best = NULL;

	if (!cpu->isa)
		return NULL;
	FOR_EACH(const struct microarch, candidate, cpu->isa->microarchs) {
		if (!cpu_runs(cpu, candidate) || !since_allows(&candidate->since, family, version))
			continue;
		if (text_equal(candidate->name, cpu->microarch))
			return candidate;
		if (may_be_product(cpu, candidate) &&
		    (!best || closeness(cpu, candidate) > closeness(cpu, best)))
			best = candidate;
	}
	return best;
}

const char *cpu_label(struct arena *arena, const struct cpu *cpu)
{
	static const char *const noise[] = { "Intel", "AMD", "CPU", "Processor", "0" };
	const char *model = text_replace(
		arena, text_replace(arena, text_or(cpu->model, ""), "(R)", " "), "(TM)", " ");
	struct strings words = text_split(arena, arena_copy(arena, model, strcspn(model, "@,")),
					  " "),
		       kept = { 0 };

	FOR_EACH_STRING(word, words) {
		bool is_noise = text_ends(word, "-Core");

		FOR_EACH_ROW(const char *const, known, noise)
			is_noise |= text_equal(word, *known);
		if (!is_noise)
			PUSH(arena, &kept, word);
	}
	return kept.count ? strings_join(arena, kept, " ")
			  : text_or(cpu->microarch, text_or(cpu->arch, "unknown CPU"));
}
