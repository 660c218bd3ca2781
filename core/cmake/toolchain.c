/* Which compilers a CMake build uses, and with which flags. */
#include <string.h>

#include "core/cmake/internal.h"

/* CMake reads these variables at the first configure, and never again. */
static const struct language {
	const char *name;
	const char *compiler_variable, *flags_variable;
	const char *usual_compiler; /* NULL if few projects use the language */
} languages[] = {
	{ "C", "CC", "CFLAGS", "cc" },
	{ "CXX", "CXX", "CXXFLAGS", "c++" },
	{ "CUDA", "CUDACXX", "CUDAFLAGS", NULL },
	{ "Fortran", "FC", "FFLAGS", NULL },
};

enum { LANGUAGE_C, LANGUAGE_CXX, LANGUAGE_CUDA };

static struct selection option_selection(const struct config *config, const char *option)
{
	const char *value = config_option(config, option);

	return (struct selection){ .path = value_is_found(value) ? value : NULL, .option = option };
}

static struct selection first_configure_compiler(struct arena *arena, const struct config *config,
						 const struct language *language)
{
	struct strings words =
		text_split(arena, config_env(config, language->compiler_variable), " ");

	if (words.count)
		return (struct selection){ .path = words.items[0],
					   .option = language->compiler_variable };
	return (struct selection){ .path = language->usual_compiler };
}

static struct selection select_compiler(struct arena *arena, const struct config *config,
					const struct language *language)
{
	const struct recorded_compiler *recorded =
		recorded_find(&cmake_folder_of(config)->recorded, language->name);
	const char *option = arena_printf(arena, "CMAKE_%s_COMPILER", language->name);
	struct selection selection = option_selection(config, option);

	if (recorded &&
	    (selection.path ? recorded_matches(arena, config, selection.path, recorded->path)
			    : !config_is_edited(config, option)))
		return (struct selection){ recorded->path, option, recorded->family,
					   recorded->version };
	if (selection.path)
		selection.path = arena_copy(arena, selection.path, strcspn(selection.path, ";"));
	else if (!config->store->configured)
		selection = first_configure_compiler(arena, config, language);
	selection.option = text_or(selection.option, option);
	return selection;
}

/* CUDAHOSTCXX beats the cache when CUDA is first enabled, and is then recorded outside it. */
static bool environment_chose_cuda_host(struct arena *arena, const struct config *config)
{
	const struct recorded_compiler *recorded =
		recorded_find(&cmake_folder_of(config)->recorded, "CUDA");
	const char *exported = config_env(config, "CUDAHOSTCXX");

	if (is_empty(exported) || config_is_edited(config, CUDA_HOST_OPTION))
		return false;
	return !recorded || recorded_matches(arena, config, exported, recorded->host);
}

static struct selection select_cuda_host(struct arena *arena, const struct config *config)
{
	const struct recorded_compiler *recorded =
		recorded_find(&cmake_folder_of(config)->recorded, "CUDA");
	struct selection selection = option_selection(config, CUDA_HOST_OPTION);

	if (environment_chose_cuda_host(arena, config))
		return (struct selection){ .path = config_env(config, "CUDAHOSTCXX"),
					   .option = "CUDAHOSTCXX" };
	if (!selection.path && recorded && *recorded->host &&
	    !config_is_edited(config, CUDA_HOST_OPTION))
		selection.path = recorded->host;
	return selection;
}

/* Prefers the cmake that configured the folder: another version would silently take it over. */
static struct selection select_cmake(struct arena *arena, const struct config *config)
{
	const char *major = config_option(config, "CMAKE_CACHE_MAJOR_VERSION");
	struct selection selection = option_selection(config, "CMAKE_COMMAND");

	selection.family = "cmake";
	if (selection.path && major)
		selection.version = arena_printf(
			arena, "%s.%s.%s", major,
			text_or(config_option(config, "CMAKE_CACHE_MINOR_VERSION"), "0"),
			text_or(config_option(config, "CMAKE_CACHE_PATCH_VERSION"), "0"));
	selection.path = text_or(selection.path, "cmake");
	return selection;
}

