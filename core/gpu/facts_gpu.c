/* Facts about the target's cards, and the architecture list against them and the toolkit. */
#include "core/base/version.h"
#include "core/gpu/archs.h"
#include "core/toolchain/flags.h"

static const struct gpus *target_gpus(const struct inquiry *inquiry)
{
	return &inquiry->world->target->gpus;
}

static const char *gpu_origin(const struct inquiry *inquiry)
{
	return inquiry->world->target != inquiry->world->host ? "target"
	       : inquiry->world->survey                       ? "detected"
							      : "--machine";
}

static struct value count_of(const struct inquiry *inquiry, const struct gpus *gpus)
{
	return value_count(inquiry->arena, gpus->known ? (long)gpus->count : -1,
			   gpu_origin(inquiry));
}

static struct value count(const struct inquiry *inquiry)
{
	return count_of(inquiry, target_gpus(inquiry));
}

static struct value host_count(const struct inquiry *inquiry)
{
	return value_text(count_of(inquiry, &inquiry->world->host->gpus).text, NULL);
}

static struct value lowest(const struct inquiry *inquiry)
{
	struct strings cards = gpus_capabilities(inquiry->arena, target_gpus(inquiry));
	const char *least = NULL;

	FOR_EACH_STRING(card, cards)
		least = !least || version_compare(card, least) < 0 ? card : least;
	return value_text(least, gpu_origin(inquiry));
}

static struct value driver(const struct inquiry *inquiry)
{
	return value_text(target_gpus(inquiry)->driver, gpu_origin(inquiry));
}

static struct value trouble(const struct inquiry *inquiry)
{
	return value_text(text_or(target_gpus(inquiry)->trouble, ""), NULL);
}

static bool cards_are_known(const struct inquiry *inquiry, struct strings cards)
{
	return cards.count || (target_gpus(inquiry)->known && !target_gpus(inquiry)->count);
}

/* A toolkit reaches any card that is at least as new as its oldest target. */
static bool is_dropped(const struct cuda *cuda, const char *card)
{
	FOR_EACH_STRING(arch, cuda->limits.archs)
		if (version_major(arch) <= capability_of(card))
			return false;
	return cuda->limits.archs.count > 0;
}

static struct value dropped(const struct inquiry *inquiry)
{
	struct strings cards = gpus_capabilities(inquiry->arena, target_gpus(inquiry)),
		       found = { 0 };
	struct cuda cuda = cuda_selected(inquiry);

	if (!cards_are_known(inquiry, cards) || (cards.count && !cuda.limits.archs.count))
		return (struct value){ 0 };
	FOR_EACH_STRING(card, cards)
		if (is_dropped(&cuda, card))
			PUSH(inquiry->arena, &found, card);
	return value_list(inquiry->arena, found, gpu_origin(inquiry));
}

static struct value all_dropped(const struct inquiry *inquiry)
{
	struct value found = dropped(inquiry);
	size_t cards = gpus_capabilities(inquiry->arena, target_gpus(inquiry)).count;

	return found.text ? value_truth(truth_of(cards && found.list.count == cards), found.origin)
			  : found;
}

/* The cards that get that much from the list. Those that the toolkit has dropped have a rule of
 * their own. */
static struct value cards_with(const struct inquiry *inquiry, enum coverage least,
			       enum coverage most)
{
	struct strings cards = gpus_capabilities(inquiry->arena, target_gpus(inquiry)),
		       found = { 0 };
	struct cuda_archs archs = archs_in_effect(inquiry);
	struct cuda cuda = cuda_selected(inquiry);

	if (!cards_are_known(inquiry, cards) || (cards.count && !archs.count))
		return (struct value){ 0 };
	FOR_EACH_STRING(card, cards) {
		enum coverage coverage = archs_cover(&archs, capability_of(card));

		if (coverage >= least && coverage <= most && !is_dropped(&cuda, card))
			PUSH(inquiry->arena, &found, card);
	}
	return value_list(inquiry->arena, found, archs.origin);
}

static struct value uncovered(const struct inquiry *inquiry)
{
	return cards_with(inquiry, COVERED_NOT, COVERED_NOT);
}

static struct value ptx_only(const struct inquiry *inquiry)
{
	return cards_with(inquiry, COVERED_BY_PTX, COVERED_BY_PTX);
}

static struct value some_are_hidden(const struct inquiry *inquiry)
{
	bool hidden = !is_empty(config_env(&inquiry->config, "CUDA_VISIBLE_DEVICES"));

	return value_truth(
		truth_of(hidden &&
			 cards_with(inquiry, COVERED_BY_PTX, COVERED_BY_CUBIN).list.count),
		"CUDA_VISIBLE_DEVICES");
}

