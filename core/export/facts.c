/* Facts that tell the user's choices from the rest of the cache. */
#include "core/export/internal.h"
#include "core/rules/fact.h"

static struct value unchosen_options(const struct scenario *scenario)
{
	struct changes choices = choices_find(scenario, NULL, false);
	struct strings names = { 0 };

	FOR_EACH(const struct option, option, scenario->config.store->options)
		if (type_is_editable(option->type) &&
		    !changes_find(&choices, SCOPE_OPTION, option->name))
			PUSH(scenario->arena, &names, option->name);
	return value_list(scenario->arena, names, NULL);
}

const struct fact choice_facts[] = {
	{ "build.unchosen_options", FACT_LIST, unchosen_options,
	  "The options that an export would not count as choices", .is_internal = true },
	{ 0 },
};
