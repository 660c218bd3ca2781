#include "core/change/caution.h"

#include <assert.h>

#include "core/data/files.h"
#include "core/data/schema.h"
#include "core/model/flag.h"

#define KEYS "runs_code secrets local_paths"

struct patterns caution_patterns(struct arena *arena, enum caution caution)
{
	struct error error;
	struct schema schema = { .arena = arena, .error = &error };
	const struct node *root = schema_open(&schema, data_builtin("tables/cautions.yml"), KEYS);
	struct nodes items =
		schema_items(&schema, node_get(root, text_split(arena, KEYS, " ").items[caution]));
	struct patterns patterns = { .arena = arena };

	FOR_EACH(const struct node, item, items)
		PUSH(arena, &patterns, schema_regex(&schema, item));
	assert(!schema.failed);
	return patterns;
}

bool patterns_match(const struct patterns *patterns, const char *text)
{
	for (size_t i = 0; i < patterns->count; i++)
		if (regex_matches(patterns->items[i], text))
			return true;
	return false;
}

bool patterns_match_change(const struct patterns *patterns, const struct change *change)
{
	if (!change->value || (change->scope != SCOPE_OPTION && change->scope != SCOPE_ENV))
		return false;

	const char *word = option_word(patterns->arena, change->name, change->type, change->value);

	return patterns_match(patterns, flag_variable(change->name) ? flag_key(word) : word);
}
