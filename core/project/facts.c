/* Facts about the project and its folders. */
#include <string.h>

#include "core/base/path.h"
#include "core/project/project.h"

static struct value name(const struct scenario *scenario)
{
	return value_text(
		text_or(project_name(scenario->world->project, scenario->config.store), ""), NULL);
}

static struct value title(const struct scenario *scenario)
{
	return value_text(text_or(project_title(scenario->world->project, scenario->config.store),
				  "the project"),
			  NULL);
}

static struct value version(const struct scenario *scenario)
{
	return value_text(scenario->world->project_version, NULL);
}

/* A version that the user gave the build is a label, and says nothing of the source. */
static struct value earlier_version(const struct scenario *scenario)
{
	const struct project *project = scenario->world->project;
	const struct config *config = &scenario->config;
	const char *cached = project_cached_version(project, config->store);

	FOR_EACH_STRING(option, project->version_options)
		if (config_has_choice(config, option))
			cached = NULL;
	return value_text(!cached || text_equal(cached, scenario->world->project_version) ? ""
											  : cached,
			  path_base(config->store->file));
}

static struct value version_options(const struct scenario *scenario)
{
	return value_list(scenario->arena, scenario->world->project->version_options, NULL);
}

static struct value system_name(const struct scenario *scenario)
{
	return value_text(scenario->config.store->system->name, NULL);
}

static struct value folder(const struct scenario *scenario)
{
	return value_text(scenario->config.store->folder, NULL);
}

static struct value source(const struct scenario *scenario)
{
	return value_text(text_or(scenario->config.store->source, ""),
			  path_base(scenario->config.store->file));
}

static struct value recorded_folder(const struct scenario *scenario)
{
	return value_text(scenario->config.store->recorded_folder,
			  path_base(scenario->config.store->file));
}

/*
 * With --machine, a cache whose source folder and recorded build folder are both not here is
 * assumed to come from the other machine, so its paths cannot be checked.
 */
static bool is_from_another_machine(const struct scenario *scenario)
{
	const struct store *store = scenario->config.store;

	if (scenario->world->detection || !store->source || !store->recorded_folder)
		return false;
	return !path_exists(store->source) && !path_same(store->recorded_folder, store->folder);
}

static struct value source_exists(const struct scenario *scenario)
{
	const char *source_folder = scenario->config.store->source;

	if (is_from_another_machine(scenario))
		return (struct value){ 0 };
	return value_truth(truth_of(source_folder && path_is_folder(source_folder)), source_folder);
}

static struct value is_in_place(const struct scenario *scenario)
{
	const struct store *store = scenario->config.store;

	if (is_from_another_machine(scenario))
		return (struct value){ 0 };
	return value_truth(truth_of(!store->recorded_folder ||
				    path_same(store->recorded_folder, store->folder)),
			   store->recorded_folder);
}

static struct value is_source_build(const struct scenario *scenario)
{
	const struct store *store = scenario->config.store;

	if (!store->source)
		return value_truth(NO, NULL);

	const char *usual = path_join(scenario->arena, store->source, "build");

	return value_truth(
		truth_of(text_equal(usual, store->folder) || path_same(usual, store->folder)),
		NULL);
}

static struct value is_configured(const struct scenario *scenario)
{
	return value_truth(truth_of(scenario->config.store->configured), NULL);
}

static struct value targets(const struct scenario *scenario)
{
	return value_list(scenario->arena, scenario->world->targets, "the command line");
}

static struct value configuration(const struct scenario *scenario)
{
	return value_text(text_or(scenario->toolchain.configuration, ""), NULL);
}

static struct value makes_wheel(const struct scenario *scenario)
{
	return value_truth(truth_of(scenario->world->makes_wheel), "the command line");
}

static struct value release(const struct scenario *scenario)
{
	return value_text(
		regex_find(scenario->arena, "^\\d+(?:\\.\\d+)*", scenario->world->project_version),
		NULL);
}

/* A choice to unset an option is never lost: it asks for the default, which configure fills in. */
static struct value lost_choices(const struct scenario *scenario)
{
	const struct config *config = &scenario->config;
	struct strings names = { 0 };

	FOR_EACH(const struct change, kept, config->kept) {
		const struct change choice = { .name = kept->name, .value = kept->value };

		if (kept->scope == SCOPE_OPTION && kept->value && config_differs(config, &choice) &&
		    !changes_find(&config->staged, SCOPE_OPTION, kept->name))
			PUSH(scenario->arena, &names, kept->name);
	}
	return value_list(scenario->arena, names, "journal");
}

const struct fact project_facts[] = {
	{ "project.name", FACT_TEXT, name,
	  "The project's name in its project file, else the name that the build system gives it" },
	{ "project.title", FACT_TEXT, title, "The project's name as messages show it" },
	{ "project.version", FACT_VERSION, version,
	  "The project's version, if its project file says where to find it" },
	{ "project.earlier_version", FACT_TEXT, earlier_version,
	  "The version that the folder was configured for, if the source is now another; else "
	  "empty",
	  .is_internal = true },
	{ "project.version_options", FACT_LIST, version_options,
	  "The options that hold the project's version", .is_internal = true },
	{ "project.release", FACT_VERSION, release,
	  "The project's version without a suffix such as a0+git" },
	{ "project.python", FACT_TEXT, project_python,
	  "The Python that the build was configured with" },
	{ "build.system", FACT_TEXT, system_name, "The build system: cmake or bazel" },
	{ "build.targets", FACT_LIST, targets, "The build targets given after --" },
	{ "build.configuration", FACT_TEXT, configuration,
	  "The configuration to build, in a folder that has several; else empty" },
	{ "build.makes_wheel", FACT_BOOL, makes_wheel, "Whether the build is to make a wheel" },
	{ "build.folder", FACT_TEXT, folder, "The build folder" },
	{ "build.recorded_folder", FACT_TEXT, recorded_folder,
	  "The path that the build folder had when it was configured" },
	{ "build.is_in_place", FACT_BOOL, is_in_place,
	  "Whether the build folder is still where it was configured" },
	{ "build.is_configured", FACT_BOOL, is_configured,
	  "Whether configure has run in the build folder" },
	{ "build.is_source_build", FACT_BOOL, is_source_build,
	  "Whether the build folder is build/ in the source folder" },
	{ "build.source", FACT_TEXT, source, "The source folder; empty if the cache names none" },
	{ "build.source_exists", FACT_BOOL, source_exists, "Whether the source folder exists" },
	{ "build.lost_choices", FACT_LIST, lost_choices,
	  "Options that no longer have the value in the journal" },
	{ 0 },
};
