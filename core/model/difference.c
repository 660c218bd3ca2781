#include "core/model/difference.h"

#include <string.h>

static void add_copy(struct arena *arena, const struct config *config, const char *name,
		     struct options *options)
{
	const char *value = config_option(config, name);
	enum option_type type = config_type(config, name);

	if (value && type_is_editable(type))
		PUSH(arena, options,
		     (struct option){ .name = arena_strdup(arena, name),
				      .value = arena_strdup(arena, value),
				      .type = type });
}

struct options config_snapshot(struct arena *arena, const struct config *config)
{
	const struct options *written = &config_store(config)->options;
	struct options options = { 0 };

	FOR_EACH(const struct option, option, *written)
		if (options_find(written, option->name) == option)
			add_copy(arena, config, option->name, &options);
	FOR_EACH(const struct change, change, config->staged)
		if (change->scope == SCOPE_OPTION && !options_find(written, change->name))
			add_copy(arena, config, change->name, &options);
	options_sort(&options);
	return options;
}

static int by_name(const void *a, const void *b)
{
	return strcmp(((const struct difference *)a)->name, ((const struct difference *)b)->name);
}

struct differences options_compare(struct arena *arena, const struct options *before,
				   const struct options *after)
{
	struct differences differences = { 0 };

	FOR_EACH(const struct option, new, *after) {
		const struct option *old = options_find(before, new->name);

		if (!old || !text_equal(old->value, new->value))
			PUSH(arena, &differences,
			     (struct difference){ new->name, old ? old->value : NULL, new->value,
						  new->type });
	}
	FOR_EACH(const struct option, old, *before)
		if (!options_find(after, old->name))
			PUSH(arena, &differences,
			     (struct difference){ old->name, old->value, NULL, old->type });
	SORT(&differences, by_name);
	return differences;
}
