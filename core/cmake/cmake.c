#include "core/cmake/cmake.h"

#include "core/base/path.h"
#include "core/base/utf8.h"
#include "core/cmake/internal.h"
#include "core/forecast/forecast.h"
#include "core/model/flag.h"
#include "core/trace/file_api.h"
#include "core/trace/trace.h"

static const char *value_of(const struct options *options, const char *name)
{
	const struct option *option = options_find(options, name);

	return option && *option->value ? option->value : NULL;
}

static bool load(struct arena *arena, const struct place *place, struct store *store,
		 struct error *error)
{
	struct cmake_folder *native = ARENA_NEW(arena, struct cmake_folder);
	const struct options *options = &native->cache.options;
	struct image file;

	if (!file_read_optional(arena, place->file, &file, error) ||
	    !cache_parse(arena, &file, &native->cache, error) ||
	    !switch_table_read(&(struct schema){ arena, error, .defers = true }, &native->switches))
		return false;
	native->recorded = recorded_read(arena, place->folder, options);
	*store = (struct store){
		.system = &cmake_system,
		.place = *place,
		.folder = place->folder,
		.file = place->file,
		.source = file.bytes ? value_of(options, "CMAKE_HOME_DIRECTORY") : place->source,
		.recorded_folder = value_of(options, "CMAKE_CACHEFILE_DIR"),
		.project_name = value_of(options, "CMAKE_PROJECT_NAME"),
		.configured = value_of(options, "CMAKE_CACHEFILE_DIR") ||
			      value_of(options, "CMAKE_PROJECT_NAME"),
		.options = *options,
		.native = native,
	};
	store->awaits_new_toolchain =
		store->configured && !options_find(options, "CMAKE_PLATFORM_INFO_INITIALIZED");
	if (!text_equal(path_base(place->file), CACHE_NAME))
		store->read_only = "CMake reads only a file named " CACHE_NAME;
	if (native->cache.file.bytes != file.bytes)
		PUSH(arena, &store->faults,
		     (struct file_fault){ FILE_FAULT_ENCODING,
					  text_starts(file.bytes, UTF8_BOM)
						  ? "starts with a byte order mark"
						  : "is UTF-16",
					  file.path, 1 });
	generated_read_times(arena, store);
	store->place.source = store->source;
	script_read(arena, store);
	PUSH(arena, &store->files, file);
	return true;
}

static bool normalise(struct arena *arena, const struct config *config, struct change *change,
		      struct error *error)
{
	(void)arena;
	if (is_flag(change->name) && !config_option(config, change->name))
		return fail(error, "%s is a flag, and a CMake folder takes NAME=VALUE",
			    change->name);
	return cache_can_hold(change, error);
}

static struct rendering render(struct arena *arena, const struct config *config)
{
	const struct cache *cache = &cmake_folder_of(config)->cache;
	struct strings causes = switch_causes(arena, config);
	struct rendering rendering = { 0 };
	struct changes edits = { 0 };

	FOR_EACH(const struct change, change, config->staged)
		if (change->scope == SCOPE_OPTION && config_differs(config, change))
			PUSH(arena, &edits, *change);
	if (!cache->file.bytes)
		changes_put(arena, &edits,
			    change_of_option(arena, "CMAKE_HOME_DIRECTORY:INTERNAL",
					     config->store->source));
	if (!config->store->configured && config_option(config, "CMAKE_TOOLCHAIN_FILE") &&
	    (config_option(config, "CMAKE_C_FLAGS") || config_option(config, "CMAKE_CXX_FLAGS")))
		PUSH(arena, &rendering.remarks,
		     "flags set before the first configure replace those of the toolchain file; "
		     "configure first to add to them");
	if (cache->file.bytes != config->store->files.items[0].bytes)
		PUSH(arena, &rendering.remarks,
		     "the cache is saved as plain UTF-8, which CMake can read");
	rendering.rolls_back_if_unsaved =
		!config->store->configured && config_is_edited(config, "CMAKE_GENERATOR");
	if (causes.count) {
		switch_prepare(arena, config, causes, &edits, &rendering);
		switch_prepare_sub_builds(arena, config, causes, &rendering);
	} else {
		rendering.dropped_checks = checks_drop_outdated(arena, config, &edits);
	}
	PUSH(arena, &rendering.files, cache_edit(arena, cache, edits));
	return rendering;
}

static bool would_load(struct arena *arena, const struct config *config,
		       const struct rendering *rendering, struct error *error)
{
	struct cache cache;

	(void)config;
	return cache_parse(arena, rendering->files.items, &cache, error);
}

const struct system cmake_system = {
	.name = "cmake",
	.other_program = "cmake3",
	.capabilities = { .has_configure_step = true, .finds_cuda_by_path = true },
	.words = {
		.title = "CMake",
		.nothing_yet = "There are no options yet. Press c to configure, or p to start from a preset.",
		.add_hint = "NAME=VALUE, or NAME:TYPE=VALUE with BOOL, STRING, PATH or FILEPATH",
		.export_hint = "A preset, unless it is named *.cmake, CMakeUserPresets.json or *.sh",
	},
	.formats = cmake_formats,
	.locate = cmake_locate,
	.load = load,
	.toolchain = cmake_toolchain,
	.compiler_flags = cmake_compiler_flags,
	.generated = cmake_generated,
	.graph = cmake_graph,
	.partial_build = cmake_partial_build,
	.failed_command = cmake_failed_command,
	.normalise = normalise,
	.render = render,
	.would_load = would_load,
	.forecast = forecast_of,
	.configure = cmake_configure,
	.request_trace = trace_request,
	.prepare_trace = trace_prepare,
	.request_backtraces = file_api_ask,
	.other_configure = cmake_other_configure,
	.unread = cmake_unread,
	.verify = cmake_verify,
};
