#include "core/base/data.h"
#include "core/check/project.h"

static struct mapping read_mapping(struct schema *schema, const struct node *node)
{
	const struct node *map = schema_map(
		schema, node,
		"options if_present roots_if_present env env_if_present syntax replace_only");

	return (struct mapping){
		.given = true,
		.options = schema_strings(schema, node_get(map, "options")),
		.if_present = schema_strings(schema, node_get(map, "if_present")),
		.roots_if_present = schema_strings(schema, node_get(map, "roots_if_present")),
		.env = schema_strings(schema, node_get(map, "env")),
		.env_if_present = schema_strings(schema, node_get(map, "env_if_present")),
		.dotted = schema_choice(schema, node_get(map, "syntax"), "cmake torch") == 1,
		.replace_only = schema_truth(schema, node_get(map, "replace_only")) == YES,
	};
}

static struct recipes read_recipes(struct schema *schema, const struct node *node)
{
	struct nodes items = schema_items(schema, node);
	struct recipes recipes = { 0 };

	FOR_EACH(const struct node, item, items) {
		const struct node *map = schema_map(schema, item, "when run env in");
		struct nodes env = schema_entries(schema, node_get(map, "env"));
		struct recipe recipe = {
			.when = conditions_read(schema, node_get(map, "when")),
			.argv = templates_read(schema, schema_require(schema, map, "run")),
			.in_source =
				schema_choice(schema, node_get(map, "in"), "build source") == 1,
		};

		if (!recipe.argv.count)
			schema_fail(schema, item, "'run' needs a program");
		FOR_EACH(const struct node, variable, env)
			PUSH(schema->arena, &recipe.env,
			     (struct change){ .scope = SCOPE_ENV,
					      .name = variable->key,
					      .value = template_read(schema, variable) });
		PUSH(schema->arena, &recipes, recipe);
	}
	return recipes;
}

static void read_appetites(struct schema *schema, const struct node *node, struct project *project)
{
	struct nodes items = schema_items(schema, node);

	FOR_EACH(const struct node, item, items) {
		const struct node *map = schema_map(schema, item, "when mib");
		struct appetite appetite = { conditions_read(schema, node_get(map, "when")),
					     schema_count(schema,
							  schema_require(schema, map, "mib")) };

		if (appetite.mib == 0)
			schema_fail(schema, item, "'mib' must be above zero");
		PUSH(schema->arena, &project->appetites, appetite);
	}
}

static struct project read_project(struct schema *schema, const struct image *file)
{
	const struct node *map = schema_map(
		schema, schema_require(schema, schema_open(schema, file, "project"), "project"),
		"name title system recognise version python settings first_configure build "
		"memory_per_job");
	const struct node *signs =
		schema_map(schema, node_get(map, "recognise"), "names options files");
	const struct node *version = schema_map(schema, node_get(map, "version"), "options files");
	struct nodes settings = schema_entries(schema, node_get(map, "settings"));
	struct project project = {
		.name = schema_required_text(schema, map, "name"),
		.title = schema_text(schema, node_get(map, "title")),
		.system = text_or(schema_text(schema, node_get(map, "system")), "cmake"),
		.own_names = schema_strings(schema, node_get(signs, "names")),
		.own_options = schema_strings(schema, node_get(signs, "options")),
		.own_files = schema_strings(schema, node_get(signs, "files")),
		.version_options = schema_strings(schema, node_get(version, "options")),
		.version_files = schema_strings(schema, node_get(version, "files")),
		.python_options = schema_strings(schema, node_get(map, "python")),
		.first_configure = read_recipes(schema, node_get(map, "first_configure")),
		.build = read_recipes(schema, node_get(map, "build")),
	};

	project.title = text_or(project.title, project.name);
	project.is_default = text_equal(project.name, project.system);
	if (map && !signs && !project.is_default)
		schema_require(schema, map, "recognise");
	FOR_EACH(const struct node, setting, settings)
		project.mappings[setting_require(schema, setting, setting->key)] =
			read_mapping(schema, setting);
	read_appetites(schema, node_get(map, "memory_per_job"), &project);
	return project;
}

/* The default's commands and appetites go last, where they catch what the project's own do not. */
static void inherit(struct arena *arena, struct project *project, const struct project *fallback)
{
	for (size_t i = 0; i < SETTING_COUNT; i++)
		if (!project->mappings[i].given)
			project->mappings[i] = fallback->mappings[i];
	FOR_EACH(const struct recipe, recipe, fallback->build)
		PUSH(arena, &project->build, *recipe);
	FOR_EACH(const struct appetite, appetite, fallback->appetites)
		PUSH(arena, &project->appetites, *appetite);
}

static void put(struct arena *arena, struct projects *projects, struct project project)
{
	FOR_EACH(struct project, earlier, *projects) {
		if (text_equal(earlier->name, project.name) &&
		    text_equal(earlier->system, project.system)) {
			*earlier = project;
			return;
		}
	}
	PUSH(arena, projects, project);
}

bool projects_load(const struct context *context, struct projects *projects, struct error *error)
{
	struct schema schema = { .arena = context->arena, .error = error };
	struct images files;

	if (!data_collect(context, "projects", &files, error))
		return false;
	FOR_EACH(const struct image, file, files)
		put(context->arena, projects, read_project(&schema, file));
	FOR_EACH(struct project, project, *projects)
		FOR_EACH(const struct project, fallback, *projects)
			if (fallback->is_default && !project->is_default &&
			    text_equal(fallback->system, project->system))
				inherit(context->arena, project, fallback);
	return !schema.failed;
}
