/*
 * Facts about the target's GPUs, and about how the architecture list fits those GPUs and the
 * toolkit.
 */
#include "core/base/version.h"
#include "core/gpu/archs.h"
#include "core/toolchain/flags.h"

static const struct gpus *target_gpus(const struct scenario *scenario)
{
	return &scenario->world->target->gpus;
}

static const char *gpu_origin(const struct scenario *scenario)
{
	return scenario->world->target != scenario->world->host ? "target"
	       : scenario->world->detection                     ? "detected"
								: "--machine";
}

static struct value count_of(const struct scenario *scenario, const struct gpus *gpus)
{
	return value_count(scenario->arena, gpus->known ? (long)gpus->count : -1,
			   gpu_origin(scenario));
}

static struct value count(const struct scenario *scenario)
{
	return count_of(scenario, target_gpus(scenario));
}

static struct value host_count(const struct scenario *scenario)
{
	return value_text(count_of(scenario, &scenario->world->host->gpus).text, NULL);
}

static struct value lowest(const struct scenario *scenario)
{
	struct strings capabilities = gpus_capabilities(scenario->arena, target_gpus(scenario));
	const char *least = NULL;

	FOR_EACH_STRING(capability, capabilities)
		least = !least || version_compare(capability, least) < 0 ? capability : least;
	return value_text(least, gpu_origin(scenario));
}

static struct value driver(const struct scenario *scenario)
{
	return value_text(target_gpus(scenario)->driver, gpu_origin(scenario));
}

static struct value failure(const struct scenario *scenario)
{
	return value_text(text_or(target_gpus(scenario)->failure, ""), NULL);
}

static bool gpus_are_known(const struct scenario *scenario, struct strings capabilities)
{
	return capabilities.count ||
	       (target_gpus(scenario)->known && !target_gpus(scenario)->count);
}

/* A toolkit supports any GPU that is at least as new as the toolkit's oldest architecture. */
static bool is_dropped(const struct cuda *cuda, const char *capability)
{
	FOR_EACH_STRING(arch, cuda->limits.archs)
		if (version_major(arch) <= capability_of(capability))
			return false;
	return cuda->limits.archs.count > 0;
}

static struct value dropped(const struct scenario *scenario)
{
	struct strings capabilities = gpus_capabilities(scenario->arena, target_gpus(scenario)),
		       found = { 0 };
	struct cuda cuda = cuda_selected(scenario);

	if (!gpus_are_known(scenario, capabilities) ||
	    (capabilities.count && !cuda.limits.archs.count))
		return (struct value){ 0 };
	FOR_EACH_STRING(capability, capabilities)
		if (is_dropped(&cuda, capability))
			PUSH(scenario->arena, &found, capability);
	return value_list(scenario->arena, found, gpu_origin(scenario));
}

static struct value all_dropped(const struct scenario *scenario)
{
	struct value found = dropped(scenario);
	size_t total = gpus_capabilities(scenario->arena, target_gpus(scenario)).count;

	return found.text ? value_truth(truth_of(total && found.list.count == total), found.origin)
			  : found;
}

/*
 * The capabilities of the target's GPUs whose coverage is between `least` and `most`. GPUs that the
 * toolkit has dropped are left out, because another rule reports them.
 */
static struct value gpus_with_coverage(const struct scenario *scenario, enum coverage least,
				       enum coverage most)
{
	struct strings capabilities = gpus_capabilities(scenario->arena, target_gpus(scenario)),
		       found = { 0 };
	struct cuda_archs archs = archs_in_effect(scenario);
	struct cuda cuda = cuda_selected(scenario);

	if (!gpus_are_known(scenario, capabilities) || (capabilities.count && !archs.count))
		return (struct value){ 0 };
	FOR_EACH_STRING(capability, capabilities) {
		enum coverage coverage = archs_cover(&archs, capability_of(capability));

		if (coverage >= least && coverage <= most && !is_dropped(&cuda, capability))
			PUSH(scenario->arena, &found, capability);
	}
	return value_list(scenario->arena, found, archs.origin);
}

static struct value uncovered(const struct scenario *scenario)
{
	return gpus_with_coverage(scenario, COVERED_NOT, COVERED_NOT);
}

static struct value ptx_only(const struct scenario *scenario)
{
	return gpus_with_coverage(scenario, COVERED_BY_PTX, COVERED_BY_PTX);
}

