#include "core/toolchain/tools.h"

#include "core/base/path.h"

/*
 * Probes run before the user has accepted a plan, so chosen variables that only load code into
 * programs are left out.
 */
const struct strings *scenario_probe_env(const struct scenario *scenario)
{
	struct arena *arena = scenario->memos->arena;
	void **slot = memo_slot(scenario->memos, "probe environment");

	if (*slot)
		return *slot;

	struct changes all = config_chosen_env(arena, &scenario->config), chosen = { 0 };

	FOR_EACH(const struct change, variable, all)
		if (!text_is_one_of(variable->name, "LD_PRELOAD LD_AUDIT BASH_ENV ENV"))
			PUSH(arena, &chosen, *variable);
	return *slot = probes_environment(scenario->world->detection->probes,
					  env_with_all(arena, scenario->config.env, chosen));
}

const struct tool *scenario_tool(const struct scenario *scenario, const char *path)
{
	const struct world *world = scenario->world;

	if (!path)
		return NULL;
	if (!world->detection)
		return tools_find(&world->host->tools, path);

	const char *program =
		detection_locate(world->detection, scenario_probe_env(scenario), path);

	if (!program)
		return NULL;

	const struct tool *known = tools_find(&world->host->tools, program);

	return known ? known
		     : detection_identify(world->detection, scenario_probe_env(scenario), program);
}

struct selection scenario_identify(const struct scenario *scenario, struct selection selection)
{
	const struct tool *tool = scenario_tool(scenario, selection.path);

	if (tool && tool->version) {
		selection.family = tool->kind;
		selection.version = tool->version;
	}
	return selection;
}

struct selection scenario_main_compiler(const struct scenario *scenario)
{
	return scenario_identify(scenario, scenario->toolchain.cxx.path ? scenario->toolchain.cxx
									: scenario->toolchain.c);
}

const char *scenario_c_driver(const struct scenario *scenario, const char *gxx)
{
	const struct tool *tool = scenario_tool(scenario, gxx);

	if (!tool)
		return NULL;

	const char *gcc = path_join(scenario->arena, path_parent(scenario->arena, gxx),
				    text_replace(scenario->arena, path_base(gxx), "g++", "gcc"));

	return strings_has(tool->paths, gcc) ? gcc : NULL;
}

const char *scenario_builder(const struct scenario *scenario)
{
	const struct system *system = scenario->config.store->system;
	const char *own = scenario->toolchain.builder.path;

	if (!scenario->world->detection || config_which(scenario->arena, &scenario->config, own))
		return own;
	if (system->other_program && text_equal(own, system->name) &&
	    config_which(scenario->arena, &scenario->config, system->other_program))
		return system->other_program;
	return system->name;
}

const char *selection_text(struct arena *arena, struct selection program)
{
	const char *where = program.downloaded ? "downloaded" : text_or(program.path, "none");

	if (!program.family || !program.version)
		return where;
	return arena_printf(arena, "%s %s (%s)", program.family, program.version, where);
}
