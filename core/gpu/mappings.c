#include "core/gpu/mappings.h"

#include "core/project/project.h"

void cuda_mapping_read(struct schema *schema, const struct node *map, struct mapping *common)
{
	struct cuda_mapping *mapping = (struct cuda_mapping *)common;
	const struct node *values = schema_map(schema, node_get(map, "values"), "used unused");

	mapping->on = values ? schema_required_text(schema, values, "used") : NULL;
	mapping->off = values ? schema_required_text(schema, values, "unused") : NULL;
	mapping->shown_by = schema_strings(schema, node_get(map, "shown_by"));
	mapping->one_of = mapping_read_names(schema, node_get(map, "one_of"), common);
}

static const struct archs_mapping *read_preferred(struct schema *schema, const struct node *map,
						  struct archs_mapping *usual)
{
	const struct node *node = node_get(map, "preferred");
	struct archs_mapping *preferred = ARENA_NEW(schema->arena, struct archs_mapping);
	struct strings options = mapping_read_names(schema, node, &usual->common);

	*preferred = *usual;
	preferred->common.options = preferred->common.env_if_present = options;
	preferred->common.names = (struct strings){ 0 };
	mapping_read_names(schema, node, &preferred->common);
	mapping_read_names(schema, node_get(map, "if_present"), &preferred->common);
	mapping_read_names(schema, node_get(map, "env"), &preferred->common);
	return preferred;
}

void archs_mapping_read(struct schema *schema, const struct node *map, struct mapping *common)
{
	struct archs_mapping *mapping = (struct archs_mapping *)common;
	struct nodes new_words = schema_entries(schema, node_get(map, "since"));

	mapping->syntax =
		(enum arch_syntax)schema_choice(schema, node_get(map, "syntax"), ARCH_SYNTAXES);
	mapping->ptx_option = schema_text(schema, node_get(map, "ptx_option"));
	mapping->ptx_for_all_below = schema_version(schema, node_get(map, "ptx_for_all_below"));
	mapping->env_wins_below = schema_version(schema, node_get(map, "env_wins_below"));
	mapping->overridden_by = schema_strings(schema, node_get(map, "overridden_by"));
	FOR_EACH(const struct node, new_word, new_words)
		PUSH(schema->arena, &mapping->new_words,
		     (struct new_word){ schema_regex(schema, new_word), new_word->key });
	if (node_get(map, "preferred"))
		mapping->preferred = read_preferred(schema, map, mapping);
}

static void read_libraries(struct schema *schema, const struct node *node,
			   struct toolkit_mapping *mapping)
{
	struct nodes entries = schema_entries(schema, schema_map(schema, node, "cudnn nccl"));
	struct mapping *common = &mapping->common;

	FOR_EACH(const struct node, entry, entries) {
		const struct node *map = schema_map(schema, entry, "when files includes");
		struct library_mapping library = {
			.name = text_lower(schema->arena, entry->key),
			.when = conditions_read(schema, node_get(map, "when")),
			.files = mapping_read_names(schema, node_get(map, "files"), common),
			.includes = mapping_read_names(schema, node_get(map, "includes"), common),
		};

		PUSH(schema->arena, &mapping->libraries, library);
	}
}

void toolkit_mapping_read(struct schema *schema, const struct node *map, struct mapping *common)
{
	struct toolkit_mapping *mapping = (struct toolkit_mapping *)common;

	mapping->roots = mapping_read_names(schema, node_get(map, "roots"), common);
	mapping->roots_if_present =
		mapping_read_names(schema, node_get(map, "roots_if_present"), common);
	mapping->versions_if_present =
		mapping_read_names(schema, node_get(map, "versions_if_present"), common);
	mapping->search_paths = mapping_read_names(schema, node_get(map, "search_paths"), common);
	mapping->found_in_toolkit = schema_regex(schema, node_get(map, "found_in_toolkit"));
	mapping->uses_find_cuda = schema_truth(schema, node_get(map, "uses_find_cuda")) == YES;
	mapping->root_env = schema_strings(schema, node_get(map, "root_env"));
	read_libraries(schema, node_get(map, "libraries"), mapping);
}

void host_compiler_mapping_read(struct schema *schema, const struct node *map,
				struct mapping *common)
{
	struct host_compiler_mapping *mapping = (struct host_compiler_mapping *)common;

	mapping->wants_c_driver = schema_truth(schema, node_get(map, "wants_c_driver")) == YES;
	mapping->follows_cxx = schema_truth(schema, node_get(map, "follows_cxx")) == YES;
}

const struct cuda_mapping *cuda_mapping(const struct scenario *scenario)
{
	return (const struct cuda_mapping *)project_mapping(scenario->world->project,
							    &cuda_setting);
}

/* A -D for a name that this version of the project never declared leaves an untyped entry. */
struct strings cuda_switches(const struct scenario *scenario)
{
	const struct cuda_mapping *mapping = cuda_mapping(scenario);
	const struct config *config = &scenario->config;
	struct strings declared = { 0 };

	if (!mapping->one_of.count)
		return mapping->common.options;
	FOR_EACH_STRING(typed_name, mapping->one_of) {
		const char *name = change_of_option(scenario->arena, typed_name, NULL).name;
		const struct option *option = options_find(&config->store->options, name);

		if (config->forecast ? options_find(&config->forecast->declared, name) != NULL
				     : option && option->type != TYPE_UNINITIALIZED)
			PUSH(scenario->arena, &declared, typed_name);
	}
	if (!declared.count)
		PUSH(scenario->arena, &declared, mapping->one_of.items[0]);
	return declared;
}

const struct toolkit_mapping *toolkit_mapping(const struct scenario *scenario)
{
	return (const struct toolkit_mapping *)project_mapping(scenario->world->project,
							       &cuda_toolkit_setting);
}

const struct host_compiler_mapping *host_compiler_mapping(const struct scenario *scenario)
{
	return (const struct host_compiler_mapping *)project_mapping(scenario->world->project,
								     &cuda_host_compiler_setting);
}

static bool has_a_list(const struct scenario *scenario, const struct archs_mapping *mapping)
{
	FOR_EACH_STRING(name, mapping->common.options)
		if (!is_empty(text_or(config_option(&scenario->config, name),
				      config_env(&scenario->config, name))))
			return true;
	return false;
}

static const struct archs_mapping *archs_mapping_of(const struct project *project)
{
	return (const struct archs_mapping *)project_mapping(project, &cuda_archs_setting);
}

const struct archs_mapping *archs_mapping(const struct scenario *scenario)
{
	const struct project *project = scenario->world->project;
	const struct archs_mapping *usual = archs_mapping_of(project);

	if (usual->preferred &&
	    (has_a_list(scenario, usual->preferred) ||
	     (scenario->toolchain.nvcc.downloaded && !has_a_list(scenario, usual))))
		return usual->preferred;
	FOR_EACH_STRING(name, usual->overridden_by)
		if (!is_empty(config_option(&scenario->config, name)) && project->fallback)
			return archs_mapping_of(project->fallback);
	return usual;
}
