#include "core/rules/inquiry.h"

static const char *cross_arch(const struct inquiry *inquiry)
{
	const struct isas *isas = &inquiry->world->tables->isas;
	const struct toolchain *toolchain = &inquiry->toolchain;
	const char *compiler = text_or(toolchain->cxx.path, toolchain->c.path);
	const char *named = compiler ? isas_triple_arch(inquiry->arena, isas, compiler) : NULL;
	const struct isa *declared = isas_find(isas, toolchain->cross_processor);

	if (named || is_empty(toolchain->cross_processor))
		return named;
	return declared ? declared->name : toolchain->cross_processor;
}

const char *inquiry_build_arch(const struct inquiry *inquiry)
{
	return text_or(cross_arch(inquiry), inquiry->world->host->cpu.arch);
}

static const struct cpu *judged_cpu(const struct inquiry *inquiry)
{
	const struct world *world = inquiry->world;
	const char *arch = cross_arch(inquiry);

	if (!arch || text_equal(arch, world->target->cpu.arch) ||
	    (world->target != world->host && text_equal(arch, world->host->cpu.arch)))
		return &world->target->cpu;

	struct cpu *other = ARENA_NEW(inquiry->arena, struct cpu);

	other->arch = arch;
	other->isa = isas_find(&world->tables->isas, arch);
	return other;
}

struct inquiry inquiry_new(struct arena *arena, const struct world *world,
			   const struct config *config)
{
	struct inquiry inquiry = {
		.arena = arena,
		.world = world,
		.config = *config,
		.toolchain = config->store->system->toolchain(arena, config),
		.memos = memos_new(arena),
	};

	inquiry.cpu = judged_cpu(&inquiry);
	return inquiry;
}

struct inquiry inquiry_with(const struct inquiry *inquiry, struct changes changes)
{
	struct config config = config_with(inquiry->arena, &inquiry->config, changes);
	struct inquiry changed = inquiry_new(inquiry->arena, inquiry->world, &config);

	changed.subject = inquiry->subject;
	return changed;
}

struct inquiry inquiry_with_change(const struct inquiry *inquiry, struct change change)
{
	return inquiry_with(inquiry, (struct changes){ &change, 1, 1 });
}

const struct generated *generated_current(const struct inquiry *inquiry)
{
	const struct generated *generated = inquiry->world->generated;

	return generated && generated->files && !generated->stale &&
			       !config_changes_the_build(&inquiry->config)
		       ? generated
		       : NULL;
}
