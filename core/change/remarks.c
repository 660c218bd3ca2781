#include "core/change/remarks.h"

#include "core/model/flag.h"
#include "core/project/project.h"
#include "core/toolchain/tools.h"

static bool selects_a_compiler(const struct toolchain *toolchain, const char *name)
{
	return text_equal(name, toolchain->c.option) || text_equal(name, toolchain->cxx.option) ||
	       text_equal(name, toolchain->nvcc.option) ||
	       text_equal(name, toolchain->cuda_host.option);
}

/* Each on_*() function returns a remark, or NULL if there is nothing to say. */

static const char *on_new_option(const struct scenario *scenario, const struct change *change,
				 size_t *guesses)
{
	const struct store *store = scenario->config.store;

	if (change->implied || !store->configured ||
	    selects_a_compiler(&scenario->toolchain, change->name))
		return NULL;

	const char *nearest = (*guesses)++ < MOST_GUESSES
				      ? text_nearest(change->name, options_names(scenario->arena,
										 &store->options))
				      : NULL;

	if (nearest)
		return arena_printf(scenario->arena, "there is no %s yet; did you mean %s?",
				    change->name, nearest);
	return change->value && !text_starts(change->name, "CMAKE_")
		       ? arena_printf(scenario->arena,
				      "there is no %s yet; a configure shows whether the project "
				      "reads it",
				      change->name)
		       : NULL;
}

static const char *on_first_configure(const struct scenario *scenario)
{
	const struct recipe *route = project_first_configure(scenario);

	if (!route)
		return NULL;
	return arena_printf(
		scenario->arena,
		route->builds
			? "%s configures only as part of its build, so the choices "
			  "wait in the cache for that"
			: "%s runs its own first configure, and ptconf adds the choices to it",
		scenario->world->project->title);
}

static const char *on_option(const struct scenario *scenario, const struct change *change,
			     size_t *guesses)
{
	struct arena *arena = scenario->arena;
	const struct option *option = options_find(&scenario->config.store->options, change->name);
	const char *obstacle = config_obstacle(arena, &scenario->config, change);

	if (obstacle)
		return arena_printf(arena, "'%s' will not hold: %s", change_text(arena, change),
				    obstacle);
	if (is_flag(change->name))
		return NULL;
	if (!option)
		return on_new_option(scenario, change, guesses);
	if (change->value && option->choices.count && !strings_has(option->choices, change->value))
		return arena_printf(arena, "%s offers %s, not '%s'", change->name,
				    strings_join(arena, option->choices, ", "), change->value);
	if (option->type == TYPE_BOOL && change->value &&
	    value_constant(option->value) != UNKNOWN && value_constant(change->value) == UNKNOWN)
		return arena_printf(arena, "%s is a switch, and to CMake '%s' means ON",
				    change->name, change->value);
	if (option->type == TYPE_INTERNAL && change->type == TYPE_NONE &&
	    value_constant(change->value) == YES)
		return arena_printf(arena,
				    "%s is hidden by the project, and takes effect only when the "
				    "options that it depends on are on",
				    change->name);
	return NULL;
}

static const char *on_variable(const struct scenario *scenario, const struct change *change)
{
	const struct project *project = scenario->world->project;
	struct strings known = { 0 };

	FOR_EACH_STRING(name, project->variables)
		PUSH(scenario->arena, &known, name);
	FOR_EACH(const struct mapping *const, mapping, project->mappings)
		FOR_EACH_STRING(name, (*mapping)->env)
			PUSH(scenario->arena, &known, name);

	const char *nearest =
		strings_has(known, change->name) ? NULL : text_nearest(change->name, known);

	return nearest ? arena_printf(scenario->arena,
				      "ptconf knows no variable %s; did you mean %s?", change->name,
				      nearest)
		       : NULL;
}

/* An unknown id is no error in a preset, which may come from a later release. */
static const char *on_change(const struct scenario *scenario, const struct rules *rules,
			     const struct change *change, size_t *guesses)
{
	struct error unknown;

	if (change->scope == SCOPE_IGNORE && !rules_find(rules, change->name, &unknown))
		return arena_printf(scenario->arena, "%s; %s", unknown.message, unknown.hint);
	if (change->scope == SCOPE_ENV && change->value)
		return on_variable(scenario, change);
	return change->scope == SCOPE_OPTION ? on_option(scenario, change, guesses) : NULL;
}

static const char *on_builder(const struct scenario *scenario)
{
	const char *own = scenario->toolchain.builder.path;

	if (*own != '/' || text_equal(scenario_builder(scenario), own))
		return NULL;
	return arena_printf(scenario->arena,
			    "%s is gone, so the one on PATH is used for this folder from now on",
			    own);
}

/* Only the file's old bytes record where a flag was among the user's own lines. */
static const char *on_undo(const struct plan *plan)
{
	if (!plan->config.store->system->capabilities.has_flags || plan->restores_bytes)
		return NULL;
	FOR_EACH(const struct step, step, plan->steps)
		if (step->change.scope == SCOPE_OPTION && step->change.value)
			return "the file was edited since, so flags come back at the end of "
			       "ptconf's "
			       "block, and override any that stood after them";
	return NULL;
}

static void add(struct arena *arena, struct plan *plan, const char *remark)
{
	if (remark)
		PUSH(arena, &plan->remarks, remark);
}

void remarks_add(const struct scenario *scenario, const struct rules *rules, struct plan *plan)
{
	size_t guesses = 0;

	add(scenario->arena, plan, on_builder(scenario));
	add(scenario->arena, plan, on_first_configure(scenario));
	if (scenario->config.store->place.is_unexpected)
		add(scenario->arena, plan,
		    arena_printf(scenario->arena,
				 "the current folder is not empty, so this is for %s; -B . would "
				 "build here",
				 scenario->config.store->folder));
	if (plan->undoes) {
		add(scenario->arena, plan, on_undo(plan));
		return;
	}
	FOR_EACH(const struct change, change, scenario->config.staged)
		add(scenario->arena, plan, on_change(scenario, rules, change, &guesses));
	FOR_EACH_STRING(remark, plan->rendering.remarks)
		add(scenario->arena, plan, remark);
}
