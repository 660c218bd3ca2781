#include "core/machine/tables.h"

#include <string.h>

#include "core/base/version.h"
#include "core/data/files.h"
#include "core/data/schema.h"

static void load_defects(struct schema *schema, const struct node *list, struct tables *tables)
{
	struct nodes items = schema_items(schema, list);

	FOR_EACH(const struct node, item, items) {
		const struct node *map = schema_map(schema, item, "cuda gcc symptom");
		struct strings cuda = schema_strings(schema, node_get(map, "cuda")),
			       gcc = schema_strings(schema, node_get(map, "gcc"));

		if (cuda.count == 2 && gcc.count == 2)
			PUSH(schema->arena, &tables->defects,
			     (struct defect){ cuda.items[0], cuda.items[1], gcc.items[0],
					      gcc.items[1],
					      schema_required_text(schema, map, "symptom") });
		else
			schema_fail(schema, item, "'cuda' and 'gcc' are each [first, last]");
	}
}

static void load_libraries(struct schema *schema, const struct node *root, struct tables *tables)
{
	struct nodes entries = schema_entries(schema, node_get(root, "libraries"));

	tables->library_prefixes = schema_strings(schema, node_get(root, "library_prefixes"));
	FOR_EACH(const struct node, entry, entries) {
		const struct node *map =
			schema_map(schema, entry, "title options switches parts markers");
		struct cuda_library library = {
			.name = entry->key,
			.title = schema_required_text(schema, map, "title"),
			.options = schema_regex(schema, schema_require(schema, map, "options")),
			.switches = schema_regex(schema, schema_require(schema, map, "switches")),
			.parts = schema_strings(schema, node_get(map, "parts")),
			.markers = schema_strings(schema, schema_require(schema, map, "markers")),
		};

		PUSH(schema->arena, &tables->libraries, library);
	}
}

static void load_toolkits(struct schema *schema, struct tables *tables)
{
	const struct node *root = schema_open(
		schema, data_builtin("tables/cuda.yml"),
		"toolkits defects generations libraries library_prefixes header_variables");
	struct nodes generations = schema_entries(schema, node_get(root, "generations"));
	struct nodes releases = schema_entries(schema, node_get(root, "toolkits"));

	load_defects(schema, node_get(root, "defects"), tables);
	load_libraries(schema, root, tables);
	tables->header_variables = schema_strings(schema, node_get(root, "header_variables"));
	FOR_EACH(const struct node, generation, generations)
		PUSH(schema->arena, &tables->generations,
		     (struct generation){ generation->key, schema_strings(schema, generation) });
	FOR_EACH(const struct node, release, releases) {
		const struct node *map = schema_map(
			schema, release, "min_gcc max_gcc max_clang driver driver_floor archs");
		struct toolkit toolkit = {
			.version = release->key,
			.min_gcc = schema_version(schema, node_get(map, "min_gcc")),
			.max_gcc = schema_version(schema, node_get(map, "max_gcc")),
			.max_clang = schema_version(schema, node_get(map, "max_clang")),
			.driver = schema_version(schema, node_get(map, "driver")),
			.driver_floor = schema_version(schema, node_get(map, "driver_floor")),

			.archs = schema_strings(schema, node_get(map, "archs")),
		};

		PUSH(schema->arena, &tables->toolkits, toolkit);
	}
}

static void load_gpu_models(struct schema *schema, struct tables *tables)
{
	const struct node *root =
		schema_open(schema, data_builtin("tables/gpus.yml"), "exact capabilities");
	struct nodes capabilities = schema_entries(schema, node_get(root, "capabilities"));

	tables->exact_gpu_models = schema_regex(schema, node_get(root, "exact"));
	FOR_EACH(const struct node, capability, capabilities) {
		struct strings names = schema_strings(schema, capability);

		FOR_EACH_STRING(name, names)
			PUSH(schema->arena, &tables->gpu_models,
			     (struct gpu_model){ name, capability->key });
	}
}

static void load_tool_kinds(struct schema *schema, struct tables *tables)
{
	const struct node *root = schema_open(schema, data_builtin("tables/tools.yml"),
					      "kinds folders cudnn_folders toolchain_libraries");
	struct nodes kinds = schema_entries(schema, node_get(root, "kinds"));

	tables->cudnn_folders = schema_strings(schema, node_get(root, "cudnn_folders"));
	tables->toolchain_libraries = schema_regex(schema, node_get(root, "toolchain_libraries"));
	tables->tool_folders = schema_strings(schema, node_get(root, "folders"));
	FOR_EACH(const struct node, node, kinds) {
		const struct node *map =
			schema_map(schema, node, "programs version anywhere for_bazel");
		struct tool_kind kind = {
			.name = node->key,
			.programs = schema_regex(schema, schema_require(schema, map, "programs")),
			.version = schema_regex(schema, schema_require(schema, map, "version")),
			.anywhere = schema_truth(schema, node_get(map, "anywhere")) == YES,
			.for_bazel = schema_truth(schema, node_get(map, "for_bazel")) == YES,
		};

		PUSH(schema->arena, &tables->tool_kinds, kind);
	}
}

bool tables_load(const struct context *context, struct tables *tables, struct error *error)
{
	struct schema schema = schema_for(context, error);

	*tables = (struct tables){ 0 };
	load_gpu_models(&schema, tables);
	load_tool_kinds(&schema, tables);
	return !schema.failed && isas_load(context, &tables->isas, error);
}

bool tables_add_cuda(const struct context *context, struct tables *tables, struct error *error)
{
	struct schema schema = schema_for(context, error);

	load_toolkits(&schema, tables);
	return !schema.failed;
}

const struct toolkit *tables_toolkit(const struct tables *tables, const char *version)
{
	FOR_EACH(const struct toolkit, toolkit, tables->toolkits)
		if (version && version_compare_to_bound(version, toolkit->version) == 0)
			return toolkit;
	return NULL;
}

/* Puts spaces around every word, so that strstr finds whole words only: an A10 is not an A100. */
static const char *spaced_words(struct arena *arena, const char *name)
{
	return arena_printf(
		arena, " %s ",
		strings_join(arena, text_split(arena, text_lower(arena, name), BLANKS "-"), " "));
}

/* Letters after a number mark a variant, as in K40m. Returns the words without them. */
static const char *without_suffixes(struct arena *arena, const char *words)
{
	for (const char *word; (word = regex_find(arena, " [a-z]*\\d+[a-z]{1,3} ", words));)
		words = text_replace(arena, words, word,
				     arena_printf(arena, "%s ", regex_find(arena, "^.*\\d", word)));
	return words;
}

static const struct gpu_model *longest_model(struct arena *arena, const struct tables *tables,
					     const char *words)
{
	const struct gpu_model *best = NULL;

	FOR_EACH(const struct gpu_model, model, tables->gpu_models)
		if ((!best || strlen(model->name) > strlen(best->name)) &&
		    strstr(words, spaced_words(arena, model->name)))
			best = model;
	return best;
}

const char *tables_capability(struct arena *arena, const struct tables *tables, const char *name)
{
	const char *words = spaced_words(arena, name);
	const struct gpu_model *best = longest_model(arena, tables, words);

	if (!best && !regex_matches(tables->exact_gpu_models, words))
		best = longest_model(arena, tables, without_suffixes(arena, words));
	return best ? best->capability : NULL;
}
