#include "core/toolchain/tools.h"

#include "core/base/path.h"

const struct tool *inquiry_tool(const struct inquiry *inquiry, const char *path)
{
	const struct world *world = inquiry->world;

	if (!path)
		return NULL;
	if (!world->survey)
		return tools_find(&world->host->tools, path);

	const char *program = survey_locate(world->survey, path);

	if (!program)
		return NULL;

	const struct tool *known = tools_find(&world->host->tools, program);

	return known ? known : survey_identify(world->survey, program);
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

	if (!inquiry->world->survey || env_which(inquiry->arena, inquiry->config.env, own))
		return own;
	if (system->other_program && text_equal(own, system->name) &&
	    env_which(inquiry->arena, inquiry->config.env, system->other_program))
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
