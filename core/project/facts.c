/* Facts about the project, its folders and its compilers. */
#include <string.h>

#include "core/base/path.h"
#include "core/model/flag.h"
#include "core/project/project.h"
#include "core/rules/fact.h"

static struct value subject(const struct inquiry *inquiry)
{
	return value_text(inquiry->subject, NULL);
}

static struct value name(const struct inquiry *inquiry)
{
	return value_text(text_or(project_name(inquiry->world->project, inquiry->config.store), ""),
			  NULL);
}

static struct value title(const struct inquiry *inquiry)
{
	return value_text(text_or(project_title(inquiry->world->project, inquiry->config.store),
				  "the project"),
			  NULL);
}

static struct value version(const struct inquiry *inquiry)
{
	return value_text(inquiry->world->project_version, NULL);
}

static struct value system_name(const struct inquiry *inquiry)
{
	return value_text(inquiry->config.store->system->name, NULL);
}

static struct value folder(const struct inquiry *inquiry)
{
	return value_text(inquiry->config.store->folder, NULL);
}

static struct value source(const struct inquiry *inquiry)
{
	return value_text(text_or(inquiry->config.store->source, ""),
			  path_base(inquiry->config.store->file));
}

static struct value recorded_folder(const struct inquiry *inquiry)
{
	return value_text(inquiry->config.store->recorded_folder,
			  path_base(inquiry->config.store->file));
}

/* Under --machine, a cache with neither of its folders here is that machine's, and so are its
 * paths. */
static bool is_from_elsewhere(const struct inquiry *inquiry)
{
	const struct store *store = inquiry->config.store;

	if (inquiry->world->survey || !store->source || !store->recorded_folder)
		return false;
	return !path_exists(store->source) && !path_same(store->recorded_folder, store->folder);
}

static struct value source_exists(const struct inquiry *inquiry)
{
	const char *source_folder = inquiry->config.store->source;

	if (is_from_elsewhere(inquiry))
		return (struct value){ 0 };
	return value_truth(truth_of(source_folder && path_is_folder(source_folder)), source_folder);
}

static struct value is_in_place(const struct inquiry *inquiry)
{
	const struct store *store = inquiry->config.store;

	if (is_from_elsewhere(inquiry))
		return (struct value){ 0 };
	return value_truth(truth_of(!store->recorded_folder ||
				    path_same(store->recorded_folder, store->folder)),
			   store->recorded_folder);
}

static struct value is_source_build(const struct inquiry *inquiry)
{
	const struct store *store = inquiry->config.store;

	if (!store->source)
		return value_truth(NO, NULL);

	const char *usual = path_join(inquiry->arena, store->source, "build");

	return value_truth(
		truth_of(text_equal(usual, store->folder) || path_same(usual, store->folder)),
		NULL);
}

static struct value is_configured(const struct inquiry *inquiry)
{
	return value_truth(truth_of(inquiry->config.store->configured), NULL);
}

static struct value arch(const struct inquiry *inquiry)
{
	return value_text(inquiry_build_arch(inquiry),
			  text_or(inquiry->toolchain.cxx.path, inquiry->toolchain.c.path));
}

static struct value tool(const struct inquiry *inquiry)
{
	return value_text(inquiry_builder(inquiry), NULL);
}

static struct value targets(const struct inquiry *inquiry)
{
	return value_list(inquiry->arena, inquiry->world->targets, "the command line");
}

static struct value configuration(const struct inquiry *inquiry)
{
	return value_text(text_or(inquiry->toolchain.configuration, ""), NULL);
}

static struct value makes_wheel(const struct inquiry *inquiry)
{
	return value_truth(truth_of(inquiry->world->makes_wheel), "the command line");
}

static struct value release(const struct inquiry *inquiry)
{
	return value_text(
		regex_find(inquiry->arena, "^\\d+(?:\\.\\d+)*", inquiry->world->project_version),
		NULL);
}

static struct value subject_holders(const struct inquiry *inquiry)
{
	struct strings names = { 0 };

	FOR_EACH(const struct option, option, config_store(&inquiry->config)->options) {
		const char *text = is_flag(option->name)
					   ? option_word(inquiry->arena, option->name, option->type,
							 option->value)
					   : config_option(&inquiry->config, option->name);

		if (!is_empty(inquiry->subject) && type_is_editable(option->type) && text &&
		    strstr(text, inquiry->subject))
			PUSH(inquiry->arena, &names, option->name);
	}
	return value_list(inquiry->arena, names, NULL);
}

static struct value subject_origin(const struct inquiry *inquiry)
{
	const struct config *config = &inquiry->config;
	const char *name = text_or(inquiry->subject, ""),
		   *origin = config_origin(inquiry->arena, config, config_scope_of(config, name),
					   name);
	const struct option *option = options_find(&config_store(config)->options, name);

