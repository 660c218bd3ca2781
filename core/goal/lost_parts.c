/* Finds what a new toolchain removed from the build although no switch went off. */
#include "core/goal/effects.h"
#include "core/gpu/cuda.h"

struct parts effects_parts(struct arena *arena, const struct generated *generated)
{
	struct parts parts = { .libraries = strings_copy(arena, generated->libraries),
			       .files = generated->files,
			       .cuda_files = generated->cuda_files };

	FOR_EACH(const struct build_target, target, generated->targets)
		if (*target->name)
			PUSH(arena, &parts.targets, arena_strdup(arena, target->name));
	strings_sort(&parts.targets);
	return parts;
}

static struct strings missing_from(struct arena *arena, struct strings all, struct strings sorted,
				   const struct regex *ignored)
{
	struct strings missing = { 0 };

	FOR_EACH_STRING(name, all)
		if (!strings_has_sorted(sorted, name) && !regex_matches(ignored, name))
			PUSH(arena, &missing, name);
	return missing;
}

/* As many new names as missing ones are taken for replacements, as omp is for gomp. */
static void add_missing(struct arena *arena, struct strings before, struct strings after,
			const struct regex *ignored, const char *why, struct outcome *outcome)
{
	struct strings gone = missing_from(arena, before, after, ignored);

	if (gone.count > missing_from(arena, after, before, ignored).count)
		PUSH(arena, &outcome->lost,
		     (struct lost_feature){ strings_in_words(arena, gone, 6), why, true });
}

void effects_find_lost_parts(const struct scenario *scenario, const struct parts *before,
			     struct outcome *outcome)
{
	struct arena *arena = scenario->arena;
	const struct generated *generated = generated_current(scenario);

	if (!generated || !generated->file || outcome_lost_to_toolchain(outcome))
		return;

	struct parts after = effects_parts(arena, generated);

	if (before->cuda_files && !after.cuda_files &&
	    (cuda_is_switched_on(scenario) || !effects_may_be_chosen(outcome))) {
		PUSH(arena, &outcome->lost,
		     (struct lost_feature){ "CUDA", "no file is compiled for it any more", true });
	} else if (!effects_may_be_chosen(outcome)) {
		add_missing(arena, before->targets, after.targets, NULL, "no longer built",
			    outcome);
		add_missing(arena, before->libraries, after.libraries,
			    scenario->world->tables->toolchain_libraries, "no longer linked",
			    outcome);
		if (outcome->lost.count && !outcome_lost_to_toolchain(outcome) &&
		    after.files < before->files)
			PUSH(arena, &outcome->lost,
			     (struct lost_feature){ arena_printf(arena, "%ld of %ld files",
								 before->files - after.files,
								 before->files),
						    "no longer compiled", true });
	}
}
