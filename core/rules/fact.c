#include "core/rules/fact.h"

const struct fact *fact_find(const char *name)
{
	for (size_t i = 0; all_fact_tables[i]; i++)
		for (const struct fact *fact = all_fact_tables[i]; fact->name; fact++)
			if (text_equal(fact->name, name))
				return fact;
	return NULL;
}

struct strings fact_names(struct arena *arena)
{
	struct strings names = { 0 };

	for (size_t i = 0; all_fact_tables[i]; i++)
		for (const struct fact *fact = all_fact_tables[i]; fact->name; fact++)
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
