#include "core/toolchain/flags.h"

/* nvcc itself reads these variables, whatever the build system. */
static void add_nvcc_variables(struct arena *arena, const struct config *config,
			       struct flag_group *group)
{
	const char *first = config_env(config, "NVCC_PREPEND_FLAGS"),
		   *last = config_env(config, "NVCC_APPEND_FLAGS");
	struct flag_group own = *group;

	group->items = NULL;
	group->count = group->capacity = 0;
	if (first)
		PUSH(arena, group,
		     (struct flag_source){ "NVCC_PREPEND_FLAGS", "NVCC_PREPEND_FLAGS", first,
					   SCOPE_ENV });
	FOR_EACH(const struct flag_source, source, own)
		PUSH(arena, group, *source);
	if (last)
		PUSH(arena, group,
		     (struct flag_source){ "NVCC_APPEND_FLAGS", "NVCC_APPEND_FLAGS", last,
					   SCOPE_ENV });
}

const struct flag_groups *flag_groups_of(const struct scenario *scenario)
{
	struct arena *arena = scenario->memos->arena;
	void **slot = memo_slot(scenario->memos, "flag groups");

	if (*slot)
		return *slot;

	struct flag_groups *groups = *slot = ARENA_NEW(arena, struct flag_groups);

	*groups = scenario->config.store->system->compiler_flags(arena, &scenario->config);
	FOR_EACH(struct flag_group, group, *groups)
		if (group->through_nvcc)
			add_nvcc_variables(arena, &scenario->config, group);
	return groups;
}
