/* Facts about the toolkits and cuDNN that are installed, and which of them the options point to. */
#include <stdlib.h>
#include <string.h>

#include "core/base/path.h"
#include "core/base/version.h"
#include "core/gpu/archs.h"
#include "core/project/project.h"
#include "core/toolchain/tools.h"

static struct value path(const struct inquiry *inquiry)
{
	return value_text(inquiry->toolchain.nvcc.path, inquiry->toolchain.nvcc.option);
}

static struct value option(const struct inquiry *inquiry)
{
	return value_text(inquiry->toolchain.nvcc.option, NULL);
}

static struct value driver(const struct inquiry *inquiry)
{
	return value_text(cuda_selected(inquiry).limits.driver, "table");
}

static struct value driver_floor(const struct inquiry *inquiry)
{
	return value_text(cuda_selected(inquiry).limits.driver_floor, "table");
}

/* Only targets and the standard: other flags could make nvcc read files or run programs. */
static void add_checkable_words(const struct inquiry *inquiry, struct strings *argv)
{
	static const char *const names[] = { "-gencode", "--generate-code",
					     "-arch",    "-code",
					     "-std",     "--std" };
	struct strings words = cuda_nvcc_words(inquiry);

	for (size_t i = 0; i < words.count; i++) {
		FOR_EACH_ROW(const char *const, name, names) {
			const char *rest = text_after(words.items[i], *name);

			if (rest && *rest == '=')
				PUSH(inquiry->arena, argv, words.items[i]);
			else if (rest && !*rest && i + 1 < words.count)
				PUSH(inquiry->arena, argv,
				     arena_printf(inquiry->arena, "%s=%s", *name,
						  words.items[i + 1]));
		}
	}
}

static struct value refusal(const struct inquiry *inquiry)
{
	struct arena *arena = inquiry->arena;
	struct cuda cuda = cuda_selected(inquiry);
	struct cuda_archs archs = archs_in_effect(inquiry);
	struct strings argv = text_split(arena, "nvcc --dryrun -c -x cu /dev/null", " ");
	size_t fixed = argv.count;

	add_checkable_words(inquiry, &argv);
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
	if (!inquiry->world->survey || !inquiry_tool(inquiry, cuda.nvcc.path) ||
	    !cuda.limits.version)
		return (struct value){ 0 };
	argv.items[0] = cuda.nvcc.path;

	const struct answer *answer =
		probes_ask(inquiry->world->survey->probes,
			   &(struct question){ argv, .env = inquiry_probe_env(inquiry) });

	if (!answer || answer->kind == ANSWER_BROKEN)
		return (struct value){ 0 };
	return value_text(text_or(regex_find(arena, "nvcc fatal\\s*: (?!Failed to preprocess)(.*)",
					     answer->output),
				  ""),
			  "nvcc --dryrun");
}

static struct value host_exists(const struct inquiry *inquiry)
{
	const char *host = cuda_host_compiler(inquiry).path;

	if (!inquiry->world->survey)
		return value_truth(inquiry_tool(inquiry, host) ? YES : UNKNOWN, host);
	return value_truth(truth_of(config_which(inquiry->arena, &inquiry->config, host) != NULL),
			   host);
}

/* A change of major release counts for more than any within one. */
static long distance(const char *a, const char *b)
{
	const char *minor_a = text_or(strchr(a, '.'), ".0") + 1,
		   *minor_b = text_or(strchr(b, '.'), ".0") + 1;

	return labs((version_major(a) % 1000 - version_major(b) % 1000) * 100 +
		    version_major(minor_a) % 100 - version_major(minor_b) % 100);
}

static struct value others(const struct inquiry *inquiry)
{
	const char *current = text_or(cuda_selected(inquiry).limits.version, "0");
	struct strings paths = { 0 };

	for (;;) {
		const struct tool *nearest = NULL;

		FOR_EACH(const struct tool, tool, inquiry->world->host->tools)
			if (text_equal(tool->kind, "cuda") && tool->version && tool->paths.count &&
			    distance(tool->version, current) &&
			    !strings_has(paths, tool_own_path(tool)) &&
			    (!nearest || distance(tool->version, current) <
						 distance(nearest->version, current)))
				nearest = tool;
		if (!nearest)
			return value_list(inquiry->arena, paths, NULL);
		PUSH(inquiry->arena, &paths, tool_own_path(nearest));
	}
}

