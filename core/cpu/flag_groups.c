#include "core/cpu/flag_groups.h"

#include "core/gpu/cuda.h"
#include "core/toolchain/flags.h"
#include "core/toolchain/tools.h"

struct located {
	const struct flag_group *group;
	const struct flag_source *source;
};

struct read_group {
	const struct flag_group *group;
	struct flag_dialect dialect;
	struct cpu_flags flags;
};

struct flag_cache {
	/*
	 * The arena of the scenario's memos. A copy of the scenario may have a shorter-lived one.
	 */
	struct arena *arena;
	struct index names;
	struct {
		ARRAY_OF(struct located);
	} sources; /* the first of each name */
	struct {
		ARRAY_OF(struct read_group);
	} read;
};

static struct flag_cache *cache_of(const struct scenario *scenario)
{
	struct arena *arena = scenario->memos->arena;
	void **slot = memo_slot(scenario->memos, "flag sources");

	if (*slot)
		return *slot;

	struct flag_cache *cache = *slot = ARENA_NEW(arena, struct flag_cache);

	cache->arena = arena;
	FOR_EACH(const struct flag_group, group, *flag_groups_of(scenario))
		FOR_EACH(const struct flag_source, source, *group)
			if (index_add_once(arena, &cache->names, source->name))
				PUSH(arena, &cache->sources, (struct located){ group, source });
	return cache;
}

static struct located locate(const struct flag_cache *cache, const char *name)
{
	size_t at = index_last(&cache->names, name);

	return at == NO_POSITION ? (struct located){ 0 } : cache->sources.items[at];
}

const struct flag_source *flag_source_find(const struct scenario *scenario, const char *name)
{
	return locate(cache_of(scenario), name).source;
}

const struct flag_group *flag_group_find(const struct scenario *scenario, const char *source)
{
	return locate(cache_of(scenario), source).group;
}

const struct cpu *flag_group_cpu(const struct scenario *scenario, const struct flag_group *group)
{
	return group && group->for_host ? &scenario->world->host->cpu : scenario->cpu;
}

struct selection flag_group_compiler(const struct scenario *scenario,
				     const struct flag_group *group)
{
	return group->through_nvcc ? cuda_host_compiler(scenario)
				   : scenario_identify(scenario, group->compiler);
}

struct selection flags_compiler(const struct scenario *scenario, const char *source)
{
	const struct flag_group *group = flag_group_find(scenario, source);

	return group ? flag_group_compiler(scenario, group) : (struct selection){ 0 };
}

static bool is_own_group(const struct scenario *scenario, const struct flag_group *group)
{
	FOR_EACH(const struct flag_group, own, *flag_groups_of(scenario))
		if (own == group)
			return true;
	return false;
}

static struct cpu_flags read_once(struct flag_cache *cache, const struct flag_dialect *dialect,
				  const struct flag_group *group)
{
	FOR_EACH(const struct read_group, read, cache->read)
		if (read->group == group && read->dialect.isa == dialect->isa &&
		    read->dialect.clang == dialect->clang)
			return read->flags;
	PUSH(cache->arena, &cache->read,
	     (struct read_group){ group, *dialect, cpu_flags_read(cache->arena, dialect, group) });
	return LAST(cache->read)->flags;
}

struct cpu_flags flags_of_group(const struct scenario *scenario, const struct isa *isa,
				const struct flag_group *group)
{
	struct selection compiler = flag_group_compiler(scenario, group);
	struct flag_dialect dialect = {
		.isas = &scenario->world->tables->isas,
		.isa = isa,
		.native = &scenario->world->host->cpu,
		.clang = text_equal(compiler.family, "clang"),
	};
	struct cpu_flags flags = is_own_group(scenario, group)
					 ? read_once(cache_of(scenario), &dialect, group)
					 : cpu_flags_read(scenario->arena, &dialect, group);

	flags.compiler = compiler;
	return flags;
}
