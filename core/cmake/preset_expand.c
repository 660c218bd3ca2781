/* From an entry of CMakePresets.json to changes. Handed to CMake, it would undo later edits. */
#include "core/base/path.h"
#include "core/cmake/preset_macros.h"
#include "core/cmake/project_presets.h"

enum { DEEPEST = 100 };

static const struct switch_word {
	const char *section, *key;
	const char *on, *off;
} switch_words[] = {
	{ "warnings", "dev", "-Wdev", "-Wno-dev" },
	{ "warnings", "deprecated", "-Wdeprecated", "-Wno-deprecated" },
	{ "warnings", "uninitialized", "--warn-uninitialized", NULL },
	{ "warnings", "unusedCli", NULL, "--no-warn-unused-cli" },
	{ "warnings", "systemVars", "--check-system-vars", NULL },
	{ "errors", "dev", "-Werror=dev", "-Wno-error=dev" },
	{ "errors", "deprecated", "-Werror=deprecated", "-Wno-error=deprecated" },
	{ "debug", "output", "--debug-output", NULL },
	{ "debug", "tryCompile", "--debug-trycompile", NULL },
	{ "debug", "find", "--debug-find", NULL },
};

struct expansion {
	struct schema schema;
	struct macros macros;
	const struct project_presets *presets;
	struct nodes lineage; /* the preset and its ancestors; the first to give a field wins */
	struct preset_effect *effect;
};

static const char *name_of(const struct node *preset)
{
	const struct node *name = node_get(preset, "name");

	return name ? name->text : NULL;
}

static const struct node *named(struct nodes presets, const char *name)
{
	FOR_EACH(const struct node, preset, presets)
		if (text_equal(name_of(preset), name))
			return preset;
	return NULL;
}

static const struct node *find_visible(const struct project_presets *presets, const char *name)
{
	FOR_EACH(const struct project_preset, preset, *presets)
		if (text_equal(preset->name, name))
			return preset->tree;
	return NULL;
}

/* `path` has the names that lead here. */
static void add_lineage(struct expansion *expansion, const struct node *preset, struct strings path)
{
	struct schema *schema = &expansion->schema;
	struct strings parents = schema_strings(schema, node_get(preset, "inherits"));

	if (strings_has(path, name_of(preset)) || path.count > DEEPEST)
		schema_fail(schema, preset, "the preset '%s' inherits from itself",
			    name_of(preset));
	if (schema->failed || named(expansion->lineage, name_of(preset)))
		return;
	PUSH(schema->arena, &expansion->lineage, *preset);
	PUSH(schema->arena, &path, name_of(preset));
	FOR_EACH_STRING(name, parents) {
		const struct node *parent = find_visible(expansion->presets, name);

		if (parent || (parent = named(expansion->presets->hidden, name)))
			add_lineage(expansion, parent, path);
		else
			schema_fail(schema, preset, "there is no preset '%s' to inherit from",
				    name);
	}
}

/* `inner` is a key within the field, or NULL. */
static const struct node *inherited(const struct expansion *expansion, const char *key,
				    const char *inner)
{
	FOR_EACH(const struct node, preset, expansion->lineage) {
		const struct node *field = node_get(preset, key);

		if (field && (!inner || (field = node_get(field, inner))))
			return field;
	}
	return NULL;
}

/* A null entry stays in, since it cancels an inherited one. */
static struct nodes inherited_entries(struct expansion *expansion, const char *key)
{
	struct nodes merged = { 0 };
	struct index seen = { 0 };

	FOR_EACH(const struct node, preset, expansion->lineage) {
		struct nodes entries = schema_entries(&expansion->schema, node_get(preset, key));

		FOR_EACH(const struct node, entry, entries)
			if (index_add_once(expansion->schema.arena, &seen, entry->key))
				PUSH(expansion->schema.arena, &merged, *entry);
	}
	return merged;
}

static void set(struct expansion *expansion, const char *name, enum option_type type,
		const char *value)
{
	if (value)
		changes_put(expansion->schema.arena, &expansion->effect->changes,
			    (struct change){
				    .name = name, .value = value, .type = type, .implied = true });
}

static void add_entry(struct expansion *expansion, const struct node *entry)
{
	struct schema *schema = &expansion->schema;
	const struct node *value =
		entry->kind == NODE_MAP ? schema_require(schema, entry, "value") : entry;
	const char *type = text_or(schema_text(schema, node_get(entry, "type")), "");

	if (!value || value->kind == NODE_NULL)
		return;
	if (value->kind == NODE_TEXT && !value->is_quoted)
		set(expansion, entry->key, value == entry ? TYPE_BOOL : type_from_name(type),
		    text_upper(schema->arena, value->text));
	else
		set(expansion, entry->key, type_from_name(type),
		    macros_expand(&expansion->macros, value));
}

