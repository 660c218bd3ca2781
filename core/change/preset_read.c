/* Parses a preset file into its layers of wishes. */
#include <string.h>

#include "core/base/utf8.h"
#include "core/change/preset.h"
#include "core/data/files.h"
#include "core/model/flag.h"

#define LAYER_KEYS "settings cmake cmake_if_present cmake_unset env bazel ignore fix"

/* A YAML list is a CMake list, and a key with nothing after it an empty value. */
static const char *read_value(struct schema *schema, const struct node *node)
{
	if (node->kind == NODE_NULL)
		return text_equal(node->text, "~") ? "" : node->text;
	if (node->kind == NODE_MAP)
		return text_or(schema_text(schema, node), "");
	return strings_join(schema->arena, schema_strings(schema, node), ";");
}

/* Gives a hint if NAME=VALUE was written, as on a command line, in place of NAME: VALUE. */
static struct nodes read_assignments(struct schema *schema, const struct node *node)
{
	const struct node *first = node && node->children.count ? node->children.items : node;

	if (first && node->kind != NODE_MAP && first->text && strpbrk(first->text, ":="))
		schema_fail_hinting(schema, first,
				    arena_printf(schema->arena,
						 "'%s' takes key: value pairs, not '%s'", node->key,
						 first->text),
				    "write each as NAME: VALUE on a line of its own, with a blank "
				    "after the colon");
	return schema_entries(schema, node);
}

static void read_options(struct schema *schema, const struct node *node, bool if_present,
			 struct changes *wishes)
{
	struct nodes entries = read_assignments(schema, node);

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
	struct nodes entries = read_assignments(schema, node);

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

static struct changes read_cmake(struct schema *schema, const struct node *map)
{
	struct strings unset = schema_strings(schema, node_get(map, "cmake_unset"));
	struct changes wishes = { 0 };

	read_options(schema, node_get(map, "cmake"), false, &wishes);
	read_options(schema, node_get(map, "cmake_if_present"), true, &wishes);
	FOR_EACH_STRING(name, unset)
		PUSH(schema->arena, &wishes,
		     (struct change){ .scope = SCOPE_OPTION, .name = name });
	return wishes;
}

/* Each item is one flag. A value in an item of its own, as in [-c, opt], is joined to its flag. */
static struct strings read_flags(struct schema *schema, const struct node *node)
{
	struct strings words = schema_strings(schema, node), flags = { 0 };

	FOR_EACH_STRING(word, words) {
		if (strchr(word, '\n'))
			schema_fail(schema, node,
				    "a flag has a line break, which an rc file cannot hold");
		else if (is_flag(word))
			PUSH(schema->arena, &flags, word);
		else if (flags.count && !strpbrk(*LAST(flags), "= "))
			*LAST(flags) = arena_printf(schema->arena, "%s=%s", *LAST(flags), word);
		else
			schema_fail(schema, node, "'%s' is not a flag; flags begin with --", word);
	}
	return flags;
}

static struct changes read_bazel(struct schema *schema, const struct node *node)
{
	struct arena *arena = schema->arena;
	const struct node *map = schema_map(schema, node, "configs add remove");
	struct strings configs = schema_strings(schema, node_get(map, "configs")),
		       removed = read_flags(schema, node_get(map, "remove")),
		       added = read_flags(schema, node_get(map, "add"));
	struct changes wishes = { 0 };

