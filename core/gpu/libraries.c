#include "core/gpu/libraries.h"

#include <string.h>

#include "core/base/path.h"
#include "core/base/version.h"
#include "core/gpu/layout.h"
#include "core/gpu/mappings.h"
#include "core/project/project.h"
#include "core/toolchain/tools.h"

const struct cuda_library *library_find(const struct scenario *scenario, const char *title)
{
	FOR_EACH(const struct cuda_library, library, scenario->world->tables->libraries)
		if (text_equal(library->title, title))
			return library;
	return NULL;
}

static struct strings options_named_after(const struct scenario *scenario,
					  const struct cuda_library *library)
{
	return project_options_matching(scenario, library->name, library->options, false);
}

static bool is_library_file(const struct cuda_library *library, const char *value)
{
	const char *rest = value && *value == '/' && !strchr(value, ';')
				   ? text_after(path_base(value), "lib")
				   : NULL;

	rest = rest ? text_after(rest, library->name) : NULL;
	return rest && (text_starts(rest, ".so") || text_equal(rest, "_static.a"));
}

static bool has_header(struct arena *arena, const struct cuda_library *library, const char *folder)
{
	return folder && *folder == '/' &&
	       path_exists(arena_printf(arena, "%s/%s.h", folder, library->name));
}

/* Options are told by their values, so this works whatever a project calls them. */
struct strings library_options(const struct scenario *scenario, const struct cuda_library *library)
{
	struct strings named = options_named_after(scenario, library), names = { 0 };

	FOR_EACH_STRING(name, named)
		if (is_library_file(library, config_option(&scenario->config, name)))
			PUSH(scenario->arena, &names, name);
	FOR_EACH_STRING(name, named)
		if (has_header(scenario->arena, library, config_option(&scenario->config, name)))
			PUSH(scenario->arena, &names, name);
	return names;
}

struct strings library_switches(const struct scenario *scenario, const struct cuda_library *library,
				bool on)
{
	struct strings all = project_options_matching(scenario, library->title, library->switches,
						      true),
		       names = { 0 };

	FOR_EACH_STRING(name, all) {
		const char *value = config_option(&scenario->config, name);

		if (value && value_is_true(value) == on)
			PUSH(scenario->arena, &names, name);
	}
	return names;
}

struct library_copy library_in_use(const struct scenario *scenario,
				   const struct cuda_library *library)
{
	struct strings names = library_options(scenario, library);
	const char *file = names.count ? config_option(&scenario->config, names.items[0]) : NULL;

	if (!is_library_file(library, file) || library_switches(scenario, library, false).count)
		return (struct library_copy){ 0 };
	return (struct library_copy){ file };
}

/* Python's packages have the library only under its soname. */
static const char *file_in(struct arena *arena, const struct cuda_library *library,
			   const char *folder)
{
	const char *plain = arena_printf(arena, "lib%s.so", library->name);
	struct strings names = path_list(arena, folder);

	FOR_EACH_STRING(name, names)
		if (text_starts(name, plain) && path_exists(path_join(arena, folder, name)))
			return path_join(arena, folder, name);
	return NULL;
}

static struct library_copy copy_under(const struct scenario *scenario,
				      const struct cuda_library *library, const char *prefix,
				      const char *cuda)
{
	struct arena *arena = scenario->arena;
	const char *multiarch =
		arena_printf(arena, "%s-linux-gnu", text_or(scenario->world->host->cpu.arch, ""));
	const char *const folders[] = { "lib64", "lib", path_join(arena, "lib", multiarch) };
	const char *include = path_join(arena, prefix, "include");

	if (!has_header(arena, library, include))
		include = path_join(arena, include, multiarch);
	if (!has_header(arena, library, include))
		return (struct library_copy){ 0 };
	FOR_EACH_ROW(const char *const, folder, folders) {
		const char *file = file_in(arena, library, path_join(arena, prefix, *folder));
		const char *built_for = file ? library_cuda(scenario, library, file).text : NULL;

		if (built_for && version_major(built_for) == version_major(cuda))
			return (struct library_copy){ file, include };
	}
	return (struct library_copy){ 0 };
}

static const char *version_of(const struct scenario *scenario, const char *nvcc)
{
	const struct tool *tool = scenario->world->detection ? scenario_tool(scenario, nvcc) : NULL;

	return tool && text_equal(tool->kind, "cuda") ? tool->version : NULL;
}

