#include "core/toolchain/compilers.h"

#include "core/base/version.h"

const char *compiler_name(struct arena *arena, struct selection compiler)
{
	if (!compiler.version ||
	    (!text_equal(compiler.family, "gcc") && !text_equal(compiler.family, "clang")))
		return NULL;
	return arena_printf(arena, "%s-%ld", compiler.family, version_major(compiler.version));
}

bool compiler_is(struct arena *arena, struct selection compiler, const char *name)
{
	return text_equal(compiler.family, name) ||
	       text_equal(compiler_name(arena, compiler), name);
}

const char *compiler_arch(const struct scenario *scenario, const char *path)
{
	return text_or(isas_triple_arch(scenario->arena, &scenario->world->tables->isas, path),
		       scenario->world->host->cpu.arch);
}

const struct tool *compiler_find(const struct scenario *scenario, const char *name, bool with_cxx)
{
	FOR_EACH(const struct tool, tool, scenario->world->host->tools) {
		const char *path = with_cxx ? tool_cxx_path(tool) : tool_c_path(tool);
		struct selection found = { .family = tool->kind, .version = tool->version };

		if (path && compiler_is(scenario->arena, found, name) &&
		    text_equal(compiler_arch(scenario, path), scenario_build_arch(scenario)))
			return tool;
	}
	return NULL;
}
