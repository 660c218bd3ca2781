/* Facts about the target's cards, and the architecture list against them and the toolkit. */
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
	struct strings cards = gpus_capabilities(scenario->arena, target_gpus(scenario));
	const char *least = NULL;

	FOR_EACH_STRING(card, cards)
		least = !least || version_compare(card, least) < 0 ? card : least;
	return value_text(least, gpu_origin(scenario));
}

static struct value driver(const struct scenario *scenario)
{
	return value_text(target_gpus(scenario)->driver, gpu_origin(scenario));
}

static struct value trouble(const struct scenario *scenario)
{
	return value_text(text_or(target_gpus(scenario)->trouble, ""), NULL);
}

static bool cards_are_known(const struct scenario *scenario, struct strings cards)
{
	return cards.count || (target_gpus(scenario)->known && !target_gpus(scenario)->count);
}

/* A toolkit reaches any card that is at least as new as its oldest target. */
static bool is_dropped(const struct cuda *cuda, const char *card)
{
	FOR_EACH_STRING(arch, cuda->limits.archs)
		if (version_major(arch) <= capability_of(card))
			return false;
	return cuda->limits.archs.count > 0;
}

static struct value dropped(const struct scenario *scenario)
{
	struct strings cards = gpus_capabilities(scenario->arena, target_gpus(scenario)),
		       found = { 0 };
	struct cuda cuda = cuda_selected(scenario);

	if (!cards_are_known(scenario, cards) || (cards.count && !cuda.limits.archs.count))
		return (struct value){ 0 };
	FOR_EACH_STRING(card, cards)
		if (is_dropped(&cuda, card))
			PUSH(scenario->arena, &found, card);
	return value_list(scenario->arena, found, gpu_origin(scenario));
}

static struct value all_dropped(const struct scenario *scenario)
{
	struct value found = dropped(scenario);
	size_t cards = gpus_capabilities(scenario->arena, target_gpus(scenario)).count;

	return found.text ? value_truth(truth_of(cards && found.list.count == cards), found.origin)
			  : found;
}

/* The cards that get that much from the list. Those that the toolkit has dropped have a rule of
 * their own. */
static struct value cards_with(const struct scenario *scenario, enum coverage least,
			       enum coverage most)
{
	struct strings cards = gpus_capabilities(scenario->arena, target_gpus(scenario)),
		       found = { 0 };
	struct cuda_archs archs = archs_in_effect(scenario);
	struct cuda cuda = cuda_selected(scenario);

	if (!cards_are_known(scenario, cards) || (cards.count && !archs.count))
		return (struct value){ 0 };
	FOR_EACH_STRING(card, cards) {
		enum coverage coverage = archs_cover(&archs, capability_of(card));

		if (coverage >= least && coverage <= most && !is_dropped(&cuda, card))
			PUSH(scenario->arena, &found, card);
	}
	return value_list(scenario->arena, found, archs.origin);
}

static struct value uncovered(const struct scenario *scenario)
{
	return cards_with(scenario, COVERED_NOT, COVERED_NOT);
}

static struct value ptx_only(const struct scenario *scenario)
{
	return cards_with(scenario, COVERED_BY_PTX, COVERED_BY_PTX);
}

static struct value some_are_hidden(const struct scenario *scenario)
{
	bool hidden = !is_empty(config_env(&scenario->config, "CUDA_VISIBLE_DEVICES"));

	return value_truth(
		truth_of(hidden &&
			 cards_with(scenario, COVERED_BY_PTX, COVERED_BY_CUBIN).list.count),
		"CUDA_VISIBLE_DEVICES");
}

/* The options and variables with a -gencode or -arch. */
static struct strings sources_with_targets(const struct scenario *scenario)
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
	struct strings names = archs.name ? sources_with_targets(scenario) : (struct strings){ 0 };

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

static struct value targets(const struct scenario *scenario)
{
	struct cuda_archs archs = archs_in_effect(scenario);
	struct strings found = { 0 };

	FOR_EACH(const struct cuda_arch, arch, archs)
		strings_add_once(scenario->arena, &found, arch_text(scenario->arena, arch));
	return archs.count ? value_list(scenario->arena, found, archs.origin) : (struct value){ 0 };
}