static struct library_copy copy_in_toolkit(const struct scenario *scenario,
					   const struct cuda_library *library, const char *nvcc,
					   const char *cuda)
{
	struct layout layout = layout_of(scenario->arena, nvcc);
	struct library_copy copy = copy_under(scenario, library, layout.prefix, cuda);

	return copy.file ? copy : copy_under(scenario, library, layout.root, cuda);
}

struct library_copy library_for_toolkit(const struct scenario *scenario,
					const struct cuda_library *library, const char *nvcc)
{
	const struct world *world = scenario->world;
	const char *cuda = version_of(scenario, nvcc);

	if (!cuda)
		return (struct library_copy){ 0 };

	struct library_copy copy = copy_in_toolkit(scenario, library, nvcc, cuda);

	FOR_EACH_STRING(pattern, world->tables->library_prefixes) {
		struct strings prefixes = copy.file ? (struct strings){ 0 }
						    : folders_matching(world->detection->context,
								       scenario->arena, pattern);

		FOR_EACH_STRING(prefix, prefixes)
			if (!copy.file)
				copy = copy_under(scenario, library, prefix, cuda);
	}
	FOR_EACH(const struct tool, tool, world->host->tools)
		if (!copy.file && text_equal(tool->kind, "cuda"))
			copy = copy_in_toolkit(scenario, library, tool_own_path(tool), cuda);
	return copy;
}

const char *library_option_value(const struct scenario *scenario,
				 const struct cuda_library *library, const char *option,
				 struct library_copy copy)
{
	return is_library_file(library, config_option(&scenario->config, option)) ? copy.file
										  : copy.include;
}

static const struct library_mapping *mapping_of(const struct scenario *scenario,
						const struct cuda_library *library)
{
	FOR_EACH(const struct library_mapping, mapping, toolkit_mapping(scenario)->libraries)
		if (text_equal(mapping->name, library->name))
			return mapping;
	return NULL;
}

/* A copy stays unless it is gone, is for another CUDA, or came with the toolkit that is left. */
static bool can_stay(const struct scenario *scenario, const struct cuda_library *library,
		     const char *file, const char *nvcc)
{
	struct arena *arena = scenario->arena;
	const char *built_for = library_cuda(scenario, library, file).text;
	const char *old = layout_own_folder(arena, scenario->toolchain.nvcc.path);

	if (!path_exists(file) ||
	    (built_for && version_major(built_for) != version_major(version_of(scenario, nvcc))))
		return false;
	return !layout_contains(arena, old, file) ||
	       text_equal(scenario->toolchain.nvcc.path, nvcc);
}

static void replace_copy(const struct request *request, const struct cuda_library *library,
			 const char *nvcc)
{
	const struct scenario *scenario = request->scenario;
	struct library_copy copy = library_for_toolkit(scenario, library, nvcc);
	struct strings names = library_options(scenario, library);

	for (size_t i = 0; copy.file && i < names.count; i++)
		set_options(request, (struct strings){ &names.items[i], 1, 1 },
			    library_option_value(scenario, library, names.items[i], copy), true);
}

static bool is_chosen(const struct scenario *scenario, struct strings names)
{
	FOR_EACH_STRING(typed_name, names) {
		const char *name = change_of_option(scenario->arena, typed_name, NULL).name;

		if (value_is_found(config_chosen(&scenario->config, name)) ||
		    !is_empty(config_env(&scenario->config, name)))
			return true;
	}
	return false;
}

/* A project looks for the library under the toolkit's root, which in conda is not where it is. */
static void show_copy(const struct request *request, const struct cuda_library *library,
		      const char *nvcc)
{
	const struct scenario *scenario = request->scenario;
	const struct library_mapping *mapping = mapping_of(scenario, library);
	struct layout layout = layout_of(scenario->arena, nvcc);

	if (!mapping || !layout_is_split(layout) ||
	    conditions_hold(scenario, mapping->when) != YES ||
	    is_chosen(scenario, mapping->files) || is_chosen(scenario, mapping->includes))
		return;

	struct library_copy copy =
		copy_under(scenario, library, layout.prefix, version_of(scenario, nvcc));

	if (!copy.file)
		return;
	set_options(request, mapping->files, copy.file, true);
	set_options(request, mapping->includes, copy.include, true);
}

void libraries_follow_toolkit(const struct request *request, const char *nvcc)
{
	const struct scenario *scenario = request->scenario;

	if (!version_of(scenario, nvcc))
		return;
	FOR_EACH(const struct cuda_library, library, scenario->world->tables->libraries) {
		const char *file = library_in_use(scenario, library).file;

		if (!file)
			show_copy(request, library, nvcc);
		else if (!can_stay(scenario, library, file, nvcc))
			replace_copy(request, library, nvcc);
	}
}
