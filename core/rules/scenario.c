#include "core/rules/scenario.h"

static const char *cross_arch(const struct scenario *scenario)
{
	const struct isas *isas = &scenario->world->tables->isas;
	const struct toolchain *toolchain = &scenario->toolchain;
	const char *compiler = text_or(toolchain->cxx.path, toolchain->c.path);
	const char *named = compiler ? isas_triple_arch(scenario->arena, isas, compiler) : NULL;
	const struct isa *declared = isas_find(isas, toolchain->cross_processor);

	if (named || is_empty(toolchain->cross_processor))
		return named;
	return declared ? declared->name : toolchain->cross_processor;
}

const char *scenario_build_arch(const struct scenario *scenario)
{
	return text_or(cross_arch(scenario), scenario->world->host->cpu.arch);
}

static const struct cpu *cpu_to_check(const struct scenario *scenario)
{
	const struct world *world = scenario->world;
	const char *arch = cross_arch(scenario);

	if (!arch || text_equal(arch, world->target->cpu.arch) ||
	    (world->target != world->host && text_equal(arch, world->host->cpu.arch)))
		return &world->target->cpu;

	struct cpu *other = ARENA_NEW(scenario->arena, struct cpu);

	other->arch = arch;
	other->isa = isas_find(&world->tables->isas, arch);
	return other;
}

/* The forecast may bring a compiler that the project's own first configure passes on. */
struct scenario scenario_new(struct arena *arena, const struct world *world,
			     const struct config *config)
{
	const struct system *system = config->store->system;
	struct scenario scenario = { arena, world, *config, .memos = memos_new(arena) };

	scenario.config.forecast = NULL;
	scenario.toolchain = system->toolchain(arena, &scenario.config);
	scenario.cpu = cpu_to_check(&scenario);
	if (config->store->configured || !system->forecast || !config->store->source)
		return scenario;
	scenario.config.forecast = system->forecast(&scenario);
	scenario.memos = memos_new(arena);
	scenario.toolchain = system->toolchain(arena, &scenario.config);
	scenario.cpu = cpu_to_check(&scenario);
	return scenario;
}

struct scenario scenario_with(const struct scenario *scenario, struct changes changes)
{
	struct config config = config_with(scenario->arena, &scenario->config, changes);
	struct scenario changed = scenario_new(scenario->arena, scenario->world, &config);

	changed.subject = scenario->subject;
	return changed;
}

struct scenario scenario_with_change(const struct scenario *scenario, struct change change)
{
	return scenario_with(scenario, (struct changes){ &change, 1, 1 });
}

const struct generated *generated_current(const struct scenario *scenario)
{
	const struct generated *generated = scenario->world->generated;

	return generated && generated->files && !generated->stale &&
			       !config_changes_the_build(&scenario->config)
		       ? generated
		       : NULL;
}
