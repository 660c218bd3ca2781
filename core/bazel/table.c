#include "core/bazel/table.h"

#include "core/data/files.h"
#include "core/data/schema.h"
#include "core/gpu/cuda.h"

static struct changes read_map(struct schema *schema, const struct node *node)
{
	struct nodes entries = schema_entries(schema, node);
	struct changes map = { 0 };

	FOR_EACH(const struct node, entry, entries)
		PUSH(schema->arena, &map,
		     (struct change){ .name = entry->key, .value = schema_text(schema, entry) });
	return changes_sorted(schema->arena, map);
}

/* Maps each word in the nodes' texts to the key of its node. */
static struct changes read_words(struct schema *schema, const struct node *texts, size_t count)
{
	struct changes map = { 0 };

	for (size_t i = 0; i < count; i++) {
		struct strings words =
			text_split(schema->arena, schema_text(schema, &texts[i]), BLANKS);

		FOR_EACH_STRING(word, words)
			PUSH(schema->arena, &map,
			     (struct change){ .name = word, .value = texts[i].key });
	}
	return changes_sorted(schema->arena, map);
}

static struct toolchain_names read_toolchain(struct schema *schema, const struct node *node)
{
	const struct node *map =
		schema_map(schema, node,
			   "compiler compiler_is_downloaded cuda_is_used cuda_download "
			   "cuda_download_root cuda_root cuda_gcc cuda_clang cuda_uses_clang "
			   "cuda_paths cuda_version cuda_folders cuda_finder cuda_finder_library");

#define NAMES(key) .key = schema_strings(schema, schema_require(schema, map, #key))
	return (struct toolchain_names){
		NAMES(compiler),
		NAMES(compiler_is_downloaded),
		NAMES(cuda_is_used),
		NAMES(cuda_download),
		NAMES(cuda_download_root),
		NAMES(cuda_root),
		NAMES(cuda_gcc),
		NAMES(cuda_clang),
		NAMES(cuda_uses_clang),
		NAMES(cuda_paths),
		NAMES(cuda_version),
		NAMES(cuda_folders),
		.cuda_finder = schema_required_text(schema, map, "cuda_finder"),
		.cuda_finder_library =
			schema_regex(schema, schema_require(schema, map, "cuda_finder_library")),
	};
#undef NAMES
}

bool bazel_table_load(struct arena *arena, struct bazel_table *table, struct error *error)
{
	struct schema schema = { .arena = arena, .error = error };
	const struct node *root =
		schema_open(&schema, data_builtin("tables/bazel.yml"),
			    "markers user_files generated_files system_files commands since "
			    "rivals remote_configs toolchain cpus");
	const struct node *since = schema_map(&schema, node_get(root, "since"),
					      "always conditional_import rc_variable repo_env");
	struct nodes system_files = schema_items(&schema, node_get(root, "system_files")),
		     override_patterns = schema_items(&schema, node_get(root, "rivals"));

	*table = (struct bazel_table){
		.markers = schema_strings(&schema, node_get(root, "markers")),
		.user_files = schema_strings(&schema, schema_require(&schema, root, "user_files")),
		.commands =
			text_split(arena, schema_required_text(&schema, root, "commands"), BLANKS),
		.since = { schema_required_text(&schema, since, "always"),
			   schema_required_text(&schema, since, "conditional_import"),
			   schema_required_text(&schema, since, "rc_variable"),
			   schema_required_text(&schema, since, "repo_env") },
		.remote_configs = schema_regex(&schema, node_get(root, "remote_configs")),
		.generated_files = schema_regex(&schema, node_get(root, "generated_files")),
		.toolchain = read_toolchain(&schema, node_get(root, "toolchain")),
		.cpus = read_map(&schema, node_get(root, "cpus")),
	};
	FOR_EACH(const struct node, item, system_files) {
		const struct node *map = schema_map(&schema, item, "file program");

		PUSH(arena, &table->system_files,
		     (struct system_file){ schema_required_text(&schema, map, "file"),
					   schema_regex(&schema, node_get(map, "program")) });
	}
	FOR_EACH(const struct node, item, override_patterns)
		PUSH(arena, &table->override_patterns, schema_regex(&schema, item));
	return !schema.failed;
}

static struct changes read_kind(struct schema *schema, const struct node *root, const char *key)
{
	const struct node *node = schema_require(schema, root, key);

	return read_words(schema, node, node ? 1 : 0);
}

static void read_values(struct schema *schema, const struct node *node, struct bazel_table *table)
{
	struct nodes entries = schema_entries(schema, node);

	FOR_EACH(const struct node, entry, entries) {
		const struct node *map = schema_map(schema, entry, "pattern in_words");

		PUSH(schema->arena, &table->values,
		     (struct value_rule){ entry->key,
					  schema_regex(schema, node_get(map, "pattern")),
					  schema_required_text(schema, map, "in_words") });
	}
}

bool bazel_table_load_flags(struct arena *arena, struct bazel_table *table, struct error *error)
{
	struct schema schema = { .arena = arena, .error = error };
	const struct node *root = schema_open(
		&schema, data_builtin("tables/bazel-flags.yml"),
		"short keyed repeatable valued switches startup values dropped successors forms");
	struct nodes dropped = schema_entries(&schema, node_get(root, "dropped")),
		     forms = schema_items(&schema, node_get(root, "forms"));

	table->short_names = read_map(&schema, node_get(root, "short"));
	table->keyed = read_kind(&schema, root, "keyed");
	table->repeatable = read_kind(&schema, root, "repeatable");
	table->valued = read_kind(&schema, root, "valued");
	table->switches = read_kind(&schema, root, "switches");
	table->startup = read_kind(&schema, root, "startup");
	read_values(&schema, node_get(root, "values"), table);
	table->dropped = read_words(&schema, dropped.items, dropped.count);
	table->successors = read_map(&schema, node_get(root, "successors"));
	FOR_EACH(const struct node, item, forms) {
		const struct node *map = schema_map(&schema, item, "flag value since dropped");

		PUSH(arena, &table->forms,
		     (struct flag_form){ schema_required_text(&schema, map, "flag"),
					 schema_regex(&schema, node_get(map, "value")),
					 schema_version(&schema, node_get(map, "since")),
					 schema_version(&schema, node_get(map, "dropped")) });
	}
	return !schema.failed;
}

const char *table_get(const struct changes *map, const char *name)
{
	const struct change *entry = changes_find(map, SCOPE_OPTION, name);

	return entry ? entry->value : NULL;
}

enum flag_kind table_kind(const struct bazel_table *table, const char *flag)
{
	if (table_get(&table->keyed, flag))
		return KIND_KEYED;
	if (table_get(&table->repeatable, flag))
		return KIND_REPEATABLE;
	return table_get(&table->valued, flag) ? KIND_VALUED : KIND_SWITCH;
}
