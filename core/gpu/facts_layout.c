/* Facts about whether a configure finds the intended toolkit, and whether that is still there. */
#include "core/base/path.h"
#include "core/base/version.h"
#include "core/gpu/cuda.h"
#include "core/gpu/layout.h"
#include "core/gpu/mappings.h"
#include "core/project/project.h"
#include "core/toolchain/tools.h"

/* What CMake's FindCUDA module leaves in the cache. */
#define FOUND_HEADERS "CUDA_TOOLKIT_INCLUDE"
#define FOUND_NVCC "CUDA_NVCC_EXECUTABLE"

static const char *nvcc_at(const struct scenario *scenario, const char *path)
{
	const struct tool *tool = scenario_tool(scenario, path);

	return tool && text_equal(tool->kind, "cuda") ? tool_own_path(tool) : NULL;
}

static struct value own_path(const struct scenario *scenario)
{
	return value_text(nvcc_at(scenario, cuda_selected(scenario).nvcc.path), NULL);
}

static struct value max_cuda(const struct scenario *scenario)
{
	return project_bound(scenario, "max_cuda");
}

static bool environment_leads_to_headers(const struct scenario *scenario)
{
	FOR_EACH_STRING(variable, scenario->world->tables->header_variables) {
		struct strings folders =
			text_split(scenario->arena, config_env(&scenario->config, variable), ":;");

		FOR_EACH_STRING(folder, folders)
			if (layout_has_headers(scenario->arena, folder))
				return true;
	}
	return false;
}

/* Once an option selects the toolkit, ptconf's commands have variables that lead to its root. */
static bool is_left_to_the_environment(const struct scenario *scenario)
{
	const struct config *config = &scenario->config;

	return !config->store->configured && cuda_is_switched_on(scenario) &&
	       !value_is_found(config_chosen(config, text_or(scenario->toolchain.nvcc.option, "")));
}

static bool headers_were_missed(const struct scenario *scenario)
{
	const struct config *config = &scenario->config;
	const char *found = config_option(config, FOUND_HEADERS);

	if (!found || value_is_found(found) || !value_is_found(config_option(config, FOUND_NVCC)))
		return false;
	FOR_EACH_STRING(name, toolkit_mapping(scenario)->common.names)
		if (config_is_edited(config, name))
			return false;
	FOR_EACH_STRING(name, cuda_mapping(scenario)->common.names)
		if (!value_is_true(config_option(config, name)) && config_has_choice(config, name))
			return false;
	return true;
}

static struct value missed_root(const struct scenario *scenario)
{
	bool is_missed =
		headers_were_missed(scenario) ||
		(toolkit_mapping(scenario)->uses_find_cuda &&
		 is_left_to_the_environment(scenario) && !environment_leads_to_headers(scenario));
	const char *nvcc = is_missed ? own_path(scenario).text : NULL;

	if (!nvcc)
		return value_text("", NULL);
	if (!scenario->world->detection)
		return (struct value){ 0 };

	struct layout layout = layout_of(scenario->arena, nvcc);

	return value_text(layout_is_split(layout) ? layout.root : "", nvcc);
}

/* The nvcc under the first of the project's variables that has one, with that as its origin. */
static struct value home_nvcc(const struct scenario *scenario)
{
	FOR_EACH_STRING(variable, toolkit_mapping(scenario)->root_env) {
		const char *folder = config_env(&scenario->config, variable);
		const char *nvcc =
			is_empty(folder)
				? NULL
				: nvcc_at(scenario, path_join(scenario->arena, folder, "bin/nvcc"));

		if (nvcc)
			return value_text(nvcc, variable);
	}
	return (struct value){ 0 };
}

static struct value home_variable(const struct scenario *scenario)
{
	return value_text(home_nvcc(scenario).origin, NULL);
}

static struct value other_home_version(const struct scenario *scenario)
{
	bool may_differ = is_left_to_the_environment(scenario) && !scenario->toolchain.nvcc.path;
	const struct tool *home =
		may_differ ? scenario_tool(scenario, home_nvcc(scenario).text) : NULL;
	const char *on_path = home ? cuda_selected(scenario).limits.version : NULL;

