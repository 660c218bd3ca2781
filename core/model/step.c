#include "core/model/step.h"

#include "core/model/flag.h"

struct step step_of_change(struct arena *arena, const struct config *config,
			   const struct change *change)
{
	const struct option *old = change->scope == SCOPE_OPTION
					   ? options_find(&config->store->options, change->name)
					   : NULL;
	const char *from = config_written(config, change->scope, change->name);

	/* An item that a later flag cancels counts as absent, unless the change removes it. */
	if (old && flag_is_item(old->name, old->type) && !value_is_true(from))
		from = old->overridden_by && !change->value ? "ON" : NULL;
	return (struct step){ .change = change_copy(arena, change),
			      .from = arena_strdup(arena, from),
			      .from_type = old ? old->type : TYPE_NONE };
}
