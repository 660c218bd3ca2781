#include "core/project/projects.h"

#include <assert.h>

#include "core/base/path.h"
#include "core/data/files.h"
#include "core/project/read.h"

struct project_file {
	struct image image;
	struct project_identity identity;
	const struct project_file *like; /* to inherit from before the default, or NULL */
	const struct project *project;   /* NULL until it is needed */
};

/*
 * The parent's list entries go after the project's own, so they apply only where none of those
 * does. CPU options that are guessed by pattern are not inherited: they are for unrecognised
 * projects.
 */
static void inherit(struct arena *arena, struct project *project, const struct project *parent)
{
	for (size_t i = 0; i < project->mappings.count; i++)
		if (!project->mappings.items[i]->is_given)
			project->mappings.items[i] = parent->mappings.items[i];
	FOR_EACH(const struct recipe, recipe, parent->build)
		PUSH(arena, &project->build, *recipe);
	FOR_EACH(const struct job_memory, per_job, parent->memory_per_job)
		PUSH(arena, &project->memory_per_job, *per_job);
	FOR_EACH(const struct requirement, requirement, parent->requirements)
		PUSH(arena, &project->requirements, *requirement);
	FOR_EACH(const struct cpu_option, entry, parent->cpu_options)
		if (entry->option)
			PUSH(arena, &project->cpu_options, *entry);
	FOR_EACH(const struct summary_entry, entry, parent->summary)
		PUSH(arena, &project->summary, *entry);
	FOR_EACH(const struct default_value, default_value, parent->defaults)
		PUSH(arena, &project->defaults, *default_value);
	FOR_EACH_STRING(variable, parent->variables)
		PUSH(arena, &project->variables, variable);
	if (!project->self_set && !parent->is_default)
		project->self_set = parent->self_set;
	if (!project->cudnn_switches.count)
		project->cudnn_switches = parent->cudnn_switches;
	if (!project->cudnn_includes.count)
		project->cudnn_includes = parent->cudnn_includes;
	if (!project->cudnn_downloads.count)
		project->cudnn_downloads = parent->cudnn_downloads;
	project->seeds = changes_merge(arena, parent->seeds, project->seeds);
	if (!project->script) {
		project->script = parent->script;
		project->script_needs =
			parent->script_needs.count ? parent->script_needs : parent->identity.files;
	}
	project->dispatches |= parent->dispatches;
}

/* The position of the project, or the number of projects. */
static size_t find(const struct projects *projects, const char *system, const char *name)
{
	size_t at = 0;

	while (at < projects->count && !(text_equal(projects->items[at]->identity.system, system) &&
					 text_equal(projects->items[at]->identity.name, name)))
		at++;
	return at;
}

static const struct node *open_file(struct schema *schema, const struct image *image)
{
	return schema_require(schema, schema_open(schema, image, "project"), "project");
}

/* The project that `like` names must come from an earlier file. */
static void add_file(struct schema *schema, const struct image *image, void *data)
{
	struct projects *projects = data;
	struct project_file *file = ARENA_NEW(schema->arena, struct project_file);
	const struct node *map = open_file(schema, image);

	if (map && !schema_may_defer(schema, map))
		project_read(schema, map, &projects->warnings);
	*file = (struct project_file){ *image, project_identity_read(schema, map) };

	const char *like = schema_text(schema, node_get(map, "like"));
	size_t parent = find(projects, file->identity.system, like),
	       earlier = find(projects, file->identity.system, file->identity.name);

	if (parent < projects->count)
		file->like = projects->items[parent];
	else if (like)
		schema_fail(schema, node_get(map, "like"), "no earlier project is named '%s'",
			    like);
	if (earlier < projects->count)
		projects->items[earlier] = file;
	else
		PUSH(schema->arena, projects, file);
}

bool projects_load(const struct context *context, struct projects *projects, struct error *error)
{
	struct schema schema = schema_for(context, error);
	struct images files;

	projects->context = context;
	return data_collect(context, "projects", &files, error) &&
	       schema_read_files(&schema, files, add_file, projects);
}

/* This cannot fail: a user's file was checked when it was added, and the tests check the others. */
static struct project read_file(const struct context *context, const struct project_file *file)
{
	struct schema schema = schema_for(context, &(struct error){ 0 });

	schema.tree = arena_new();

	struct project project =
		project_read(&schema, open_file(&schema, &file->image), &(struct strings){ 0 });

	assert(!schema.failed);
	arena_free(schema.tree);
	if (file->like) {
		struct project parent = read_file(context, file->like);

		inherit(context->arena, &project, &parent);
	}
	return project;
}

const struct project *projects_at(const struct projects *projects, size_t position)
{
	struct arena *arena = projects->context->arena;
	struct project_file *file = projects->items[position];

	if (file->project)
		return file->project;

	struct project *project = ARENA_NEW(arena, struct project);
	size_t fallback = find(projects, file->identity.system, file->identity.system);

	*project = read_file(projects->context, file);
	if (fallback != position && fallback < projects->count) {
		project->fallback = projects_at(projects, fallback);
		inherit(arena, project, project->fallback);
	}
	return file->project = project;
}

static bool has_files(struct arena *arena, struct strings files, const struct store *store)
{
	if (!store->source)
		return false;
	FOR_EACH_STRING(file, files)
		if (!path_exists(path_join(arena, store->source, file)))
			return false;
	return files.count > 0;
}

static bool recognises(struct arena *arena, const struct project_identity *identity,
		       const struct store *store)
{
	FOR_EACH_STRING(name, identity->names)
		if (text_equal_nocase(name, store->project_name))
			return true;
	FOR_EACH_STRING(option, identity->options)
		if (options_find(&store->options, option))
			return true;
	return has_files(arena, identity->files, store);
}

/* Searches from the end of the list, so that the user's project files take precedence. */
const struct project *projects_recognise(struct arena *arena, const struct projects *projects,
					 const struct store *store)
{
	const char *system = store->system->name;
	size_t fallback = find(projects, system, system);

	for (size_t i = projects->count; i-- > 0;) {
		const struct project_identity *identity = &projects->items[i]->identity;

		if (i != fallback && text_equal(identity->system, system) &&
		    recognises(arena, identity, store))
			return projects_at(projects, i);
	}
	assert(fallback < projects->count);
	return projects_at(projects, fallback);
}