/* The options and variables with a -gencode or -arch. */
static struct strings sources_with_targets(const struct inquiry *inquiry)
{
	struct strings names = { 0 };

	FOR_EACH(const struct flag_group, group, *flag_groups_of(inquiry)) {
		FOR_EACH(const struct flag_source, source, *group) {
			struct cuda_archs own = { 0 };

			archs_add_nvcc_words(inquiry->arena,
					     text_split(inquiry->arena, source->value, BLANKS),
					     &own);
			if (own.count)
				strings_add_once(inquiry->arena, &names, source->name);
		}
	}
	return names;
}

static struct value options(const struct inquiry *inquiry)
{
	struct cuda_archs archs = archs_in_effect(inquiry);
	struct strings names = archs.name ? sources_with_targets(inquiry) : (struct strings){ 0 };

	if (archs.name && (archs.listed || archs.misspelt.count || !names.count))
		PUSH(inquiry->arena, &names, archs.name);
	return value_list(inquiry->arena, names, NULL);
}

static struct value origin(const struct inquiry *inquiry)
{
	struct strings names = options(inquiry).list;

	if (names.count)
		return value_text(strings_join(inquiry->arena, names, " with "), NULL);
	return value_text(arena_printf(inquiry->arena, "the project's own list in %s",
				       archs_in_effect(inquiry).origin),
			  NULL);
}

static struct value text(const struct inquiry *inquiry)
{
	struct cuda_archs archs = archs_in_effect(inquiry);

	return value_text(text_or(archs.name ? archs.text : NULL, ""), archs.origin);
}

static struct value kind(const struct inquiry *inquiry)
{
	static const char *const names[] = { "open", "listed", "native", "all" };
	struct cuda_archs archs = archs_in_effect(inquiry);

	return value_text(names[archs.kind], archs.origin);
}

static struct value syntax(const struct inquiry *inquiry)
{
	return value_text(text_split(inquiry->arena, ARCH_SYNTAXES, " ")
				  .items[archs_mapping(inquiry)->syntax],
			  NULL);
}

static struct value misspelt(const struct inquiry *inquiry)
{
	struct cuda_archs archs = archs_in_effect(inquiry);

	return value_list(inquiry->arena, archs.misspelt, archs.origin);
}

static struct value targets(const struct inquiry *inquiry)
{
	struct cuda_archs archs = archs_in_effect(inquiry);
	struct strings found = { 0 };

	FOR_EACH(const struct cuda_arch, arch, archs)
		strings_add_once(inquiry->arena, &found, arch_text(inquiry->arena, arch));
	return archs.count ? value_list(inquiry->arena, found, archs.origin) : (struct value){ 0 };
}

static struct value highest(const struct inquiry *inquiry)
{
	struct value all = targets(inquiry);
	const char *most = NULL;

	FOR_EACH_STRING(target, all.list)
		most = !most || version_compare(target, most) > 0 ? target : most;
	return value_text(most, all.origin);
}

static struct value uncompilable(const struct inquiry *inquiry)
{
	struct cuda_archs archs = archs_in_effect(inquiry);
	struct cuda cuda = cuda_selected(inquiry);
	struct strings found = { 0 };

	FOR_EACH(const struct cuda_arch, arch, archs) {
		enum truth compiles = arch_compiles(inquiry, &cuda, arch);

		if (compiles == UNKNOWN)
			return (struct value){ 0 };
		if (compiles == NO)
			strings_add_once(inquiry->arena, &found, arch_text(inquiry->arena, arch));
	}
	return value_list(inquiry->arena, found, archs.origin);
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

static struct value unused(const struct inquiry *inquiry)
{
	struct strings cards = gpus_capabilities(inquiry->arena, target_gpus(inquiry)),
		       found = { 0 };
	struct cuda_archs archs = archs_in_effect(inquiry);

	if (!cards.count)
		return (struct value){ 0 };
	FOR_EACH(const struct cuda_arch, arch, archs) {
		bool used = archs.count == 1;

		FOR_EACH_STRING(card, cards)
			used |= serves(&archs, arch, capability_of(card));
		if (!used)
			strings_add_once(inquiry->arena, &found, arch_text(inquiry->arena, arch));
	}
	return value_list(inquiry->arena, found, archs.origin);
}

static struct value repaired(const struct inquiry *inquiry)
{
	struct cuda_archs archs = archs_in_effect(inquiry);

	return value_text(archs.name ? archs_repaired(inquiry, &archs) : NULL, NULL);
}

static struct value for_the_cards(const struct inquiry *inquiry)
{
	struct cuda_archs archs = archs_in_effect(inquiry);

	archs.count = 0;
	return value_text(archs.name ? archs_repaired(inquiry, &archs) : NULL, NULL);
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