	if (option && option->named_by)
		origin = arena_printf(
			inquiry->arena, "%s, which %s names", origin,
			option_place(inquiry->arena, option->named_by, config->store->folder));
	return value_text(inquiry->subject ? origin : NULL, NULL);
}

static struct value compiler_is_downloaded(const struct inquiry *inquiry)
{
	return value_truth(truth_of(inquiry->toolchain.cxx.downloaded), NULL);
}

static struct value edited_outside(const struct inquiry *inquiry)
{
	return value_list(inquiry->arena, inquiry->toolchain.edited_outside, "CMakeFiles");
}

/* Unsetting asks for the default, which configure then fills in. */
static struct value lost_choices(const struct inquiry *inquiry)
{
	const struct config *config = &inquiry->config;
	struct strings names = { 0 };

	FOR_EACH(const struct change, kept, config->kept) {
		const struct change choice = { .name = kept->name, .value = kept->value };

		if (kept->scope == SCOPE_OPTION && kept->value && config_differs(config, &choice) &&
		    !changes_find(&config->staged, SCOPE_OPTION, kept->name))
			PUSH(inquiry->arena, &names, kept->name);
	}
	return value_list(inquiry->arena, names, "journal");
}

static struct value chosen_value(const struct inquiry *inquiry)
{
	const struct change *kept =
		changes_find(&inquiry->config.kept, SCOPE_OPTION, inquiry->subject);

	return value_text(kept ? kept->value : NULL, "journal");
}

static struct value compiler_family(const struct inquiry *inquiry)
{
	struct selection compiler = inquiry_main_compiler(inquiry);

	return value_text(compiler.family, compiler.path);
}

static struct value compiler_version(const struct inquiry *inquiry)
{
	struct selection compiler = inquiry_main_compiler(inquiry);

	return value_text(compiler.version, compiler.path);
}

const struct fact build_facts[] = {
	{ "subject", FACT_TEXT, subject, "The item that `each` is looking at" },
	{ "subject.origin", FACT_TEXT, subject_origin, "Where that option or variable is set" },
	{ "subject.chosen", FACT_TEXT, chosen_value, "The journal's value for that option" },
	{ "subject.holders", FACT_LIST, subject_holders,
	  "The options that have the subject in their value" },
	{ "project.name", FACT_TEXT, name,
	  "The project file's name for it, else the build system's" },
	{ "project.title", FACT_TEXT, title, "Its name for messages" },
	{ "project.version", FACT_VERSION, version,
	  "Its version, if its project file can find one" },
	{ "project.release", FACT_VERSION, release,
	  "That version without a suffix such as a0+git" },
	{ "project.python", FACT_TEXT, project_python,
	  "The Python that the build was configured with" },
	{ "build.system", FACT_TEXT, system_name, "cmake or bazel" },
	{ "build.tool", FACT_TEXT, tool,
	  "The cmake that configured the folder, else the cmake or bazel on PATH" },
	{ "build.targets", FACT_LIST, targets, "The targets given after --" },
	{ "build.configuration", FACT_TEXT, configuration,
	  "The configuration to build, in a folder that has several; else empty" },
	{ "build.makes_wheel", FACT_BOOL, makes_wheel, "Whether a wheel is asked for" },
	{ "build.folder", FACT_TEXT, folder, "The build folder" },
	{ "build.recorded_folder", FACT_TEXT, recorded_folder, "Where it was configured" },
	{ "build.is_in_place", FACT_BOOL, is_in_place, "Whether it is still there" },
	{ "build.is_configured", FACT_BOOL, is_configured, "Whether configure has run in it" },
	{ "build.is_source_build", FACT_BOOL, is_source_build,
	  "Whether it is build/ in the source folder" },
	{ "build.source", FACT_TEXT, source, "The source folder; empty if the cache names none" },
	{ "build.source_exists", FACT_BOOL, source_exists, "Whether that folder is there" },
	{ "build.arch", FACT_TEXT, arch, "The architecture that the compilers produce code for" },
	{ "build.edited_compilers", FACT_LIST, edited_outside,
	  "Compiler options changed by hand since the last configure" },
	{ "build.lost_choices", FACT_LIST, lost_choices,
	  "Options that no longer have the value in the journal" },
	{ "compiler.family", FACT_TEXT, compiler_family, "gcc or clang, for C++ or else C" },
	{ "compiler.is_downloaded", FACT_BOOL, compiler_is_downloaded,
	  "Whether the build fetches its own" },
	{ "compiler.version", FACT_VERSION, compiler_version, "That compiler's version" },
	{ 0 },
};