/* The toolkit that a path lies in. /usr holds far more than one. */
static const struct tool *toolkit_around(const struct inquiry *inquiry, const char *inside)
{
	enum { DEEPEST = 5 };
	const char *root = inside;

	for (int depth = 0;
	     depth < DEEPEST && strchr(root + 1, '/') && !text_equal(root, "/usr/local"); depth++) {
		const struct tool *tool =
			inquiry_tool(inquiry, path_join(inquiry->arena, root, "bin/nvcc"));

		if (tool)
			return tool;
		root = path_parent(inquiry->arena, root);
	}
	return text_ends(inside, "/nvcc") ? inquiry_tool(inquiry, inside) : NULL;
}

static struct value mixed(const struct inquiry *inquiry)
{
	const struct toolkit_mapping *mapping = toolkit_mapping(inquiry);
	const char *version = cuda_selected(inquiry).limits.version;
	struct strings names = { 0 };

	if (!version)
		return (struct value){ 0 };

	struct strings inside = project_options_matching(inquiry, "toolkit options",
							 mapping->found_in_toolkit, false);

	FOR_EACH_STRING(name, inside) {
		const char *value = config_option(&inquiry->config, name);

		/* A new toolkit makes the next configure look for its libraries afresh. */
		bool renewed = config_is_edited(&inquiry->config, inquiry->toolchain.nvcc.option) &&
			       !strings_has(mapping->roots_if_present, name);
		const struct tool *tool =
			value && *value == '/' && !renewed ? toolkit_around(inquiry, value) : NULL;

		if (tool && tool->version && version_compare_to_bound(tool->version, version) != 0)
			PUSH(inquiry->arena, &names, name);
	}
	return value_list(inquiry->arena, names, NULL);
}

static struct value strays(const struct inquiry *inquiry)
{
	const struct toolkit_mapping *mapping = toolkit_mapping(inquiry);
	struct strings all = mixed(inquiry).list, names = { 0 };

	FOR_EACH_STRING(name, all)
		if (!strings_has(mapping->roots_if_present, name) &&
		    !strings_has(mapping->common.if_present, name))
			PUSH(inquiry->arena, &names, name);
	return value_list(inquiry->arena, names, NULL);
}

static struct value cudnn_switches(const struct inquiry *inquiry)
{
	struct strings on = { 0 };

	FOR_EACH_STRING(name, inquiry->world->project->cudnn_switches)
		if (value_is_true(config_option(&inquiry->config, name)))
			PUSH(inquiry->arena, &on, name);
	return value_list(inquiry->arena, on, NULL);
}

static struct value cudnn_version(const struct inquiry *inquiry)
{
	const struct tool *installed = tools_first(&inquiry->world->host->tools, "cudnn");

	FOR_EACH_STRING(name, inquiry->world->project->cudnn_downloads)
		if (inquiry->toolchain.nvcc.downloaded)
			return value_text(config_option(&inquiry->config, name), name);
	FOR_EACH_STRING(name, inquiry->world->project->cudnn_includes) {
		const char *folder = config_option(&inquiry->config, name);
		struct tool own;

		if (inquiry->world->survey && value_is_found(folder))
			return cudnn_in_folder(inquiry->arena, folder, &own)
				       ? value_text(own.version, own.paths.items[0])
				       : (struct value){ 0 };
	}
	return installed ? value_text(installed->version, tool_own_path(installed))
			 : (struct value){ 0 };
}

const struct fact toolkit_facts[] = {
	{ "cuda.nvcc", FACT_TEXT, path, "The selected nvcc" },
	{ "cuda.nvcc_option", FACT_TEXT, option, "The option that selects it" },
	{ "cuda.refusal", FACT_TEXT, refusal,
	  "What nvcc says to the targets and -std on a dry run; empty if it takes them" },
	{ "cuda.host_compiler.exists", FACT_BOOL, host_exists,
	  "Whether the host compiler is there" },
	{ "cuda.paired_driver", FACT_VERSION, driver,
	  "The driver that came with the toolkit; older ones cannot load its PTX" },
	{ "cuda.driver_floor", FACT_VERSION, driver_floor,
	  "The oldest driver that runs its cubins" },
	{ "cuda.other_toolkits", FACT_LIST, others,
	  "The nvcc of every other release installed, nearest first" },
	{ "cuda.mixed_options", FACT_LIST, mixed, "Options that point into another release" },
	{ "cuda.stray_options", FACT_LIST, strays,
	  "Those of them that the cuda_toolkit setting does not set" },
	{ "cudnn.switches", FACT_LIST, cudnn_switches,
	  "The options that are on and ask for cuDNN" },
	{ "cudnn.version", FACT_VERSION, cudnn_version,
	  "The cuDNN that the cache points to, else the first installed" },
	{ 0 },
};