static struct value some_are_hidden(const struct scenario *scenario)
{
	bool hidden = !is_empty(config_env(&scenario->config, "CUDA_VISIBLE_DEVICES"));

	return value_truth(
		truth_of(hidden &&
			 gpus_with_coverage(scenario, COVERED_BY_PTX, COVERED_BY_CUBIN).list.count),
		"CUDA_VISIBLE_DEVICES");
}

/* The options and variables with a -gencode or -arch. */
static struct strings sources_with_arch_flags(const struct scenario *scenario)
{
	struct strings names = { 0 };

	FOR_EACH(const struct flag_group, group, *flag_groups_of(scenario)) {
		FOR_EACH(const struct flag_source, source, *group) {
			struct cuda_archs own = { 0 };

			archs_add_nvcc_words(scenario->arena,
					     text_split(scenario->arena, source->value, BLANKS),
					     &own);
			if (own.count)
				strings_add_once(scenario->arena, &names, source->name);
		}
	}
	return names;
}

static struct value options(const struct scenario *scenario)
{
	struct cuda_archs archs = archs_in_effect(scenario);
	struct strings names =
		archs.name ? sources_with_arch_flags(scenario) : (struct strings){ 0 };

	if (archs.name && (archs.listed || archs.misspelt.count || !names.count))
		PUSH(scenario->arena, &names, archs.name);
	return value_list(scenario->arena, names, NULL);
}

static struct value origin(const struct scenario *scenario)
{
	struct strings names = options(scenario).list;

	if (names.count)
		return value_text(strings_join(scenario->arena, names, " with "), NULL);
	return value_text(arena_printf(scenario->arena, "the project's own list in %s",
				       archs_in_effect(scenario).origin),
			  NULL);
}

static struct value text(const struct scenario *scenario)
{
	struct cuda_archs archs = archs_in_effect(scenario);

	return value_text(text_or(archs.name ? archs.text : NULL, ""), archs.origin);
}

static struct value kind(const struct scenario *scenario)
{
	static const char *const names[] = { "open", "listed", "native", "all" };
	struct cuda_archs archs = archs_in_effect(scenario);

	return value_text(names[archs.kind], archs.origin);
}

static struct value syntax(const struct scenario *scenario)
{
	return value_text(text_split(scenario->arena, ARCH_SYNTAXES, " ")
				  .items[archs_mapping(scenario)->syntax],
			  NULL);
}

static struct value misspelt(const struct scenario *scenario)
{
	struct cuda_archs archs = archs_in_effect(scenario);

	return value_list(scenario->arena, archs.misspelt, archs.origin);
}

static struct value arch_list(const struct scenario *scenario)
{
	struct cuda_archs archs = archs_in_effect(scenario);
	struct strings found = { 0 };

	FOR_EACH(const struct cuda_arch, arch, archs)
		strings_add_once(scenario->arena, &found, arch_text(scenario->arena, arch));
	return archs.count ? value_list(scenario->arena, found, archs.origin) : (struct value){ 0 };
}

static struct value highest(const struct scenario *scenario)
{
	struct value all = arch_list(scenario);
	const char *most = NULL;

	FOR_EACH_STRING(target, all.list)
		most = !most || version_compare(target, most) > 0 ? target : most;
	return value_text(most, all.origin);
}

static struct value uncompilable(const struct scenario *scenario)
{
	struct cuda_archs archs = archs_in_effect(scenario);
	struct cuda cuda = cuda_selected(scenario);
	struct strings found = { 0 };

	FOR_EACH(const struct cuda_arch, arch, archs) {
		enum truth compiles = arch_compiles(scenario, &cuda, arch);

		if (compiles == UNKNOWN)
			return (struct value){ 0 };
		if (compiles == NO)
			strings_add_once(scenario->arena, &found, arch_text(scenario->arena, arch));
	}
	return value_list(scenario->arena, found, archs.origin);
}

/* Whether a GPU would load `arch`. A GPU loads the newest cubin that fits, else the newest PTX. */
static bool is_loaded_by(const struct cuda_archs *archs, const struct cuda_arch *arch,
			 int capability)
{
	FOR_EACH(const struct cuda_arch, other, *archs)
		if (arch_covers(other, capability) == arch_covers(arch, capability) &&
		    other->capability > arch->capability)
			return false;
	return arch_covers(arch, capability) != COVERED_NOT &&
	       arch_covers(arch, capability) == archs_cover(archs, capability);
}

