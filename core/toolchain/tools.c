#include "core/toolchain/tools.h"

#include "core/base/path.h"

/* Nobody has agreed to a plan yet, so a variable that only loads code into programs is left out. */
const struct strings *inquiry_probe_env(const struct inquiry *inquiry)
{
	struct arena *arena = inquiry->memos->arena;
	void **slot = memo_slot(inquiry->memos, "probe environment");

	if (*slot)
		return *slot;

	struct changes all = config_chosen_env(arena, &inquiry->config), chosen = { 0 };

	FOR_EACH(const struct change, variable, all)
		if (!text_is_one_of(variable->name, "LD_PRELOAD LD_AUDIT BASH_ENV ENV"))
			PUSH(arena, &chosen, *variable);
	return *slot = probes_environment(inquiry->world->survey->probes,
					  env_with_all(arena, inquiry->config.env, chosen));
}

const struct tool *inquiry_tool(const struct inquiry *inquiry, const char *path)
{
	const struct world *world = inquiry->world;

	if (!path)
		return NULL;
	if (!world->survey)
		return tools_find(&world->host->tools, path);

	const char *program = survey_locate(world->survey, inquiry_probe_env(inquiry), path);

	if (!program)
		return NULL;

	const struct tool *known = tools_find(&world->host->tools, program);

	return known ? known : survey_identify(world->survey, inquiry_probe_env(inquiry), program);
}

struct selection inquiry_identify(const struct inquiry *inquiry, struct selection selection)
{
	const struct tool *tool = inquiry_tool(inquiry, selection.path);

	if (tool && tool->version) {
		selection.family = tool->kind;
		selection.version = tool->version;
	}
	return selection;
}

struct selection inquiry_main_compiler(const struct inquiry *inquiry)
{
	return inquiry_identify(inquiry, inquiry->toolchain.cxx.path ? inquiry->toolchain.cxx
								     : inquiry->toolchain.c);
}

const char *inquiry_c_driver(const struct inquiry *inquiry, const char *gxx)
{
	const struct tool *tool = inquiry_tool(inquiry, gxx);

	if (!tool)
		return NULL;

	const char *twin = path_join(inquiry->arena, path_parent(inquiry->arena, gxx),
				     text_replace(inquiry->arena, path_base(gxx), "g++", "gcc"));

	return strings_has(tool->paths, twin) ? twin : NULL;
}

const char *inquiry_builder(const struct inquiry *inquiry)
{
	const struct system *system = inquiry->config.store->system;
	const char *own = inquiry->toolchain.builder.path;

	if (!inquiry->world->survey || config_which(inquiry->arena, &inquiry->config, own))
		return own;
	if (system->other_program && text_equal(own, system->name) &&
	    config_which(inquiry->arena, &inquiry->config, system->other_program))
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
