#include "core/cpu/options.h"

#include <string.h>

static bool names(const struct scenario *scenario, const struct cpu_option *entry, const char *name)
{
	if (!entry->pattern)
		return text_equal(entry->option, name);
	return config_type(&scenario->config, name) == TYPE_BOOL &&
	       regex_matches(entry->pattern, name);
}

static bool takes_any_value(const struct cpu_option *entry)
{
	return text_equal(entry->value, "*");
}

const char *cpu_option_flags(const struct scenario *scenario, const struct cpu_option *entry)
{
	if (!takes_any_value(entry) || !entry->option)
		return entry->flags;
	return text_replace(scenario->arena, entry->flags, "*",
			    text_or(config_option(&scenario->config, entry->option), ""));
}

static bool is_selected(const struct scenario *scenario, const struct cpu_option *entry,
			const char *name)
{
	const char *value = config_option(&scenario->config, name);

	bool holds = entry->value && !takes_any_value(entry)
			     ? strings_has(text_split(scenario->arena, value, ";, "), entry->value)
			     : value_is_true(value);

	return holds && conditions_hold(scenario, entry->when) == YES;
}

const struct cpu_option *cpu_option_entry(const struct scenario *scenario, const char *name)
{
	const struct cpu_option *found = NULL;

	FOR_EACH(const struct cpu_option, entry, scenario->world->project->cpu_options)
		if (name && names(scenario, entry, name) && is_selected(scenario, entry, name))
			found = entry;
	return found;
}

struct strings cpu_options_active(const struct scenario *scenario)
{
	struct strings guessed = project_options_matching(
		scenario, "guessed CPU options", scenario->world->project->guessable, true);
	struct strings active = { 0 };

	FOR_EACH(const struct cpu_option, entry, scenario->world->project->cpu_options)
		if (entry->option && is_selected(scenario, entry, entry->option))
			strings_add_once(scenario->arena, &active, entry->option);
	FOR_EACH_STRING(name, guessed)
		if (cpu_option_entry(scenario, name))
			strings_add_once(scenario->arena, &active, name);
	return active;
}

static struct bad_flags check_entry(const struct scenario *scenario, const struct cpu *cpu,
				    const struct cpu_option *entry, enum fault faults)
{
	return flags_find_bad_in_line(scenario, cpu, cpu_option_flags(scenario, entry), faults,
				      (struct strings){ 0 });
}

struct bad_flags cpu_option_bad_flags(const struct scenario *scenario, const char *name,
				      enum fault faults)
{
	const struct cpu_option *entry = cpu_option_entry(scenario, name);

	return entry ? check_entry(scenario, scenario->cpu, entry, faults)
		     : (struct bad_flags){ 0 };
}

static bool is_native(const struct cpu_option *entry)
{
	return strstr(entry->flags, "=native") != NULL;
}

const char *cpu_option_fallback(const struct scenario *scenario, const struct cpu *cpu,
				const char *name)
{
	const char *best = NULL;

	FOR_EACH(const struct cpu_option, entry, scenario->world->project->cpu_options) {
		if (!names(scenario, entry, name))
			continue;
		if (!entry->value)
			return "OFF";
		if (takes_any_value(entry))
			return "";
		if (!is_native(entry) &&
		    !check_entry(scenario, cpu, entry, FAULTS_OF_CPU).flags.count)
			best = entry->value;
	}
	return best;
}

/* A CPU that is given by name may or may not have a soft feature, so that counts as missing. */
static bool surely_runs(const struct scenario *scenario, const struct cpu *cpu,
			const struct cpu_option *entry)
{
	return !check_entry(scenario, cpu, entry, FAULT_FOREIGN).flags.count &&
	       !features_count(features_without(
		       flags_enabled_by_line(scenario, cpu->isa, cpu_option_flags(scenario, entry)),
		       cpu->has));
}

/* NULL leaves the option as it is. */
static const char *value_for(const struct scenario *scenario, const struct cpu *cpu, bool native,
			     const struct cpu_option *entry)
{
	if (is_native(entry) && !entry->value)
		return native ? "ON" : "OFF";
	if (entry->follows_cpu && !entry->value)
		return surely_runs(scenario, cpu, entry) ? "ON" : "OFF";
	if (entry->follows_cpu)
		return cpu_option_fallback(scenario, cpu, entry->option);
	/*
	 * Check a switch even if another one masks it: it takes effect when that one is turned off.
	 */
	bool is_on = entry->value ? is_selected(scenario, entry, entry->option)
				  : value_is_true(config_option(&scenario->config, entry->option));

	if (is_on && (is_native(entry) ? !native : !surely_runs(scenario, cpu, entry)))
		return cpu_option_fallback(scenario, cpu, entry->option);
	return NULL;
}

struct changes cpu_options_retarget(const struct scenario *scenario, const struct cpu *cpu,
				    bool native)
{
	struct changes changes = { 0 };

	FOR_EACH(const struct cpu_option, entry, scenario->world->project->cpu_options) {
		const char *now =
			entry->option ? config_option(&scenario->config, entry->option) : NULL;
		const char *value = entry->option && (now || !scenario->config.store->configured)
					    ? value_for(scenario, cpu, native, entry)
					    : NULL;

		if (value && (!now || entry->value || value_is_true(now) != value_is_true(value)))
			changes_put(scenario->arena, &changes,
				    (struct change){ .name = entry->option,
						     .value = value,
						     .implied = true });
	}
	return changes;
}
