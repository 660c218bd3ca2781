#include "core/toolchain/builder.h"

#include "core/base/path.h"
#include "core/toolchain/tools.h"

/*
 * Bazel's launcher script looks in its own folder for bazel-VERSION, with or without a platform
 * suffix.
 */
static bool launcher_has_version(const struct scenario *scenario, const struct tool *script,
				 const char *pin)
{
	struct arena *arena = scenario->arena;

	if (text_equal(script->version, pin))
		return true;
	if (!scenario->world->detection || !script->paths.count)
		return false;

	const char *real = text_or(path_resolve(arena, script->paths.items[0]), ""),
		   *beside = arena_printf(arena, "%s/bazel-%s", path_parent(arena, real), pin);

	return path_is_program(beside) ||
	       path_glob(arena, arena_printf(arena, "%s-linux-*", beside)).count;
}

struct builder builder_identify(const struct scenario *scenario)
{
	struct selection own = scenario->toolchain.builder;
	const char *pin = scenario->config.store->pinned_tool_version;

	if (!text_equal(own.path, scenario_builder(scenario)))
		own = (struct selection){ .path = scenario_builder(scenario) };

	const struct tool *tool = scenario_tool(scenario, own.path);
	struct builder builder = { scenario_identify(scenario, own).version, own.path };

	if (!pin || !tool || !tool->launcher)
		return builder;
	if (text_equal(tool->launcher, "bazelisk") || launcher_has_version(scenario, tool, pin))
		return (struct builder){ pin, ".bazelversion" };
	builder.refuses_pin = true;
	return builder;
}
