#include "core/project/read.h"

#include "core/project/script.h"

static void read_cpu_options(struct schema *schema, const struct node *node,
			     struct project *project)
{
	struct nodes items = schema_items(schema, node);

	FOR_EACH(const struct node, item, items) {
		const struct node *map = schema_map(
			schema, item, "option pattern value flags when dispatched follows_cpu");
		struct strings options = schema_strings(schema, node_get(map, "option"));
		struct cpu_option entry = {
			.pattern = schema_regex(schema, node_get(map, "pattern")),
			.value = schema_text(schema, node_get(map, "value")),
			.flags = text_or(schema_text(schema, node_get(map, "flags")), ""),
			.when = conditions_read(schema, node_get(map, "when")),
			.dispatched = schema_truth(schema, node_get(map, "dispatched")) == YES,
			.follows_cpu = schema_truth(schema, node_get(map, "follows_cpu")) == YES,
		};

		if (!options.count == !entry.pattern)
			schema_fail(schema, item, "give exactly one of option and pattern");
		if (entry.pattern)
			PUSH(schema->arena, &project->cpu_options, entry);
		FOR_EACH_STRING(option, options) {
			entry.option = option;
			PUSH(schema->arena, &project->cpu_options, entry);
		}
	}
}

/* Reads a map from names to texts. The key `when` is skipped. */
static struct changes read_pairs(struct schema *schema, const struct node *node, enum scope scope,
				 const char *(*read)(struct schema *, const struct node *))
{
	struct nodes entries = schema_entries(schema, node);
	struct changes pairs = { 0 };

	FOR_EACH(const struct node, entry, entries)
		if (!text_equal(entry->key, "when"))
			PUSH(schema->arena, &pairs,
			     (struct change){ .scope = scope,
					      .name = entry->key,
					      .value = read(schema, entry) });
	return pairs;
}

static void read_requirements(struct schema *schema, const struct node *node,
			      struct project *project)
{
	struct nodes items = schema_items(schema, node);

	FOR_EACH(const struct node, item, items) {
		const struct node *map = schema_map(schema, item, "when " BOUND_NAMES);

		PUSH(schema->arena, &project->requirements,
		     (struct requirement){ conditions_read(schema, node_get(map, "when")),
					   read_pairs(schema, map, SCOPE_OPTION, schema_version) });
	}
}

static void read_declarations(struct schema *schema, const struct node *node,
			      struct project *project)
{
	const struct node *map = schema_map(schema, node, "file " BOUND_NAMES);
	struct nodes entries = schema_entries(schema, map);

	project->declaring_file = map ? schema_required_text(schema, map, "file") : NULL;
	FOR_EACH(const struct node, entry, entries)
		if (!text_equal(entry->key, "file"))
			PUSH(schema->arena, &project->declarations,
			     (struct declaration){ entry->key, schema_regex(schema, entry) });
}

struct recipes recipes_read(struct schema *schema, const struct node *node)
{
	struct nodes items = schema_items(schema, node);
	struct recipes recipes = { 0 };

	FOR_EACH(const struct node, item, items) {
		const struct node *map =
			schema_map(schema, item, "when run then env in builds options");
		const struct node *options =
			schema_map(schema, node_get(map, "options"), "env read_by");

		struct recipe recipe = {
			.when = conditions_read(schema, node_get(map, "when")),
			.argv = templates_read(schema, schema_require(schema, map, "run")),
			.then = templates_read(schema, node_get(map, "then")),
			.env = read_pairs(schema, node_get(map, "env"), SCOPE_ENV, template_read),
			.in_source =
				schema_choice(schema, node_get(map, "in"), "build source") == 1,
			.builds = schema_truth(schema, node_get(map, "builds")) == YES,
			.options_env =
				options ? schema_required_text(schema, options, "env") : NULL,
			.options_reader = schema_text(schema, node_get(options, "read_by")),
		};

		if (!recipe.argv.count)
			schema_fail(schema, item, "'run' needs a program");
		PUSH(schema->arena, &recipes, recipe);
	}
	return recipes;
}

static void read_memory_per_job(struct schema *schema, const struct node *node,
				struct project *project)
{
	struct nodes items = schema_items(schema, node);

	FOR_EACH(const struct node, item, items) {
		const struct node *map = schema_map(schema, item, "when mib");
		struct job_memory per_job = { conditions_read(schema, node_get(map, "when")),
					      schema_count(schema,
							   schema_require(schema, map, "mib")) };

		if (per_job.mib == 0)
			schema_fail(schema, item, "'mib' must be above zero");
		PUSH(schema->arena, &project->memory_per_job, per_job);
	}
}

static void read_summary(struct schema *schema, const struct node *node, struct project *project)
{
	struct nodes items = schema_items(schema, node);

	FOR_EACH(const struct node, item, items) {
		const struct node *map = schema_map(schema, item, "name value when part");

		PUSH(schema->arena, &project->summary,
		     (struct summary_entry){
			     conditions_read(schema, node_get(map, "when")),
			     schema_required_text(schema, map, "name"),
			     operand_read(schema, schema_require(schema, map, "value")),
			     schema_truth(schema, node_get(map, "part")) == YES });
	}
}

static void read_export_keys(struct schema *schema, const struct node *map, struct project *project)
{
	struct nodes defaults = schema_entries(schema, node_get(map, "defaults"));

	FOR_EACH(const struct node, entry, defaults)
		PUSH(schema->arena, &project->defaults,
		     (struct default_value){ entry->key, schema_strings(schema, entry) });
	project->self_set = schema_regex(schema, node_get(map, "self_set"));
	project->variables = schema_strings(schema, node_get(map, "variables"));
}

