/* Facts about the toolkits and cuDNN that are installed, and which of them the options point to. */
#include <stdlib.h>
#include <string.h>

#include "core/base/path.h"
#include "core/base/version.h"
#include "core/gpu/archs.h"
#include "core/project/project.h"
#include "core/toolchain/tools.h"

static struct value path(const struct scenario *scenario)
{
	return value_text(scenario->toolchain.nvcc.path, scenario->toolchain.nvcc.option);
}

static struct value option(const struct scenario *scenario)
{
	return value_text(scenario->toolchain.nvcc.option, NULL);
}

static struct value driver(const struct scenario *scenario)
{
	return value_text(cuda_selected(scenario).limits.driver, "table");
}

static struct value driver_floor(const struct scenario *scenario)
{
	return value_text(cuda_selected(scenario).limits.driver_floor, "table");
}

/*
 * Passes on only the flags for architectures and the language standard. Other flags could make nvcc
 * read files or run programs.
 */
static void add_checkable_words(const struct scenario *scenario, struct strings *argv)
{
	static const char *const names[] = { "-gencode", "--generate-code",
					     "-arch",    "-code",
					     "-std",     "--std" };
	struct strings words = cuda_nvcc_words(scenario);

	for (size_t i = 0; i < words.count; i++) {
		FOR_EACH_ROW(const char *const, name, names) {
			const char *rest = text_after(words.items[i], *name);

			if (rest && *rest == '=')
				PUSH(scenario->arena, argv, words.items[i]);
			else if (rest && !*rest && i + 1 < words.count)
				PUSH(scenario->arena, argv,
				     arena_printf(scenario->arena, "%s=%s", *name,
						  words.items[i + 1]));
		}
	}
}

static struct value dry_run_error(const struct scenario *scenario)
{
	struct arena *arena = scenario->arena;
	struct cuda cuda = cuda_selected(scenario);
	struct cuda_archs archs = archs_in_effect(scenario);
	struct strings argv = text_split(arena, "nvcc --dryrun -c -x cu /dev/null", " ");
	size_t fixed = argv.count;

	add_checkable_words(scenario, &argv);
	for (size_t i = 0; archs.kind == ARCHS_LISTED && archs.listed > 1 && i < archs.listed;
	     i++) {
		const char *target =
			text_replace(arena, arch_text(arena, &archs.items[i]), ".", "");

		if (archs.items[i].cubin)
			PUSH(arena, &argv,
			     arena_printf(arena, "-gencode=arch=compute_%s,code=sm_%s", target,
					  target));
	}
	if (argv.count == fixed || archs.syntax == SYNTAX_TENSORFLOW)
		return value_text("", NULL);
	if (!scenario->world->detection || !scenario_tool(scenario, cuda.nvcc.path) ||
	    !cuda.limits.version)
		return (struct value){ 0 };
	argv.items[0] = cuda.nvcc.path;

	const struct answer *answer =
		probes_ask(scenario->world->detection->probes,
			   &(struct question){ argv, .env = scenario_probe_env(scenario) });

	if (!answer || answer->kind == ANSWER_BROKEN)
		return (struct value){ 0 };
	return value_text(text_or(regex_find(arena, "nvcc fatal\\s*: (?!Failed to preprocess)(.*)",
					     answer->output),
				  ""),
			  "nvcc --dryrun");
}

static struct value host_exists(const struct scenario *scenario)
{
	const char *host = cuda_host_compiler(scenario).path;

	if (!scenario->world->detection)
		return value_truth(scenario_tool(scenario, host) ? YES : UNKNOWN, host);
	return value_truth(truth_of(config_which(scenario->arena, &scenario->config, host) != NULL),
			   host);
}

/* The distance between two versions. A different major version outweighs any minor difference. */
static long distance(const char *a, const char *b)
{
	const char *minor_a = text_or(strchr(a, '.'), ".0") + 1,
		   *minor_b = text_or(strchr(b, '.'), ".0") + 1;

	return labs((version_major(a) % 1000 - version_major(b) % 1000) * 100 +
		    version_major(minor_a) % 100 - version_major(minor_b) % 100);
}

static struct value other_toolkits(const struct scenario *scenario)
{
	const char *current = text_or(cuda_selected(scenario).limits.version, "0");
	struct strings paths = { 0 };

	for (;;) {
		const struct tool *nearest = NULL;

		FOR_EACH(const struct tool, tool, scenario->world->host->tools)
			if (text_equal(tool->kind, "cuda") && tool->version && tool->paths.count &&
			    distance(tool->version, current) &&
			    !strings_has(paths, tool_own_path(tool)) &&
			    (!nearest || distance(tool->version, current) <
						 distance(nearest->version, current)))
				nearest = tool;
		if (!nearest)
			return value_list(scenario->arena, paths, NULL);
		PUSH(scenario->arena, &paths, tool_own_path(nearest));
	}
}

/*
 * The toolkit that contains a path, or NULL. The search stops short of /usr and /usr/local, which
 * hold much besides a toolkit.
 */