static struct value unused(const struct scenario *scenario)
{
	struct strings capabilities = gpus_capabilities(scenario->arena, target_gpus(scenario)),
		       found = { 0 };
	struct cuda_archs archs = archs_in_effect(scenario);

	if (!capabilities.count)
		return (struct value){ 0 };
	FOR_EACH(const struct cuda_arch, arch, archs) {
		bool used = archs.count == 1;

		FOR_EACH_STRING(capability, capabilities)
			used |= is_loaded_by(&archs, arch, capability_of(capability));
		if (!used)
			strings_add_once(scenario->arena, &found, arch_text(scenario->arena, arch));
	}
	return value_list(scenario->arena, found, archs.origin);
}

static struct value fixed_list(const struct scenario *scenario)
{
	struct cuda_archs archs = archs_in_effect(scenario);

	return value_text(archs.name ? archs_fixed_value(scenario, &archs) : NULL, NULL);
}

static struct value list_for_target(const struct scenario *scenario)
{
	struct cuda_archs archs = archs_in_effect(scenario);

	archs.count = 0;
	return value_text(
		archs.name || archs.is_default ? archs_fixed_value(scenario, &archs) : NULL, NULL);
}

const struct fact gpu_facts[] = {
	{ "gpu.count", FACT_VERSION, count, "The number of GPUs in the target" },
	{ "gpu.lowest", FACT_VERSION, lowest,
	  "The lowest compute capability among the target's GPUs" },
	{ "gpu.driver", FACT_VERSION, driver, "The version of the target's GPU driver" },
	{ "gpu.trouble", FACT_TEXT, failure,
	  "Why nvidia-smi gave no usable answer; empty if it gave one" },
	{ "gpu.dropped", FACT_LIST, dropped,
	  "The capabilities of the target's GPUs that are too old for the toolkit" },
	{ "gpu.all_dropped", FACT_BOOL, all_dropped,
	  "Whether every GPU of the target is too old for the toolkit" },
	{ "gpu.uncovered", FACT_LIST, uncovered,
	  "The capabilities of the target's GPUs that the toolkit supports, but for which the "
	  "build has neither cubin nor PTX" },
	{ "gpu.ptx_only", FACT_LIST, ptx_only,
	  "The capabilities of the target's GPUs for which the build has only PTX" },
	{ "gpu.some_are_hidden", FACT_BOOL, some_are_hidden,
	  "Whether CUDA_VISIBLE_DEVICES is set and the build has code for at least one GPU" },
	{ "host.gpu_count", FACT_VERSION, host_count,
	  "The number of GPUs in the machine that builds" },
	{ "cuda.archs", FACT_LIST, arch_list, "The capabilities that the build compiles for" },
	{ "cuda.archs.highest", FACT_VERSION, highest,
	  "The highest capability that the build compiles for" },
	{ "cuda.archs.options", FACT_LIST, options,
	  "The options and variables that list the GPU architectures, if any do" },
	{ "cuda.archs.origin", FACT_TEXT, origin,
	  "Where the architecture list comes from: options and variables, or a generated file" },
	{ "cuda.archs.text", FACT_TEXT, text, "The architecture list as it is written" },
	{ "cuda.archs.kind", FACT_TEXT, kind,
	  "The kind of architecture list: listed, native, all, or open if it is not known" },
	{ "cuda.archs.syntax", FACT_TEXT, syntax,
	  "The syntax of the architecture list: cmake, torch, opencv or tensorflow" },
	{ "cuda.archs.misspelt", FACT_LIST, misspelt,
	  "The words in the architecture list that its syntax or the project's version rejects" },
	{ "cuda.archs.uncompilable", FACT_LIST, uncompilable,
	  "The listed architectures that the toolkit cannot compile for" },
	{ "cuda.archs.unused", FACT_LIST, unused,
	  "The listed architectures that no GPU of the target would load" },
	{ "cuda.archs.repaired", FACT_TEXT, fixed_list,
	  "The architecture list without what cannot compile, and with each GPU of the target "
	  "added" },
	{ "cuda.archs.for_the_cards", FACT_TEXT, list_for_target,
	  "An architecture list for only the target's GPUs" },
	{ 0 },
};