	FOR_EACH_STRING(config, configs)
		PUSH(arena, &wishes,
		     (struct change){ .name = "--config",
				      .value = text_or(flag_config(config), config) });
	FOR_EACH_STRING(flag, removed)
		PUSH(arena, &wishes, (struct change){ .name = flag });
	FOR_EACH_STRING(flag, added)
		PUSH(arena, &wishes, flag_parse(arena, flag));
	return flags_pair(arena, wishes);
}

/* A preset may serve both build systems. Each system ignores the other's sections. */
static void read_layers(struct schema *schema, const struct isas *isas, const struct node *map,
			const char *project, struct preset *preset)
{
	struct arena *arena = schema->arena;
	struct strings ignored = schema_strings(schema, node_get(map, "ignore")),
		       fixed = schema_strings(schema, node_get(map, "fix"));
	struct changes first = { 0 }, last = { 0 };

	settings_read(schema, node_get(map, "settings"), isas, &first);
	PUSH(arena, &preset->layers, (struct layer){ project, NULL, first });
	PUSH(arena, &preset->layers, (struct layer){ project, "cmake", read_cmake(schema, map) });
	PUSH(arena, &preset->layers,
	     (struct layer){ project, "bazel", read_bazel(schema, node_get(map, "bazel")) });
	read_env(schema, node_get(map, "env"), &last);
	FOR_EACH_STRING(id, ignored)
		PUSH(arena, &last,
		     (struct change){ .scope = SCOPE_IGNORE, .name = id, .value = "ignored" });
	FOR_EACH_STRING(id, fixed)
		PUSH(arena, &last,
		     (struct change){ .scope = SCOPE_FIX, .name = id, .value = "fixed" });
	PUSH(arena, &preset->layers, (struct layer){ project, NULL, last });
}

/* A hint on where an unknown top-level key probably belongs, or NULL. */
static const char *misplaced_key_hint(struct arena *arena, const struct node *entry)
{
	if (text_starts(entry->key, UTF8_NO_BREAK_SPACE))
		return "it is indented with no-break spaces, as from a web page; make them plain "
		       "ones";
	if (text_equal_nocase(entry->key, "machine"))
		return "this is a machine profile, for --target or --machine";
	if (text_equal(entry->key, "version") || text_equal(entry->key, "configurePresets"))
		return "the format's version is 'ptconf: 1'; a CMakePresets.json is for 'cmake "
		       "--preset'";
	if (setting_find(entry->key))
		return "a setting goes under 'settings:', indented";
	if (entry->kind == NODE_TEXT && regex_find(arena, "^[A-Z0-9]+_\\w+", entry->key))
		return "an option goes under 'cmake:' and a variable under 'env:', indented";
	return NULL;
}

static const struct node *open_root(struct schema *schema, const struct image *file)
{
	const struct node *root = schema_parse(schema, file);

	if (!root)
		return NULL;
	if (root->kind == NODE_NULL)
		schema_fail(schema, root, "the preset is empty");
	FOR_EACH(const struct node, entry, root->children)
		if (entry->key && misplaced_key_hint(schema->arena, entry))
			schema_fail_hinting(
				schema, entry,
				arena_printf(schema->arena, "unknown key '%s'", entry->key),
				misplaced_key_hint(schema->arena, entry));
	return schema_map(schema, root,
			  "ptconf name title description extends suits projects " LAYER_KEYS);
}

bool preset_parse(struct arena *arena, const struct isas *isas, const struct image *file,
		  struct preset *preset, struct error *error)
{
	struct schema schema = { .arena = arena, .error = error };
	const struct node *root = open_root(&schema, file);
	const struct node *suits = schema_map(&schema, node_get(root, "suits"), "cpu gpus when");
	const struct node *extends = node_get(root, "extends");
	struct nodes projects = schema_entries(&schema, node_get(root, "projects"));

	*preset = (struct preset){
		.name = text_or(schema_text(&schema, node_get(root, "name")),
				data_name(arena, file->path)),
		.description = text_or(schema_text(&schema, node_get(root, "description")), ""),
		.file = file->path,
		.extends = schema_strings(&schema, extends),

		.extends_line = extends ? extends->line : 0,
		.suits_cpu = schema_text(&schema, node_get(suits, "cpu")),
		.suits_gpus = schema_strings(&schema, node_get(suits, "gpus")),
		.suits_when = conditions_read(&schema, node_get(suits, "when")),
		.tree = root,
	};
	preset->title = text_or(schema_text(&schema, node_get(root, "title")), preset->name);
	read_layers(&schema, isas, root, NULL, preset);
	FOR_EACH(const struct node, project, projects)
		read_layers(&schema, isas, schema_map(&schema, project, LAYER_KEYS), project->key,
			    preset);
	return !schema.failed;
}