static const struct tool *toolkit_containing(const struct scenario *scenario, const char *inside)
{
	enum { DEEPEST = 5 };
	const char *root = inside;

	for (int depth = 0;
	     depth < DEEPEST && strchr(root + 1, '/') && !text_equal(root, "/usr/local"); depth++) {
		const struct tool *tool =
			scenario_tool(scenario, path_join(scenario->arena, root, "bin/nvcc"));

		if (tool)
			return tool;
		root = path_parent(scenario->arena, root);
	}
	return text_ends(inside, "/nvcc") ? scenario_tool(scenario, inside) : NULL;
}

static struct value mixed_options(const struct scenario *scenario)
{
	const struct toolkit_mapping *mapping = toolkit_mapping(scenario);
	const char *version = cuda_selected(scenario).limits.version;
	struct strings names = { 0 };

	if (!version)
		return (struct value){ 0 };

	/* That is one finding of its own, and the next configure finds every path again. */
	if (cuda_replaced_version(scenario))
		return value_list(scenario->arena, names, NULL);

	struct strings inside = project_options_matching(scenario, "toolkit options",
							 mapping->found_in_toolkit, false);

	FOR_EACH_STRING(name, inside) {
		const char *value = config_option(&scenario->config, name);

		/* After a toolkit change, the next configure finds its libraries again. */
		bool will_be_found_again =
			config_is_edited(&scenario->config, scenario->toolchain.nvcc.option) &&
			!strings_has(mapping->roots_if_present, name);
		const struct tool *tool = value && *value == '/' && !will_be_found_again
						  ? toolkit_containing(scenario, value)
						  : NULL;

		if (tool && tool->version && version_compare_to_bound(tool->version, version) != 0)
			PUSH(scenario->arena, &names, name);
	}
	return value_list(scenario->arena, names, NULL);
}

static struct value stray_options(const struct scenario *scenario)
{
	const struct toolkit_mapping *mapping = toolkit_mapping(scenario);
	struct strings all = mixed_options(scenario).list, names = { 0 };

	FOR_EACH_STRING(name, all)
		if (!strings_has(mapping->roots_if_present, name) &&
		    !strings_has(mapping->common.if_present, name))
			PUSH(scenario->arena, &names, name);
	return value_list(scenario->arena, names, NULL);
}

static struct value cudnn_switches(const struct scenario *scenario)
{
	struct strings on = { 0 };

	FOR_EACH_STRING(name, scenario->world->project->cudnn_switches)
		if (value_is_true(config_option(&scenario->config, name)))
			PUSH(scenario->arena, &on, name);
	return value_list(scenario->arena, on, NULL);
}

static struct value cudnn_version(const struct scenario *scenario)
{
	const struct tool *installed = tools_first(&scenario->world->host->tools, "cudnn");

	FOR_EACH_STRING(name, scenario->world->project->cudnn_downloads)
		if (scenario->toolchain.nvcc.downloaded)
			return value_text(config_option(&scenario->config, name), name);
	FOR_EACH_STRING(name, scenario->world->project->cudnn_includes) {
		const char *folder = config_option(&scenario->config, name);
		struct tool own;

		if (scenario->world->detection && value_is_found(folder))
			return cudnn_in_folder(scenario->arena, folder, &own)
				       ? value_text(own.version, own.paths.items[0])
				       : (struct value){ 0 };
	}
	return installed ? value_text(installed->version, tool_own_path(installed))
			 : (struct value){ 0 };
}

const struct fact toolkit_facts[] = {
	{ "cuda.nvcc", FACT_TEXT, path, "The selected nvcc" },
	{ "cuda.nvcc_option", FACT_TEXT, option, "The option that selects nvcc" },
	{ "cuda.refusal", FACT_TEXT, dry_run_error,
	  "nvcc's error in a dry run with the architectures and -std; empty if it accepts them" },
	{ "cuda.host_compiler.exists", FACT_BOOL, host_exists, "Whether the host compiler exists" },
	{ "cuda.paired_driver", FACT_VERSION, driver,
	  "The driver version released with the toolkit; older drivers cannot load its PTX" },
	{ "cuda.driver_floor", FACT_VERSION, driver_floor,
	  "The oldest driver that runs the toolkit's cubins" },
	{ "cuda.other_toolkits", FACT_LIST, other_toolkits,
	  "The nvcc of every other installed CUDA version, the nearest version first" },
	{ "cuda.mixed_options", FACT_LIST, mixed_options,
	  "The options that point into a toolkit of another version than the selected one" },
	{ "cuda.stray_options", FACT_LIST, stray_options,
	  "The options in cuda.mixed_options that the cuda_toolkit setting does not set" },
	{ "cudnn.switches", FACT_LIST, cudnn_switches,
	  "The options that are on and ask for cuDNN" },
	{ "cudnn.version", FACT_VERSION, cudnn_version,
	  "The version of the cuDNN that the options point to, else of the first one installed" },
	{ 0 },
};
