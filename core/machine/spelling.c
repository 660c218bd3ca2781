#include "core/machine/spelling.h"

const struct regex *spelling_of(struct arena *arena, const struct isa *isa, struct features set)
{
	struct strings patterns = { 0 };

	for (size_t i = 0; i < isa->features.count; i++)
		if (features_has(set, i) && isa->features.items[i].spelling)
			PUSH(arena, &patterns, isa->features.items[i].spelling);
	return patterns.count ? regex_of(arena, arena_printf(arena, "(?in)%s",
							     strings_join(arena, patterns, "|")))
			      : NULL;
}

const struct regex *spelling_beyond(struct arena *arena, const struct cpu *cpu)
{
	struct features known = features_or(isa_features_of_kind(cpu->isa, FEATURE_HARD),
					    isa_features_of_kind(cpu->isa, FEATURE_SOFT));

	return spelling_of(arena, cpu->isa, features_without(known, cpu->has));
}

struct features spelling_features(struct arena *arena, const struct isa *isa, const char *name)
{
	struct features named = { 0 };

	FOR_EACH(const struct feature, feature, isa->features)
		if (feature->spelling &&
		    regex_find(arena, arena_printf(arena, "(?in)%s", feature->spelling), name))
			named = features_or(named, feature->needs);
	return named;
}
