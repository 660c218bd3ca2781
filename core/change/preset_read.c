#include <string.h>

#include "core/base/data.h"
#include "core/base/schema.h"
#include "core/change/preset.h"
#include "core/check/setting.h"

#define LAYER_KEYS "settings cmake cmake_if_present cmake_unset env bazel ignore"

/* A YAML list is a CMake list, and a key with nothing after it an empty value. */
static const char *read_value(struct schema *schema, const struct node *node)
{
	if (node->kind == NODE_NULL)
		return text_equal(node->text, "~") ? "" : node->text;
	if (node->kind == NODE_MAP)
		return text_or(schema_text(schema, node), "");
	return strings_join(schema->arena, schema_strings(schema, node), ";");
}

static void read_options(struct schema *schema, const struct node *node, bool if_present,
			 struct changes *wishes)
{
	struct nodes entries = schema_entries(schema, node);

	FOR_EACH(const struct node, entry, entries) {
		struct change change =
			change_of_option(schema->arena, entry->key, read_value(schema, entry));

		if (strchr(change.value, '\n'))
			schema_fail(
				schema, entry,
				"the value of %s has a line break, which a CMake cache cannot hold",
				change.name);
		change.if_present = if_present;
		PUSH(schema->arena, wishes, change);
	}
}

/* ~ and null unset the variable. */
static void read_env(struct schema *schema, const struct node *node, struct changes *wishes)
{
	struct nodes entries = schema_entries(schema, node);

	FOR_EACH(const struct node, entry, entries) {
		const char *value =
			entry->kind == NODE_NULL && *entry->text ? NULL : read_value(schema, entry);

		if (!*entry->key || strchr(entry->key, '='))
			schema_fail(schema, entry, "'%s' cannot be the name of a variable",
				    entry->key);
		PUSH(schema->arena, wishes,
		     (struct change){ .scope = SCOPE_ENV, .name = entry->key, .value = value });
	}
}

static struct layer read_layer(struct schema *schema, const struct isas *isas,
			       const struct node *map, const char *project)
{
	const struct node *bazel = schema_map(schema, node_get(map, "bazel"), "configs add remove");
	struct strings unset = schema_strings(schema, node_get(map, "cmake_unset"));
	struct strings ignored = schema_strings(schema, node_get(map, "ignore"));
	struct nodes bazel_lists = schema_entries(schema, bazel);
	struct layer layer = { .project = project };

	settings_read(schema, node_get(map, "settings"), isas, &layer.wishes);
	read_options(schema, node_get(map, "cmake"), false, &layer.wishes);
	read_options(schema, node_get(map, "cmake_if_present"), true, &layer.wishes);
	FOR_EACH_STRING(name, unset)
		PUSH(schema->arena, &layer.wishes,
		     (struct change){ .scope = SCOPE_OPTION, .name = name });
	read_env(schema, node_get(map, "env"), &layer.wishes);
	FOR_EACH_STRING(id, ignored)
		PUSH(schema->arena, &layer.wishes,
		     (struct change){ .scope = SCOPE_IGNORE, .name = id, .value = "ignored" });

	/* A preset may serve both build systems. Its Bazel section asks nothing of a CMake folder.
	 */
	FOR_EACH(const struct node, list, bazel_lists)
		schema_strings(schema, list);
	return layer;
}

bool preset_parse(struct arena *arena, const struct isas *isas, const struct image *file,
		  struct preset *preset, struct error *error)
{
	struct schema schema = { .arena = arena, .error = error };
	const struct node *root = schema_open(
		&schema, file, "name title description extends suits projects " LAYER_KEYS);
	const struct node *suits = schema_map(&schema, node_get(root, "suits"), "cpu gpus");
	const struct node *extends = node_get(root, "extends");
	struct nodes projects = schema_entries(&schema, node_get(root, "projects"));

	if (root && root->kind == NODE_NULL)
		schema_fail(&schema, root, "the preset is empty");
	*preset = (struct preset){
		.name = text_or(schema_text(&schema, node_get(root, "name")),
				data_name(arena, file->path)),
		.description = text_or(schema_text(&schema, node_get(root, "description")), ""),
		.file = file->path,
		.extends = schema_strings(&schema, extends),
		.extends_line = extends ? extends->line : 0,
		.suits_cpu = schema_text(&schema, node_get(suits, "cpu")),
		.suits_gpus = schema_strings(&schema, node_get(suits, "gpus")),
	};
	preset->title = text_or(schema_text(&schema, node_get(root, "title")), preset->name);
	PUSH(arena, &preset->layers, read_layer(&schema, isas, root, NULL));
	FOR_EACH(const struct node, project, projects)
		PUSH(arena, &preset->layers,
		     read_layer(&schema, isas, schema_map(&schema, project, LAYER_KEYS),
				project->key));
	return !schema.failed;
}