/* With the strategy "external" the field is only for an IDE. */
static const char *generator_detail(struct expansion *expansion, const char *key)
{
	const struct node *field = inherited(expansion, key, NULL);
	struct schema *schema = &expansion->schema;

	if (text_equal(schema_text(schema, inherited(expansion, key, "strategy")), "external"))
		return NULL;
	return schema_text(schema, field && field->kind == NODE_MAP
					   ? inherited(expansion, key, "value")
					   : field);
}

static const char *folder_field(struct expansion *expansion, const char *key)
{
	struct arena *arena = expansion->schema.arena;
	const char *path = macros_expand(&expansion->macros, inherited(expansion, key, NULL));

	return is_empty(path)
		       ? NULL
		       : path_absolute(arena, path_join(arena, expansion->macros.source, path));
}

static void add_changes(struct expansion *expansion)
{
	struct macros *macros = &expansion->macros;
	struct nodes entries = inherited_entries(expansion, "cacheVariables");

	FOR_EACH(const struct node, entry, entries)
		add_entry(expansion, entry);
	set(expansion, "CMAKE_INSTALL_PREFIX", TYPE_PATH, folder_field(expansion, "installDir"));
	set(expansion, "CMAKE_TOOLCHAIN_FILE", TYPE_FILEPATH,
	    macros_expand(macros, inherited(expansion, "toolchainFile", NULL)));
	set(expansion, "CMAKE_GENERATOR_TOOLSET", TYPE_INTERNAL,
	    generator_detail(expansion, "toolset"));
	set(expansion, "CMAKE_GENERATOR_PLATFORM", TYPE_INTERNAL,
	    generator_detail(expansion, "architecture"));
	FOR_EACH(const struct node, variable, macros->environment)
		if (variable->kind != NODE_NULL)
			PUSH(expansion->schema.arena, &expansion->effect->environment,
			     (struct change){ .scope = SCOPE_ENV,
					      .name = variable->key,
					      .value = macros_expand(macros, variable) });
}

static void add_words(struct expansion *expansion)
{
	FOR_EACH_ROW(const struct switch_word, row, switch_words) {
		enum truth state = schema_truth(&expansion->schema,
						inherited(expansion, row->section, row->key));
		const char *word = state == YES ? row->on : state == NO ? row->off : NULL;

		if (word)
			PUSH(expansion->schema.arena, &expansion->effect->words, word);
	}
}

static bool fail_unknown(struct arena *arena, const char *source,
			 const struct project_presets *presets, const char *name,
			 struct error *error)
{
	struct strings names = { 0 };

	FOR_EACH(const struct project_preset, preset, *presets)
		PUSH(arena, &names, preset->name);
	error_set(error, source, 0,
		  named(presets->hidden, name) ? "the preset '%s' is hidden"
					       : "no CMakePresets.json here has a preset '%s'",
		  name);
	if (!error_suggest(error, name, names) && names.count)
		error_hint(error, "there are: %s", strings_join(arena, names, ", "));
	return false;
}

/* A preset's own null condition cancels an inherited one. */
static const struct node *condition_of(const struct expansion *expansion, const struct node *preset)
{
	FOR_EACH(const struct node, field, preset->children)
		if (text_equal(field->key, "condition") && field->kind == NODE_NULL)
			return NULL;
	return inherited(expansion, "condition", NULL);
}

bool project_preset_expand(struct arena *arena, const char *source, struct strings env,
			   const struct project_presets *presets, const char *name,
			   struct preset_effect *effect, struct error *error)
{
	const struct node *preset = find_visible(presets, name);
	struct expansion expansion = { .schema = { arena, error },
				       .presets = presets,
				       .effect = effect };
	struct schema *schema = &expansion.schema;

	if (!preset)
		return fail_unknown(arena, source, presets, name, error);
	add_lineage(&expansion, preset, (struct strings){ 0 });
	effect->generator = schema_text(schema, inherited(&expansion, "generator", NULL));
	expansion.macros = (struct macros){ schema,
					    env,
					    source,
					    preset->file,
					    name,
					    text_or(effect->generator, ""),
					    inherited_entries(&expansion, "environment") };
	if (!macros_condition_holds(&expansion.macros, condition_of(&expansion, preset)))
		schema_fail(schema, preset, "the condition of the preset '%s' is false here", name);
	effect->build = folder_field(&expansion, "binaryDir");
	add_changes(&expansion);
	add_words(&expansion);
	return !schema->failed;
}
