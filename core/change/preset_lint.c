/* Finds likely mistakes in a preset that parses, such as mistyped types and duplicate options. */
#include <string.h>

#include "core/change/preset.h"
#include "core/model/flag.h"

#define TYPES "BOOL STRING PATH FILEPATH INTERNAL"

static void lint_name(struct schema *schema, const struct node *entry, const char *name)
{
	struct arena *arena = schema->arena;
	const char *colon = strchr(name, ':');
	const char *type = colon && regex_find(arena, "^:[A-Z]+$", colon)
				   ? text_nearest(colon + 1, text_split(arena, TYPES, " "))
				   : NULL;

	if (is_flag(name))
		schema_fail_hinting(
			schema, entry,
			arena_printf(arena, "'%s' is a flag, not an option's name", name),
			text_starts(name, "-D") ? "leave out the -D"
						: "Bazel's flags go under 'bazel: {add: [...]}'");
	else if (type)
		schema_fail_hinting(
			schema, entry,
			arena_printf(arena, "unknown type '%s' in '%s'", colon + 1, name),
			arena_printf(arena, "did you mean '%s'?", type));
}

static void fail_twice(struct schema *schema, const struct node *entry, const struct node *earlier)
{
	if (!text_equal(entry->text, earlier->text))
		schema_fail_hinting(schema, entry,
				    arena_printf(schema->arena,
						 "duplicate key '%s', first on line %d as '%s'",
						 entry->key, earlier->line, earlier->key),
				    "keep the one that is meant");
}

static void lint_options(struct schema *schema, const struct node *map)
{
	struct nodes entries = schema_entries(schema, map);
	struct index names = { 0 };

	FOR_EACH(const struct node, entry, entries) {
		const char *name = change_of_option(schema->arena, entry->key, NULL).name;
		size_t earlier = index_last(&names, name);

		lint_name(schema, entry, name);
		if (earlier != NO_POSITION)
			fail_twice(schema, entry, &entries.items[earlier]);
		index_add(schema->arena, &names, name);
	}
}

static void lint_layer(struct schema *schema, const struct node *layer)
{
	const struct node *settings = node_get(layer, "settings");
	struct nodes entries = schema_entries(schema, settings);

	FOR_EACH(const struct node, entry, entries)
		if (entry->kind != NODE_NULL && node_get(settings, entry->key))
			fail_twice(schema, entry, node_get(settings, entry->key));
	lint_options(schema, node_get(layer, "cmake"));
	lint_options(schema, node_get(layer, "cmake_if_present"));
}

bool preset_lint(struct arena *arena, const struct preset *preset, struct error *error)
{
	struct schema schema = { .arena = arena, .error = error };
	struct nodes projects = schema_entries(&schema, node_get(preset->tree, "projects"));

	lint_layer(&schema, preset->tree);
	FOR_EACH(const struct node, project, projects)
		lint_layer(&schema, project);
	return !schema.failed;
}