static bool is_edited_outside(struct arena *arena, const struct config *config, const char *option,
			      const char *recorded)
{
	const char *value = config_option(config, option);

	return value_is_found(value) && !config_is_edited(config, option) &&
	       !recorded_matches(arena, config, value, recorded);
}

/*
 * A toolchain file may set compilers as plain variables, and the cache's values are then ignored.
 */
static struct strings find_outside_edits(struct arena *arena, const struct config *config)
{
	struct strings edited = { 0 };

	if (value_is_found(config_option(config, "CMAKE_TOOLCHAIN_FILE")))
		return edited;
	FOR_EACH(const struct recorded_compiler, compiler, cmake_folder_of(config)->recorded) {
		const char *option = arena_printf(arena, "CMAKE_%s_COMPILER", compiler->language);

		if (is_edited_outside(arena, config, option, compiler->path))
			PUSH(arena, &edited, option);
		if (text_equal(compiler->language, "CUDA") &&
		    !environment_chose_cuda_host(arena, config) &&
		    is_edited_outside(arena, config, CUDA_HOST_OPTION, compiler->host))
			PUSH(arena, &edited, CUDA_HOST_OPTION);
	}
	return edited;
}

struct toolchain cmake_toolchain(struct arena *arena, const struct config *config)
{
	struct toolchain toolchain = {
		.c = select_compiler(arena, config, &languages[LANGUAGE_C]),
		.cxx = select_compiler(arena, config, &languages[LANGUAGE_CXX]),
		.nvcc = select_compiler(arena, config, &languages[LANGUAGE_CUDA]),
		.cuda_host = select_cuda_host(arena, config),
		.builder = select_cmake(arena, config),
		.configuration = cmake_configuration(arena, config),
		.runner_option = "CMAKE_MAKE_PROGRAM",
		.cross_processor = text_or(cmake_folder_of(config)->recorded.cross_processor,
					   config_option(config, "CMAKE_SYSTEM_PROCESSOR")),
		.edited_outside = find_outside_edits(arena, config),
	};
	struct selection old_nvcc = option_selection(config, "CUDA_NVCC_EXECUTABLE");

	/* The old FindCUDA module has names of its own. */
	if (!toolchain.nvcc.path && old_nvcc.path) {
		toolchain.nvcc = old_nvcc;
		toolchain.cuda_host = option_selection(config, "CUDA_HOST_COMPILER");
	}
	return toolchain;
}

static struct strings active_build_types(struct arena *arena, const struct config *config)
{
	struct strings types = cmake_configurations(arena, config);

	if (!types.count)
		types = text_split(arena, config_option(config, "CMAKE_BUILD_TYPE"), ";");
	if (!types.count)
		PUSH(arena, &types, "");
	return types;
}

static struct flag_source common_flags(struct arena *arena, const struct config *config,
				       const struct language *language)
{
	const char *option = arena_printf(arena, "CMAKE_%s_FLAGS", language->name);
	const char *value = config_option(config, option),
		   *seed = config_env(config, language->flags_variable);

	if (!value && seed)
		return (struct flag_source){ option, language->flags_variable, seed };
	return (struct flag_source){ option, option, text_or(value, "") };
}

static void add_groups(struct arena *arena, const struct config *config,
		       const struct language *language, struct flag_groups *groups)
{
	struct strings types = active_build_types(arena, config);
	struct flag_source common = common_flags(arena, config, language);
	struct selection compiler = select_compiler(arena, config, language);

	FOR_EACH_STRING(type, types) {
		const char *option =
			arena_printf(arena, "%s_%s", common.option, text_upper(arena, type));
		const char *value = config_option(config, option);
		struct flag_group group = { .language = language->name,
					    .compiler = compiler,
					    .through_nvcc = language == &languages[LANGUAGE_CUDA] };

		PUSH(arena, &group, common);
		if (value)
			PUSH(arena, &group, (struct flag_source){ option, option, value });
		if (compiler.path || value || config_option(config, common.option))
			PUSH(arena, groups, group);
	}
}

struct flag_groups cmake_compiler_flags(struct arena *arena, const struct config *config)
{
	struct flag_groups groups = { 0 };

	FOR_EACH_ROW(const struct language, language, languages)
		add_groups(arena, config, language, &groups);
	return groups;
}