static void read_passes(struct schema *schema, const struct node *node, struct project *project)
{
	struct nodes items = schema_items(schema, node);

	FOR_EACH(const struct node, item, items) {
		const struct node *map = schema_map(schema, item, "option value when");

		PUSH(schema->arena, &project->passes,
		     (struct passed_option){ schema_required_text(schema, map, "option"),
					     template_read(schema, node_get(map, "value")),
					     conditions_read(schema, node_get(map, "when")) });
	}
}

static void read_checkout_keys(struct schema *schema, const struct node *map,
			       struct project *project)
{
	read_passes(schema, node_get(map, "passes"), project);
	project->main_options = schema_strings(schema, node_get(map, "main_options"));
	project->python_needs =
		read_pairs(schema, node_get(map, "python_needs"), SCOPE_OPTION, schema_text);
	project->needs_all_submodules =
		conditions_read(schema, node_get(map, "needs_all_submodules"));
}

static void read_binary_keys(struct schema *schema, const struct node *map, struct project *project)
{
	struct nodes items = schema_items(schema, node_get(map, "bundled_code"));

	project->smoke_test = recipes_read(schema, node_get(map, "smoke_test"));
	FOR_EACH(const struct node, item, items) {
		const struct node *entry = schema_map(schema, item, "file function option advice");

		PUSH(schema->arena, &project->bundled_code,
		     (struct bundled_code){
			     schema_regex(schema, schema_require(schema, entry, "file")),
			     schema_regex(schema, schema_require(schema, entry, "function")),
			     schema_required_text(schema, entry, "option"),
			     text_or(schema_text(schema, node_get(entry, "advice")), "") });
	}
}

struct project_identity project_identity_read(struct schema *schema, const struct node *map)
{
	const struct node *recognise =
		schema_map(schema, node_get(map, "recognise"), "names options files");
	struct project_identity identity = {
		.name = schema_required_text(schema, map, "name"),
		.system = text_or(schema_text(schema, node_get(map, "system")), "cmake"),
		.names = schema_strings(schema, node_get(recognise, "names")),
		.options = schema_strings(schema, node_get(recognise, "options")),
		.files = schema_strings(schema, node_get(recognise, "files")),
	};

	if (!text_equal(identity.name, identity.system))
		schema_require(schema, map, "recognise");
	return identity;
}

static void read_names(struct schema *schema, const struct node *map, struct project *project)
{
	const struct node *version =
		schema_map(schema, node_get(map, "version"), "options files pattern");

	project->identity = project_identity_read(schema, map);
	project->title =
		text_or(schema_text(schema, node_get(map, "title")), project->identity.name);
	project->variant_of = schema_text(schema, node_get(map, "variant_of"));
	project->is_default = text_equal(project->identity.name, project->identity.system);
	project->version_options = schema_strings(schema, node_get(version, "options"));
	project->version_files = schema_strings(schema, node_get(version, "files"));
	project->version_pattern = schema_regex(schema, node_get(version, "pattern"));
}

struct project project_read(struct schema *schema, const struct node *node,
			    struct strings *warnings)
{
	const struct node *map = schema_map(
		schema, node,
		"name title system like recognise version python downloads_python settings "
		"dispatches cpu_options guessable requires declares cudnn seeds namesakes "
		"forwards defaults self_set variables first_configure build wheel wheel_folders "
		"memory_per_job summary passes main_options python_needs needs_all_submodules "
		"script extra_sources variant_of smoke_test bundled_code");
	const struct node *download = schema_map(schema, node_get(map, "downloads_python"),
						 "since options follows_script");
	const struct node *cudnn =
		schema_map(schema, node_get(map, "cudnn"), "switches includes downloads");
	struct project project = {
		.python_options = schema_strings(schema, node_get(map, "python")),
		.downloads_python_since = schema_version(schema, node_get(download, "since")),
		.python_version_options = schema_strings(schema, node_get(download, "options")),
		.python_follows_script =
			schema_truth(schema, node_get(download, "follows_script")) == YES,
		.dispatches = schema_truth(schema, node_get(map, "dispatches")) == YES,
		.guessable = schema_regex(schema, node_get(map, "guessable")),
		.extra_sources = extra_sources_read(schema, node_get(map, "extra_sources")),
		.cudnn_switches = schema_strings(schema, node_get(cudnn, "switches")),
		.cudnn_includes = schema_strings(schema, node_get(cudnn, "includes")),
		.cudnn_downloads = schema_strings(schema, node_get(cudnn, "downloads")),
		.seeds = read_pairs(schema, node_get(map, "seeds"), SCOPE_ENV, schema_text),
		.namesakes = schema_regex(schema, node_get(map, "namesakes")),
		.forwards = schema_regex(schema, node_get(map, "forwards")),
		.first_configure = recipes_read(schema, node_get(map, "first_configure")),
		.build = recipes_read(schema, node_get(map, "build")),
		.wheel_folders = schema_strings(schema, node_get(map, "wheel_folders")),
		.wheel = recipes_read(schema, node_get(map, "wheel")),
		.script = project_script_read(schema, node_get(map, "script")),
	};

	if (!project.wheel_folders.count)
		PUSH(schema->arena, &project.wheel_folders, "dist");
	read_names(schema, map, &project);
	read_export_keys(schema, map, &project);
	read_checkout_keys(schema, map, &project);
	project.mappings = mappings_read(schema, node_get(map, "settings"), warnings);
	read_cpu_options(schema, node_get(map, "cpu_options"), &project);
	read_requirements(schema, node_get(map, "requires"), &project);
	read_declarations(schema, node_get(map, "declares"), &project);
	read_memory_per_job(schema, node_get(map, "memory_per_job"), &project);
	read_summary(schema, node_get(map, "summary"), &project);
	read_binary_keys(schema, map, &project);
	return project;
}
