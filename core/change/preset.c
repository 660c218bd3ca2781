#include "core/change/preset.h"

#include "core/project/project.h"

/* As many as a map of the journal can hold. */
enum { MOST_WISHES = 10000 };

static bool is_setting(const struct change *wish)
{
	return wish->scope == SCOPE_SETTING;
}

struct changes preset_wishes(struct arena *arena, const struct preset *preset, const char *project,
			     const char *system)
{
	struct changes wishes = { 0 };

	FOR_EACH(const struct layer, layer, preset->layers) {
		if ((layer->project && !text_equal_nocase(layer->project, project)) ||
		    (layer->system && system && !text_equal(layer->system, system)))
			continue;
		FOR_EACH(const struct change, wish, layer->wishes)
			changes_add(arena, &wishes, *wish);
	}

	/* An overridden setting must not even be tried: its toolkit may not be installed. */
	return changes_latest(arena, wishes, is_setting);
}

/*
 * Drops a wish to unset an option that configure has declared again. Otherwise every application of
 * the preset would unset it again.
 */
static struct changes without_redeclared(const struct scenario *scenario, struct changes wishes)
{
	struct changes futile = { 0 };

	FOR_EACH(const struct change, redeclared, scenario->world->redeclared) {
		const struct change *wish =
			changes_find(&wishes, redeclared->scope, redeclared->name);

		if (wish && !wish->value &&
		    text_equal(redeclared->value, config_option(&scenario->config, wish->name)))
			PUSH(scenario->arena, &futile, *wish);
	}
	return changes_without(scenario->arena, wishes, futile);
}

static struct strings remarks_on(const struct scenario *scenario, const struct preset *preset,
				 const char *project)
{
	struct arena *arena = scenario->arena;
	struct strings remarks = { 0 }, own = { &project, project != NULL, 1 };
	const char *mismatch;

	FOR_EACH_STRING(remark, preset->remarks)
		PUSH(arena, &remarks, remark);
	if (preset_fit(scenario, preset, &mismatch) == FIT_MISMATCH)
		PUSH(arena, &remarks, arena_printf(arena, "%s is %s", preset->title, mismatch));
	FOR_EACH(const struct layer, layer, preset->layers)
		if (layer->project && !text_equal_nocase(layer->project, project) &&
		    text_nearest(layer->project, own))
			strings_add_once(
				arena, &remarks,
				arena_printf(arena,
					     "the section for '%s' is skipped; did you mean %s?",
					     layer->project, project));
	FOR_EACH(const struct layer, layer, preset->layers)
		if (layer->project && !project && !scenario->config.store->configured)
			strings_add_once(arena, &remarks,
					 "the project's name is known only after a configure, so "
					 "the project-specific sections are skipped; apply the "
					 "preset again after one");
	return remarks;
}

/* Two passes, because a setting may depend on an option that is set further down. */
bool preset_resolve(const struct scenario *scenario, const struct preset *preset,
		    struct resolution *resolution, struct error *error)
{
	const struct store *store = scenario->config.store;
	const char *project = project_name(scenario->world->project, store);
	struct changes wishes =
		preset_wishes(scenario->arena, preset, project, store->system->name);

	if (wishes.count > MOST_WISHES)
		return fail_at(error, preset->file, 0, "makes more than %d choices", MOST_WISHES);
	wishes = without_redeclared(scenario, wishes);
	if (!changes_resolve(scenario, wishes, resolution, error))
		return false;
	resolution->remarks = remarks_on(scenario, preset, project);
	return changes_resolve(scenario, wishes, resolution, error);
}

/* A preset for an older CPU is a possible fit: a Sandy Bridge preset works on an Ivy Bridge. */
static enum fit cpu_fit(const struct isas *isas, const char *name, const struct cpu *cpu)
{
	const struct isa *isa = isas_with_microarch(isas, name);

	if (!isa || !cpu->arch)
		return FIT_POSSIBLE;
	if (isa != cpu->isa)
		return FIT_MISMATCH;
	if (!cpu_features_are_known(cpu))
		return FIT_POSSIBLE;
	if (!cpu_runs(cpu, isa_microarch(isa, name)))
		return FIT_MISMATCH;
	return text_equal(cpu->microarch, isa_microarch(isa, name)->name) ? FIT_EXACT
									  : FIT_POSSIBLE;
}

static enum fit hardware_fit(struct arena *arena, const struct preset *preset,
			     const struct isas *isas, const struct machine *target,
			     const char **why)
{
	struct strings gpus = gpus_capabilities(arena, &target->gpus);
	enum fit fit =
		preset->suits_cpu ? cpu_fit(isas, preset->suits_cpu, &target->cpu) : FIT_POSSIBLE;

	*why = NULL;
	if (fit == FIT_MISMATCH) {
		*why = arena_printf(arena, "made for %s, and the CPU is %s", preset->suits_cpu,
				    cpu_label(arena, &target->cpu));
		return fit;
	}
	if (!preset->suits_gpus.count || !target->gpus.known || (target->gpus.count && !gpus.count))
		return fit;
	FOR_EACH_STRING(wanted, preset->suits_gpus)
		if (strings_has(gpus, wanted))
			return preset->suits_cpu ? fit : FIT_EXACT;
	*why = arena_printf(arena, "made for GPUs of capability %s, and the machine has %s",
			    strings_join(arena, preset->suits_gpus, ", "),
			    gpus.count ? strings_join(arena, gpus, ", ") : "none");
	return FIT_MISMATCH;
}

enum fit preset_fit(const struct scenario *scenario, const struct preset *preset, const char **why)
{
	const struct world *world = scenario->world;
	enum fit fit =
		hardware_fit(scenario->arena, preset, &world->tables->isas, world->target, why);

	return fit == FIT_POSSIBLE && preset->suits_when.count &&
			       conditions_hold(scenario, preset->suits_when) == YES
		       ? FIT_SUITS
		       : fit;
}
