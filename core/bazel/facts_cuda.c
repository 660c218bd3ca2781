/* Facts about how TensorFlow's rules, which JAX and XLA share, find an installed CUDA toolkit. */
#include "core/base/path.h"
#include "core/base/version.h"
#include "core/bazel/bazel.h"
#include "core/bazel/internal.h"
#include "core/rules/fact.h"
#include "core/toolchain/tools.h"

static struct value folders(const struct scenario *scenario)
{
	return value_list(scenario->arena, scenario->toolchain.cuda_folders, NULL);
}

static struct value is_found(const struct scenario *scenario)
{
	const char *nvcc = scenario->toolchain.nvcc.path;

	if (!scenario->world->detection)
		return value_truth(scenario_tool(scenario, nvcc) ? YES : UNKNOWN, nvcc);
	return value_truth(truth_of(nvcc && path_is_program(nvcc)), nvcc);
}

static struct value ignored_nvcc(const struct scenario *scenario)
{
	const struct tool *on_path = scenario_tool(scenario, "nvcc"),
			  *used = scenario_tool(scenario, scenario->toolchain.nvcc.path);
	bool differs = on_path && used && on_path->version && used->version &&
		       !text_equal(on_path->version, used->version);

	return value_text(differs ? tool_own_path(on_path) : "", "PATH");
}

static int newest_first(const void *a, const void *b)
{
	return version_compare(((const struct tool *)b)->version,
			       ((const struct tool *)a)->version);
}

static struct value installed(const struct scenario *scenario)
{
	struct tools toolkits = { 0 };
	struct strings paths = { 0 };

	FOR_EACH(const struct tool, tool, scenario->world->host->tools)
		if (text_equal(tool->kind, "cuda") && tool->version && tool->paths.count)
			PUSH(scenario->arena, &toolkits, *tool);
	SORT(&toolkits, newest_first);
	FOR_EACH(const struct tool, tool, toolkits)
		PUSH(scenario->arena, &paths, tool_own_path(tool));
	return value_list(scenario->arena, paths, NULL);
}

static struct value known_libraries(const struct scenario *scenario)
{
	const struct store *store = scenario->config.store;
	struct arena *arena = scenario->arena;

	if (store->system != &bazel_system)
		return value_list(arena, (struct strings){ 0 }, NULL);

	const struct toolchain_names *names = &reading_of(store)->setup->table.toolchain;
	const char *text = file_text(arena, path_join(arena, store->source, names->cuda_finder));

	return value_list(arena,
			  regex_capture_all(arena, names->cuda_finder_library, text_or(text, "")),
			  names->cuda_finder);
}

const struct fact bazel_cuda_facts[] = {
	{ "cuda.search.folders", FACT_LIST, folders,
	  "The folders in which the build looks for a toolkit; empty if it does not search",
	  .is_internal = true },
	{ "cuda.search.finds", FACT_BOOL, is_found, "Whether the selected nvcc exists",
	  .is_internal = true },
	{ "cuda.search.ignores", FACT_TEXT, ignored_nvcc,
	  "The nvcc on PATH, if its version is not that of the selected one; else empty",
	  .is_internal = true },
	{ "cuda.search.libraries", FACT_LIST, known_libraries,
	  "The libraries whose versions the project's CUDA finder reads", .is_internal = true },
	{ "cuda.installed_toolkits", FACT_LIST, installed,
	  "The nvcc of every installed toolkit, the newest first", .is_internal = true },
	{ 0 },
};
