/* What ptconf knows of Bazel, from tables/bazel.yml and tables/bazel-flags.yml. */
#ifndef PTCONF_BAZEL_TABLE_H
#define PTCONF_BAZEL_TABLE_H

#include "core/base/regex.h"
#include "core/model/change.h"

enum flag_kind {
	KIND_SWITCH, /* or unknown */
	KIND_VALUED,
	KIND_KEYED,
	KIND_REPEATABLE,
};

/* The versions of Bazel that accept a flag with a matching value. Either bound may be NULL. */
struct flag_form {
	const char *flag;
	const struct regex *value;
	const char *since, *dropped;
};

struct value_rule {
	const char *flag;
	const struct regex *pattern;
	const char *in_words;
};

struct system_file {
	const char *file;
	const struct regex *program; /* NULL for any */
};

/* The flags and repository-rule variables that select a toolchain. Some are NAME=VALUE tests. */
struct toolchain_names {
	struct strings compiler, compiler_is_downloaded;
	struct strings cuda_is_used, cuda_download, cuda_download_root, cuda_root;
	struct strings cuda_gcc, cuda_clang, cuda_uses_clang;
	struct strings cuda_paths, cuda_version, cuda_folders;
	const char *cuda_finder;
	const struct regex *cuda_finder_library;
};

/* Flag names have no dashes here. Each struct changes serves as a sorted map of strings. */
struct bazel_table {
	struct strings markers, user_files, commands;
	struct {
		ARRAY_OF(struct system_file);
	} system_files;
	struct {
		const char *always, *conditional_import, *rc_variable, *repo_env;
	} since;
	struct {
		ARRAY_OF(const struct regex *);
	} override_patterns;
	const struct regex *remote_configs, *generated_files;
	struct toolchain_names toolchain;
	struct changes cpus;

	struct changes short_names, keyed, repeatable, valued, switches, startup, dropped,
		successors;
	struct {
		ARRAY_OF(struct value_rule);
	} values;
	struct {
		ARRAY_OF(struct flag_form);
	} forms;
};

/* The flags load separately, because their table is large and not needed to find a workspace. */
bool bazel_table_load(struct arena *arena, struct bazel_table *table, struct error *error);
bool bazel_table_load_flags(struct arena *arena, struct bazel_table *table, struct error *error);

/* The text under a name in one of the maps, or NULL. */
const char *table_get(const struct changes *map, const char *name);

enum flag_kind table_kind(const struct bazel_table *table, const char *flag);

#endif
