/* Which compilers a Bazel build uses, and with which flags. */
#include <string.h>

#include "core/base/path.h"
#include "core/base/version.h"
#include "core/base/words.h"
#include "core/bazel/internal.h"
#include "core/model/flag.h"

struct lookup {
	struct arena *arena;
	const struct config *config;
};

/* A variable that no flag sets is taken from the environment, which repository rules also see. */
static const char *value_of(struct lookup lookup, const char *name)
{
	const char *value = config_option(lookup.config, name);

	return value || is_flag(name) ? value : config_env(lookup.config, name);
}

/* The first of the names that has a value. If none has, the first name is the option to set. */
static struct selection first_of(struct lookup lookup, struct strings names)
{
	FOR_EACH_STRING(name, names)
		if (!is_empty(value_of(lookup, name)))
			return (struct selection){ value_of(lookup, name), name };
	return (struct selection){ .option = names.count ? names.items[0] : NULL };
}

static bool any_holds(struct lookup lookup, struct strings assignments)
{
	FOR_EACH_STRING(assignment, assignments) {
		const char *equals = strrchr(assignment, '=');

		if (equals &&
		    text_equal(value_of(lookup, arena_copy(lookup.arena, assignment,
							   (size_t)(equals - assignment))),
			       equals + 1))
			return true;
	}
	return false;
}

static struct strings cuda_folders(struct lookup lookup, const struct toolchain_names *names)
{
	const char *root = lookup.config->store->place.invocation->context->root,
		   *version = first_of(lookup, names->cuda_version).path;
	struct strings folders =
		text_split(lookup.arena, first_of(lookup, names->cuda_paths).path, ",");

	if (folders.count)
		return folders;
	FOR_EACH_STRING(folder, names->cuda_folders)
		if (!strchr(folder, '*') || (version && strchr(version, '.')))
			PUSH(lookup.arena, &folders,
			     arena_printf(lookup.arena, "%s%s", root,
					  text_replace(lookup.arena, folder, "*",
						       text_or(version, ""))));
	return folders;
}

/* The first folder is taken if none has an nvcc, or if they are on another machine. */
static const char *search_nvcc(struct lookup lookup, struct strings folders)
{
	FOR_EACH_STRING(folder, folders) {
		const char *nvcc = path_join(lookup.arena, folder, "bin/nvcc");

		if (lookup.config->store->place.invocation->is_elsewhere || path_is_program(nvcc))
			return nvcc;
	}
	return path_join(lookup.arena, folders.items[0], "bin/nvcc");
}

static struct selection select_nvcc(struct lookup lookup, const struct toolchain_names *names,
				    struct strings *searched)
{
	struct selection download = first_of(lookup, names->cuda_download);
	struct selection root =
		first_of(lookup, download.path ? names->cuda_download_root : names->cuda_root);

	if (download.path && !root.path)
		return (struct selection){ .option = download.option,
					   .family = "cuda",
					   .version = version_is_valid(download.path)
							      ? download.path
							      : NULL,
					   .downloaded = true };
	if (!root.path)
		*searched = cuda_folders(lookup, names);
	root.path = root.path ? path_join(lookup.arena, root.path, "bin/nvcc")
			      : search_nvcc(lookup, *searched);
	return root;
}

/* With CUDA, one compiler builds both the kernels' host code and all the rest. */
static struct selection select_compiler(struct lookup lookup, const struct toolchain_names *names)
{
	if (any_holds(lookup, names->compiler_is_downloaded))
		return (struct selection){ .family = "clang", .downloaded = true };
	if (!any_holds(lookup, names->cuda_is_used))
		return first_of(lookup, names->compiler);
	return first_of(lookup, any_holds(lookup, names->cuda_uses_clang) ? names->cuda_clang
									  : names->cuda_gcc);
}

struct toolchain bazel_toolchain(struct arena *arena, const struct config *config)
{
	const struct bazel_table *table = &reading_of(config->store)->setup->table;
	const struct toolchain_names *names = &table->toolchain;
	struct lookup lookup = { arena, config };
	struct selection compiler = select_compiler(lookup, names);
	struct toolchain toolchain = {
		.cuda_host = compiler,
		.cuda_accepts_any_host =
			compiler.downloaded || any_holds(lookup, names->cuda_uses_clang),
		.builder = { .path = "bazel" },
		.cross_processor =
			table_get(&table->cpus, text_or(config_option(config, "--cpu"), "")),
	};

	if (!compiler.path && !compiler.downloaded)
		compiler.path = toolchain.cuda_accepts_any_host ? "clang" : "gcc";
	toolchain.c = toolchain.cxx = compiler;
	if (any_holds(lookup, names->cuda_is_used))
		toolchain.nvcc = select_nvcc(lookup, names, &toolchain.cuda_folders);
	return toolchain;
}

static bool may_be_about_the_cpu(const char *flag)
{
	return text_starts(flag, "-m") && !word_takes_next(flag) && !strpbrk(flag, BLANKS "\"'\\");
}

/* If a flag is repeated, only its last mention can matter. */
static void add_sources(struct arena *arena, const struct store *store, const char *carrier,
			struct flag_group *group)
{
	const char *prefix = arena_printf(arena, "%s=", carrier);

	FOR_EACH(const struct option, flag, store->flags) {
		const char *value = text_after(flag->name, prefix);

		if (value && may_be_about_the_cpu(value) &&
		    !(flag->overridden_by && text_equal(flag->overridden_by->name, flag->name)))
			PUSH(arena, group, (struct flag_source){ flag->name, flag->name, value });
	}
}

struct flag_groups bazel_compiler_flags(struct arena *arena, const struct config *config)
{
	static const struct line {
		const char *language, *common, *own;
		bool for_host;
	} lines[] = {
		{ "C", "--copt", "--conlyopt", false },
		{ "CXX", "--copt", "--cxxopt", false },
		{ "C", "--host_copt", "--host_conlyopt", true },
		{ "CXX", "--host_copt", "--host_cxxopt", true },
	};
	struct selection compiler = bazel_toolchain(arena, config).cxx;
	struct flag_groups groups = { 0 };

	FOR_EACH_ROW(const struct line, line, lines) {
		struct flag_group group = { .language = line->language,
					    .compiler = compiler,
					    .for_host = line->for_host,
					    .carrier = line->common };

		add_sources(arena, config_store(config), line->common, &group);
		add_sources(arena, config_store(config), line->own, &group);
		PUSH(arena, &groups, group);
	}
	return groups;
}
