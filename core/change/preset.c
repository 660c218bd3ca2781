#include "core/change/preset.h"

#include "core/base/buffer.h"
#include "core/check/project.h"

struct changes preset_wishes(struct arena *arena, const struct preset *preset, const char *project,
			     const char *system)
{
	struct changes wishes = { 0 };

	FOR_EACH(const struct layer, layer, preset->layers) {
		if ((layer->project && !text_equal_nocase(layer->project, project)) ||
		    (layer->system && system && !text_equal(layer->system, system)))
			continue;
		FOR_EACH(const struct change, wish, layer->wishes) {
			/* An overridden setting must not even be tried: its toolkit may not be
			 * installed. */
			if (wish->scope == SCOPE_SETTING)
				changes_remove(&wishes, SCOPE_SETTING, wish->name);
			PUSH(arena, &wishes, *wish);
		}
	}
	return wishes;
}

/* Two passes, because a setting may depend on an option that is set further down. */
bool preset_resolve(const struct inquiry *inquiry, const struct preset *preset,
		    struct resolution *resolution, struct error *error)
{
	struct arena *arena = inquiry->arena;
	const struct world *world = inquiry->world;
	struct changes wishes =
		preset_wishes(arena, preset, project_name(world->project, inquiry->config.store),
			      inquiry->config.store->system->name);
	const char *mismatch;

	if (!changes_resolve(inquiry, wishes, resolution, error))
		return false;
	resolution->remarks.count = 0;
	if (preset_fit(arena, preset, &world->tables->isas, world->target, &mismatch) ==
	    FIT_MISMATCH)
		PUSH(arena, &resolution->remarks,
		     arena_printf(arena, "%s is %s", preset->title, mismatch));
	return changes_resolve(inquiry, wishes, resolution, error);
}

static const char *key_of(struct arena *arena, const struct change *choice)
{
	if (choice->type == TYPE_NONE)
		return yaml_scalar(arena, choice->name);
	return yaml_scalar(arena,
			   arena_printf(arena, "%s:%s", choice->name, type_name(choice->type)));
}

static void put_map(struct buffer *out, const char *section, struct changes choices,
		    enum scope scope)
{
	FOR_EACH(const struct change, choice, choices) {
		if (choice->scope != scope || (!choice->value && scope != SCOPE_ENV))
			continue;
		if (section)
			buffer_printf(out, "%s:\n", section);
		section = NULL;
		buffer_printf(out, "  %s: %s\n", key_of(out->arena, choice),
			      choice->value ? yaml_scalar(out->arena, choice->value) : "~");
	}
}

static void put_names(struct buffer *out, const char *section, struct changes choices,
		      enum scope scope, bool set)
{
	struct strings names = { 0 };

	FOR_EACH(const struct change, choice, choices)
		if (choice->scope == scope && (choice->value != NULL) == set)
			PUSH(out->arena, &names, choice->name);
	if (names.count)
		buffer_printf(out, "%s: %s\n", section, yaml_list(out->arena, names));
}

const char *preset_text(struct arena *arena, struct changes choices)
{
	struct changes sorted = changes_sorted(arena, choices);
	struct buffer out = { .arena = arena };

	buffer_printf(&out, "ptconf: %d\n", FORMAT_VERSION);
	put_map(&out, "settings", sorted, SCOPE_SETTING);
	put_map(&out, "cmake", sorted, SCOPE_OPTION);
	put_names(&out, "cmake_unset", sorted, SCOPE_OPTION, false);
	put_map(&out, "env", sorted, SCOPE_ENV);
	put_names(&out, "ignore", sorted, SCOPE_IGNORE, true);
	return buffer_text(&out);
}

/* An Ivy Bridge is not what a Sandy Bridge preset names, but it is served by it. */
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
	return text_equal(cpu->microarch, isa_microarch(isa, name)->name) ? FIT_SUITS
									  : FIT_POSSIBLE;
}

enum fit preset_fit(struct arena *arena, const struct preset *preset, const struct isas *isas,
		    const struct machine *target, const char **why)
{
	struct strings cards = gpus_capabilities(arena, &target->gpus);
	enum fit fit =
		preset->suits_cpu ? cpu_fit(isas, preset->suits_cpu, &target->cpu) : FIT_POSSIBLE;

	*why = NULL;
	if (fit == FIT_MISMATCH) {
		*why = arena_printf(arena, "made for %s, and the CPU is %s", preset->suits_cpu,
				    cpu_label(arena, &target->cpu));
		return fit;
	}
	if (!preset->suits_gpus.count || !target->gpus.known ||
	    (target->gpus.count && !cards.count))
		return fit;
	FOR_EACH_STRING(wanted, preset->suits_gpus)
		if (strings_has(cards, wanted))
			return preset->suits_cpu ? fit : FIT_SUITS;
	*why = arena_printf(arena, "made for GPUs of capability %s, and the machine has %s",
			    strings_join(arena, preset->suits_gpus, ", "),
			    cards.count ? strings_join(arena, cards, ", ") : "none");
	return FIT_MISMATCH;
}
