/* Opens a workspace from ccmake's arguments. Their changes are staged once, like any other edit. */
#include "core/base/path.h"
#include "core/change/library.h"
#include "core/cmake/cmake.h"
#include "core/toolchain/tools.h"
#include "core/workspace/private.h"

static bool is_own_preset(const struct knowledge *knowledge, const char *name)
{
	struct preset preset;
	struct error ignored;

	return !text_equal(name, "-") &&
	       library_open(knowledge->context, &knowledge->tables.isas, name, &preset, &ignored);
}

static bool expand_preset(struct workspace *workspace, struct error *error)
{
	struct arena *arena = workspace->arena;
	const struct cmake_arguments *arguments = &workspace->request.cmake;
	const char *source = cmake_named_source(arena, arguments, workspace->request.path);
	struct strings env = workspace->knowledge->context->env;
	struct project_presets presets = { 0 };

	if (!project_presets_read(arena, source, env, &presets, error))
		return false;
	if (project_preset_expand(arena, source, env, &presets, arguments->preset,
				  &workspace->preset, error))
		return true;
	if (text_equal(error->file, source) &&
	    is_own_preset(workspace->knowledge, arguments->preset))
		error_hint(error, "that is one of ptconf's presets, so use --apply %s",
			   shell_quoted(arena, arguments->preset));
	return false;
}

bool workspace_locate_by_arguments(struct workspace *workspace, struct error *error)
{
	struct arena *arena = workspace->arena;
	const struct cmake_arguments *arguments = &workspace->request.cmake;
	struct invocation *invocation = &workspace->invocation;

	if (arguments->preset && !expand_preset(workspace, error))
		return false;
	invocation->configure_words = workspace->preset.words;
	FOR_EACH_STRING(word, arguments->words)
		PUSH(arena, &invocation->configure_words, word);
	invocation->typed_in =
		arguments->count || arguments->preset ? path_resolve(arena, ".") : NULL;
	workspace->env = env_with_all(arena, workspace->env, workspace->preset.environment);
	workspace->system = &cmake_system;
	return cmake_named_place(arena, arguments, workspace->request.path, workspace->preset.build,
				 &workspace->place, error);
}

static bool stage_edits(struct workspace *workspace, const struct cmake_edit *edits, size_t count,
			struct error *error)
{
	const struct scenario *scenario = workspace_scenario(workspace);
	const char *cmake = scenario->world->detection ? scenario_builder(scenario) : NULL;
	struct changes changes = { 0 };

	for (size_t i = 0; i < count; i++)
		if (!cmake_edit_changes(scenario->arena, &scenario->config, cmake, &edits[i],
					&changes, error))
			return false;
	return !changes.count || workspace_stage(workspace, changes, error);
}

/*
 * How many edits to stage at once. Consecutive -D arguments can share a stage; any other edit must
 * see the effect of those before it.
 */
static size_t batch_length(const struct cmake_arguments *arguments, size_t first)
{
	size_t end = first + 1;

	while (end < arguments->count && arguments->items[first].kind == CMAKE_DEFINE &&
	       arguments->items[end].kind == CMAKE_DEFINE)
		end++;
	return end - first;
}

static bool stage_preset(struct workspace *workspace, struct error *error)
{
	struct preset_effect *preset = &workspace->preset;

	FOR_EACH(struct change, change, preset->changes)
		*change = cmake_as_typed(workspace->arena, &workspace_scenario(workspace)->config,
					 *change);
	return (!preset->changes.count || workspace_stage(workspace, preset->changes, error)) &&
	       (!preset->generator ||
		stage_edits(workspace, &(struct cmake_edit){ CMAKE_GENERATOR, preset->generator },
			    1, error));
}

bool workspace_stage_arguments(struct workspace *workspace, struct error *error)
{
	const struct cmake_arguments *arguments = &workspace->request.cmake;

	if ((arguments->is_fresh &&
	     !stage_edits(workspace, &(struct cmake_edit){ CMAKE_FRESH }, 1, error)) ||
	    !stage_preset(workspace, error))
		return false;
	for (size_t first = 0, count; first < arguments->count; first += count) {
		count = batch_length(arguments, first);
		if (!stage_edits(workspace, &arguments->items[first], count, error))
			return false;
	}
	return true;
}
