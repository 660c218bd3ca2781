#include "core/rules/fact.h"

static const struct fact *const tables[] = { machine_facts,  build_facts,  flag_facts,
					     cpu_use_facts,  cuda_facts,   toolkit_facts,
					     gpu_facts,      need_facts,   stale_facts,
					     bazel_facts,    python_facts, launcher_facts,
					     generated_facts };

const struct fact *fact_find(const char *name)
{
	for (size_t i = 0; i < COUNT_OF(tables); i++)
		for (const struct fact *fact = tables[i]; fact->name; fact++)
			if (text_equal(fact->name, name))
				return fact;
	return NULL;
}

struct strings fact_names(struct arena *arena)
{
	struct strings names = { 0 };

	for (size_t i = 0; i < COUNT_OF(tables); i++)
		for (const struct fact *fact = tables[i]; fact->name; fact++)
			PUSH(arena, &names, fact->name);
	return names;
}

struct value value_text(const char *text, const char *origin)
{
	return (struct value){ .text = text, .origin = origin };
}

struct value value_truth(enum truth truth, const char *origin)
{
	static const char *const spellings[] = { [UNKNOWN] = NULL, [NO] = "false", [YES] = "true" };

	return value_text(spellings[truth], origin);
}

struct value value_list(struct arena *arena, struct strings list, const char *origin)
{
	return (struct value){ strings_join(arena, list, " "), list, origin };
}

struct value value_count(struct arena *arena, long count, const char *origin)
{
	return value_text(count < 0 ? NULL : arena_printf(arena, "%ld", count), origin);
}
