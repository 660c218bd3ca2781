/* Facts about the CPU that an earlier commit chose. */
#include "core/cpu/settings.h"
#include "core/goal/goal.h"

static const struct change *chosen_cpu(const struct scenario *scenario)
{
	return changes_find(&scenario->world->goals, SCOPE_SETTING, cpu_setting.name);
}

static struct value cpu(const struct scenario *scenario)
{
	return value_text(chosen_cpu(scenario) ? chosen_cpu(scenario)->value : "none", "journal");
}

/* Also empty after an edit, because only the next configure can tell whether a gap remains. */
static struct value cpu_gap(const struct scenario *scenario)
{
	if (!chosen_cpu(scenario) || !generated_current(scenario))
		return value_text("", NULL);

	struct gaps gaps = goal_gaps(scenario, chosen_cpu(scenario));

	return value_text(gaps.count && gaps.items[0].is_certain ? gaps.items[0].text : "",
			  scenario->world->generated->file);
}

const struct fact goal_facts[] = {
	{ "goal.cpu", FACT_TEXT, cpu, "The last cpu setting that was applied, or none",
	  .is_internal = true },
	{ "goal.cpu_gap", FACT_TEXT, cpu_gap,
	  "The generated flags that the CPU in goal.cpu does not support, or empty",
	  .is_internal = true },
	{ 0 },
};
