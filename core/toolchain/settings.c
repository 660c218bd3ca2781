#include "core/toolchain/settings.h"

#include <string.h>

#include "core/project/project.h"
#include "core/toolchain/compilers.h"
#include "core/toolchain/tools.h"

struct compiler_mapping {
	struct mapping common; /* common.options select the C++ compiler */
	struct strings c_options;
};

static void read_mapping(struct schema *schema, const struct node *map, struct mapping *common)
{
	struct compiler_mapping *mapping = (struct compiler_mapping *)common;

	mapping->c_options = mapping_read_names(schema, node_get(map, "c_options"), common);
}

const char *compiler_normalise(struct arena *arena, const char *given)
{
	const char *value = setting_normalise(arena, given);

	return strchr(value, '/')
		       ? value
		       : text_replace(arena, text_replace(arena, value, "clang++", "clang"), "g++",
				      "gcc");
}

/* Sets the compiler only for the languages that the build has a compiler for. */
static bool set_compiler(const struct request *request, const struct tool *tool)
{
	const struct compiler_mapping *mapping = (const struct compiler_mapping *)project_mapping(
		request->scenario->world->project, &compiler_setting);
	const struct toolchain *now = &request->scenario->toolchain;

	if (now->cxx.path && tool_cxx_path(tool))
		set_options(request, mapping->common.options, tool_cxx_path(tool), true);
	if (now->c.path && tool_c_path(tool))
		set_options(request, mapping->c_options, tool_c_path(tool), true);
	return true;
}

/*
 * The setting is only a preference, since it may come from another machine. If the named compiler
 * is not installed, another of its family is used, or else the current compiler stays.
 */
static bool resolve_compiler(const struct request *request)
{
	const struct scenario *scenario = request->scenario;
	struct arena *arena = scenario->arena;
	struct selection now = scenario_main_compiler(scenario);
	const char *family = arena_copy(arena, request->value, strcspn(request->value, "-"));
	bool with_cxx = scenario->toolchain.cxx.path != NULL;

	if (*request->value == '/' && scenario_tool(scenario, request->value))
		return set_compiler(request, scenario_tool(scenario, request->value));
	if (compiler_is(arena, now, request->value))
		return true;
	if (now.downloaded)
		return request_skip(
			request,
			"compiler: not applied, because the build downloads its own compiler");

	const struct tool *tool = compiler_find(scenario, request->value, with_cxx);

	if (tool)
		return set_compiler(request, tool);
	tool = compiler_is(arena, now, family) ? NULL : compiler_find(scenario, family, with_cxx);
	request_skip(request,
		     arena_printf(arena,
				  "compiler: %s is not installed, so another compiler is used",
				  request->value));
	return !tool || set_compiler(request, tool);
}

static const char *describe_compiler(const struct scenario *scenario)
{
	return selection_text(scenario->arena, scenario_main_compiler(scenario));
}

const struct setting compiler_setting = {
	.name = "compiler",
	.form = "^" COMPILER_FORM "$",
	.form_in_words = "gcc or clang, or one with a release such as gcc-11",
	.resolve = resolve_compiler,
	.describe = describe_compiler,
	.normalise = compiler_normalise,
	.mapping_keys = "c_options",
	.mapping_size = sizeof(struct compiler_mapping),
	.read_mapping = read_mapping,
};
