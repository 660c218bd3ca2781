/* Facts about the selected CUDA toolkit and its host compiler. */
#include "core/base/version.h"
#include "core/gpu/cuda.h"
#include "core/gpu/mappings.h"
#include "core/rules/fact.h"
#include "core/toolchain/tools.h"

static struct value version(const struct scenario *scenario)
{
	struct cuda cuda = cuda_selected(scenario);

	return value_text(cuda.limits.version, text_or(cuda.nvcc.path, cuda.nvcc.option));
}

static struct value max_gcc(const struct scenario *scenario)
{
	struct cuda cuda = cuda_selected(scenario);

	return value_text(cuda.limits.max_gcc, cuda.origin);
}

static struct value max_clang(const struct scenario *scenario)
{
	struct cuda cuda = cuda_selected(scenario);

	return value_text(cuda.limits.max_clang, cuda.origin);
}

static struct value defect(const struct scenario *scenario)
{
	struct cuda cuda = cuda_selected(scenario);
	struct selection host = cuda_host_compiler(scenario);

	if (!cuda.limits.version || !host.version)
		return (struct value){ 0 };
	return value_text(text_or(cuda_defect(scenario, &cuda, host), ""), "table");
}

static struct value nvcc_flags(const struct scenario *scenario)
{
	return value_list(scenario->arena, cuda_nvcc_words(scenario), NULL);
}

static const char *host_origin(const struct scenario *scenario, struct selection host)
{
	if (host.downloaded)
		return "downloaded by the build";
	return arena_printf(scenario->arena, "%s, from %s", host.path,
			    text_or(host.option, "PATH"));
}

static struct value host_path(const struct scenario *scenario)
{
	struct selection host = cuda_host_compiler(scenario);

	return value_text(host.path, text_or(host.option, "PATH"));
}

static struct value host_chosen_by(const struct scenario *scenario)
{
	return value_text(text_or(cuda_host_compiler(scenario).option, "PATH"), NULL);
}

static struct value host_options(const struct scenario *scenario)
{
	const char *deciding = cuda_host_compiler(scenario).option;
	struct strings options = { 0 };

	if (deciding)
		PUSH(scenario->arena, &options, deciding);
	if (scenario->toolchain.cuda_host.option)
		strings_add_once(scenario->arena, &options, scenario->toolchain.cuda_host.option);
	return value_list(scenario->arena, options, NULL);
}

static struct value host_family(const struct scenario *scenario)
{
	struct selection host = cuda_host_compiler(scenario);

	return value_text(host.family, host_origin(scenario, host));
}

static struct value host_version(const struct scenario *scenario)
{
	struct selection host = cuda_host_compiler(scenario);

	return value_text(host.version, host_origin(scenario, host));
}

static struct value host_major(const struct scenario *scenario)
{
	struct selection host = cuda_host_compiler(scenario);

	return value_count(scenario->arena, host.version ? version_major(host.version) : -1,
			   host_origin(scenario, host));
}

static struct value newest_usable_gxx(const struct scenario *scenario)
{
	struct cuda cuda = cuda_selected(scenario);

	return value_text(cuda_usable_gxx(scenario, &cuda), NULL);
}

static struct value check_is_off(const struct scenario *scenario)
{
	struct strings words = cuda_nvcc_words(scenario);

	return value_truth(truth_of(strings_has(words, "-allow-unsupported-compiler") ||
				    strings_has(words, "--allow-unsupported-compiler")),
			   NULL);
}

static struct value host_is_free(const struct scenario *scenario)
{
	return value_truth(truth_of(scenario->toolchain.cuda_accepts_any_host), NULL);
}

static struct value is_downloaded(const struct scenario *scenario)
{
	return value_truth(truth_of(scenario->toolchain.nvcc.downloaded),
			   scenario->toolchain.nvcc.option);
}

static struct value is_wanted(const struct scenario *scenario)
{
	return value_truth(truth_of(cuda_is_switched_on(scenario)), NULL);
}

static struct value off_path(const struct scenario *scenario)
{
	const struct tool *installed = tools_first(&scenario->world->host->tools, "cuda");
	bool is_missed =
		installed && scenario->config.forecast && !scenario->toolchain.nvcc.path &&
		!scenario_tool(scenario, "nvcc") &&
		mapping_switch(scenario->arena, &scenario->config, cuda_switches(scenario)) == YES;

	return value_text(is_missed ? tool_own_path(installed) : "", NULL);
}

const struct fact cuda_facts[] = {
	{ "cuda.off_path", FACT_TEXT, off_path,
	  "Before a first configure with CUDA on: an installed nvcc, if PATH has none; else empty",
	  .is_internal = true },
	{ "cuda.is_wanted", FACT_BOOL, is_wanted,
	  "Whether CUDA is used, or a switch that looks like CUDA's is on", .is_internal = true },
	{ "cuda.version", FACT_VERSION, version, "The version of the selected CUDA toolkit" },
	{ "cuda.is_downloaded", FACT_BOOL, is_downloaded,
	  "Whether the build downloads its own CUDA toolkit" },
	{ "cuda.host_compiler.is_free", FACT_BOOL, host_is_free,
	  "Whether the project uses Clang in a way that lifts nvcc's limits" },
	{ "cuda.max_gcc", FACT_VERSION, max_gcc,
	  "The newest major version of GCC that the toolkit accepts" },
	{ "cuda.max_clang", FACT_VERSION, max_clang,
	  "The newest major version of Clang that the toolkit accepts" },
	{ "cuda.known_defect", FACT_TEXT, defect,
	  "How the toolkit is known to fail with the host GCC despite accepting it; else empty" },
	{ "cuda.nvcc_flags", FACT_LIST, nvcc_flags,
	  "The arguments that nvcc gets from options and variables" },
	{ "cuda.newest_usable_gxx", FACT_TEXT, newest_usable_gxx,
	  "The newest installed g++ that works with the toolkit" },
	{ "cuda.version_check_is_off", FACT_BOOL, check_is_off,
	  "Whether nvcc gets -allow-unsupported-compiler" },
	{ "cuda.host_compiler.path", FACT_TEXT, host_path, "The host compiler that nvcc will run" },
	{ "cuda.host_compiler.chosen_by", FACT_TEXT, host_chosen_by,
	  "The option or variable that selects the host compiler" },
	{ "cuda.host_compiler.options", FACT_LIST, host_options,
	  "The options and variables to show in a finding about the host compiler" },
	{ "cuda.host_compiler.family", FACT_TEXT, host_family,
	  "The host compiler's family: gcc or clang" },
	{ "cuda.host_compiler.version", FACT_VERSION, host_version, "The host compiler's version" },
	{ "cuda.host_compiler.major", FACT_VERSION, host_major,
	  "The host compiler's major version" },
	{ 0 },
};