static struct value highest(const struct scenario *scenario)
{
	struct value all = targets(scenario);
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

/* The one target that a card would load: the newest cubin that fits, else the newest PTX. */
static bool serves(const struct cuda_archs *archs, const struct cuda_arch *arch, int card)
{
	FOR_EACH(const struct cuda_arch, other, *archs)
		if (arch_covers(other, card) == arch_covers(arch, card) &&
		    other->capability > arch->capability)
			return false;
	return arch_covers(arch, card) != COVERED_NOT &&
	       arch_covers(arch, card) == archs_cover(archs, card);
}

static struct value unused(const struct scenario *scenario)
{
	struct strings cards = gpus_capabilities(scenario->arena, target_gpus(scenario)),
		       found = { 0 };
	struct cuda_archs archs = archs_in_effect(scenario);

	if (!cards.count)
		return (struct value){ 0 };
	FOR_EACH(const struct cuda_arch, arch, archs) {
		bool used = archs.count == 1;

		FOR_EACH_STRING(card, cards)
			used |= serves(&archs, arch, capability_of(card));
		if (!used)
			strings_add_once(scenario->arena, &found, arch_text(scenario->arena, arch));
	}
	return value_list(scenario->arena, found, archs.origin);
}

static struct value repaired(const struct scenario *scenario)
{
	struct cuda_archs archs = archs_in_effect(scenario);

	return value_text(archs.name ? archs_fixed_value(scenario, &archs) : NULL, NULL);
}

static struct value for_the_cards(const struct scenario *scenario)
{
	struct cuda_archs archs = archs_in_effect(scenario);

	archs.count = 0;
	return value_text(archs.name ? archs_fixed_value(scenario, &archs) : NULL, NULL);
}

const struct fact gpu_facts[] = {
	{ "gpu.count", FACT_VERSION, count, "How many cards the target has" },
	{ "gpu.lowest", FACT_VERSION, lowest, "The oldest one's compute capability" },
	{ "gpu.driver", FACT_VERSION, driver, "Their driver" },
	{ "gpu.trouble", FACT_TEXT, trouble, "Why nvidia-smi was of no use; empty if it was" },
	{ "gpu.dropped", FACT_LIST, dropped,
	  "Cards older than anything that the toolkit compiles for" },
	{ "gpu.all_dropped", FACT_BOOL, all_dropped, "Whether that is every card" },
	{ "gpu.uncovered", FACT_LIST, uncovered,
	  "Other cards for which the build has neither cubin nor PTX" },
	{ "gpu.ptx_only", FACT_LIST, ptx_only, "Cards for which it has only PTX" },
	{ "gpu.some_are_hidden", FACT_BOOL, some_are_hidden,
	  "Whether CUDA_VISIBLE_DEVICES is set and some card is covered" },
	{ "host.gpu_count", FACT_VERSION, host_count, "How many cards the building machine has" },
	{ "cuda.archs", FACT_LIST, targets, "The capabilities that the build compiles for" },
	{ "cuda.archs.highest", FACT_VERSION, highest, "The newest of them" },
	{ "cuda.archs.options", FACT_LIST, options,
	  "The options and variables that list them, if any do" },
	{ "cuda.archs.origin", FACT_TEXT, origin, "That name, or the generated file" },
	{ "cuda.archs.text", FACT_TEXT, text, "The list as it is written" },
	{ "cuda.archs.kind", FACT_TEXT, kind, "listed, native, all or open" },
	{ "cuda.archs.syntax", FACT_TEXT, syntax, "cmake, torch, opencv or tensorflow" },
	{ "cuda.archs.misspelt", FACT_LIST, misspelt,
	  "Words that this syntax and project version do not take" },
	{ "cuda.archs.uncompilable", FACT_LIST, uncompilable, "Targets that the toolkit lacks" },
	{ "cuda.archs.unused", FACT_LIST, unused, "Targets that no card of the target would load" },
	{ "cuda.archs.repaired", FACT_TEXT, repaired,
	  "The list without what cannot compile, and with each card" },
	{ "cuda.archs.for_the_cards", FACT_TEXT, for_the_cards,
	  "A list for the target's cards alone" },
	{ 0 },
};