	return value_text(on_path && home->version &&
					  version_compare_to_bound(home->version, on_path) != 0
				  ? home->version
				  : "",
			  NULL);
}

static struct value replaced_version(const struct scenario *scenario)
{
	return value_text(text_or(cuda_replaced_version(scenario), ""), "the last configure");
}

static struct value replaced_nvcc(const struct scenario *scenario)
{
	const char *old = cuda_replaced_version(scenario);

	FOR_EACH(const struct tool, tool, scenario->world->host->tools)
		if (old && text_equal(tool->kind, "cuda") && tool->version &&
		    version_compare_to_bound(tool->version, old) == 0)
			return value_text(tool_own_path(tool), NULL);
	return (struct value){ 0 };
}

/* The selected nvcc by a path that no link can redirect. Unknown if it is selected by that path. */
static struct value pinned_nvcc(const struct scenario *scenario)
{
	const char *path = scenario->toolchain.nvcc.path, *own = own_path(scenario).text;
	const char *real =
		own && scenario->world->detection ? path_resolve(scenario->arena, own) : own;

	return value_text(text_equal(real, path) ? NULL : real, NULL);
}

static bool has_profile(struct arena *arena, const char *nvcc)
{
	return path_exists(arena_printf(arena, "%s.profile", nvcc));
}

/* nvcc finds its headers and its other programs through the nvcc.profile beside the path it is run
 * by. */
static struct value stray_links(const struct scenario *scenario)
{
	struct arena *arena = scenario->arena;
	const char *const options[] = { scenario->toolchain.nvcc.option, FOUND_NVCC };
	struct strings names = { 0 };

	if (!scenario->world->detection)
		return (struct value){ 0 };
	FOR_EACH_ROW(const char *const, name, options) {
		const char *path = *name ? config_option(&scenario->config, *name) : NULL;
		const char *real = path && *path == '/' ? path_resolve(arena, path) : NULL;

		if (real && has_profile(arena, real) && !has_profile(arena, path))
			strings_add_once(arena, &names, *name);
	}
	return value_list(arena, names, NULL);
}

static struct value link_target(const struct scenario *scenario)
{
	struct strings names = stray_links(scenario).list;

	if (!names.count)
		return (struct value){ 0 };
	return value_text(
		path_resolve(scenario->arena, config_option(&scenario->config, names.items[0])),
		NULL);
}

const struct fact layout_facts[] = {
	{ "cuda.stray_links", FACT_LIST, stray_links,
	  "The options that name nvcc by a link from another folder", .is_internal = true },
	{ "cuda.link_target", FACT_TEXT, link_target, "The nvcc that such a link leads to",
	  .is_internal = true },
	{ "project.max_cuda", FACT_VERSION, max_cuda,
	  "The newest CUDA that this version of the project can be built with; 0 for any" },
	{ "cuda.own_nvcc", FACT_TEXT, own_path,
	  "The selected nvcc, or else the one on PATH, by its path in its own toolkit",
	  .is_internal = true },
	{ "cuda.pinned_nvcc", FACT_TEXT, pinned_nvcc,
	  "The selected nvcc with links followed, if that is another path", .is_internal = true },
	{ "cuda.missed_root", FACT_TEXT, missed_root,
	  "The folder with the toolkit's headers, if FindCUDA does not look there; else empty",
	  .is_internal = true },
	{ "cuda.home.variable", FACT_TEXT, home_variable,
	  "The variable from which the project takes its toolkit's root", .is_internal = true },
	{ "cuda.home.nvcc", FACT_TEXT, home_nvcc, "The nvcc under that root", .is_internal = true },
	{ "cuda.home.other_version", FACT_TEXT, other_home_version,
	  "That toolkit's version, if the first configure will use PATH's too; else empty",
	  .is_internal = true },
	{ "cuda.replaced.version", FACT_TEXT, replaced_version,
	  "The version that the selected nvcc had at the last configure, if it differs; else empty",
	  .is_internal = true },
	{ "cuda.replaced.nvcc", FACT_TEXT, replaced_nvcc, "An installed nvcc of that version",
	  .is_internal = true },
	{ 0 },
};
