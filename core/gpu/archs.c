#include "core/gpu/archs.h"

#include <string.h>

#include "core/base/version.h"

int capability_of(const char *dotted)
{
	const char *dot = strchr(dotted, '.');

	return (int)(version_major(dotted) % 1000 * 10 + (dot ? version_major(dot + 1) % 10 : 0));
}

const char *arch_text(struct arena *arena, const struct cuda_arch *arch)
{
	return arena_printf(arena, "%d.%d%.1s", arch->capability / 10, arch->capability % 10,
			    &arch->suffix);
}

/*
 * A cubin runs on the same or a newer GPU of its major version, and plain PTX on any newer GPU. The
 * suffix `a` limits the code to one capability, and `f` to one major version.
 */
enum coverage arch_covers(const struct cuda_arch *arch, int capability)
{
	bool in_family = capability >= arch->capability && capability / 10 == arch->capability / 10;

	if (arch->suffix == 'a' ? capability != arch->capability
				: arch->suffix == 'f' && !in_family)
		return COVERED_NOT;
	if (arch->cubin && in_family)
		return COVERED_BY_CUBIN;
	return arch->ptx && capability >= arch->capability ? COVERED_BY_PTX : COVERED_NOT;
}

enum coverage archs_cover(const struct cuda_archs *archs, int capability)
{
	enum coverage best = COVERED_NOT;

	FOR_EACH(const struct cuda_arch, arch, *archs)
		if (arch_covers(arch, capability) > best)
			best = arch_covers(arch, capability);
	return best;
}

/* nvcc lists only architectures without a suffix, so those with one are looked up in the table. */
enum truth arch_compiles(const struct scenario *scenario, const struct cuda *cuda,
			 const struct cuda_arch *arch)
{
	const struct toolkit *known = tables_toolkit(scenario->world->tables, cuda->limits.version);
	enum truth plain =
		cuda_compiles_for(scenario->arena, cuda, arch_text(scenario->arena, arch));

	if (plain != YES || !arch->suffix)
		return plain;
	if (!known || !known->archs.count)
		return UNKNOWN;
	return truth_of(strings_has(known->archs, arena_printf(scenario->arena, "%d%c",
							       arch->capability, arch->suffix)));
}

/* The variable that the list comes from, or NULL if it comes from the option. */
static const char *deciding_variable(const struct scenario *scenario,
				     const struct archs_mapping *mapping, const char *option)
{
	struct strings names =
		mapping->common.env.count ? mapping->common.env : mapping->common.env_if_present;
	const char *version = scenario->world->project_version;

	if (!names.count || (option && !config_env(&scenario->config, names.items[0])))
		return NULL;
	if (!option || is_empty(config_option(&scenario->config, option)))
		return names.items[0];
	return version && mapping->env_wins_below &&
			       version_compare_to_bound(version, mapping->env_wins_below) < 0
		       ? names.items[0]
		       : NULL;
}

static void add_ptx_option(const struct scenario *scenario, const char *name,
			   struct cuda_archs *archs)
{
	struct cuda_archs more = archs_parse(scenario, archs->syntax,
					     text_or(config_option(&scenario->config, name), ""));

	FOR_EACH(const struct cuda_arch, arch, more)
		PUSH(scenario->arena, archs,
		     (struct cuda_arch){ arch->capability, arch->suffix, false, true });
}

static struct cuda_archs configured_list(const struct scenario *scenario)
{
	const struct archs_mapping *mapping = archs_mapping(scenario);
	const char *option =
		mapping->common.options.count
			? change_of_option(scenario->arena, mapping->common.options.items[0], NULL)
				  .name
			: NULL;
	const char *variable = deciding_variable(scenario, mapping, option);
	enum scope scope = variable ? SCOPE_ENV : SCOPE_OPTION;
	const char *name = text_or(variable, text_or(option, ""));
	struct cuda_archs archs = archs_parse(
		scenario, mapping->syntax, text_or(config_get(&scenario->config, scope, name), ""));

	archs.name = name;
	archs.origin = config_origin(scenario->arena, &scenario->config, scope, name);
	if (mapping->ptx_option)
		add_ptx_option(scenario, mapping->ptx_option, &archs);
	return archs;
}

static void add_all(struct arena *arena, struct cuda_archs *archs, struct strings capabilities,
		    bool dotted)
{
	FOR_EACH_STRING(text, capabilities)
		if (dotted || !text[strspn(text, DIGITS)])
			PUSH(arena, archs,
			     (struct cuda_arch){ dotted ? capability_of(text)
							: (int)version_major(text),
						 '\0', true, !dotted });
}

static bool has_same_capabilities(const struct cuda_archs *a, const struct cuda_archs *b)
{
	size_t shared = 0;

	FOR_EACH(const struct cuda_arch, left, *a)
		FOR_EACH(const struct cuda_arch, right, *b)
			shared += left->capability == right->capability;
	return shared >= a->count && shared >= b->count;
}

/*
 * The project may override the option with its own list. If the generated command for most CUDA
 * files has other architectures than `archs`, they replace `archs`.
 */
static void use_generated_list(const struct scenario *scenario, struct cuda_archs *archs)
{
	const struct generated *generated = generated_current(scenario);
	const struct compile_line *line = generated ? generated_most_common(generated, true) : NULL;
	struct cuda_archs own = { .syntax = archs->syntax };

	if (!line || archs->misspelt.count || archs->kind == ARCHS_ALL)
		return;
	archs_add_nvcc_words(scenario->arena, line->gpu_flags, &own);
	if (!own.count || has_same_capabilities(&own, archs))
		return;
	own.listed = own.count;
	own.origin = generated->file;
	own.is_default = archs->kind != ARCHS_LISTED;
	*archs = own;
}

struct cuda_archs archs_in_effect(const struct scenario *scenario)
{
	struct cuda_archs archs = configured_list(scenario);

	if (archs.kind == ARCHS_NATIVE)
		add_all(scenario->arena, &archs,
			gpus_capabilities(scenario->arena, &scenario->world->host->gpus), true);
	if (archs.kind == ARCHS_ALL)
		add_all(scenario->arena, &archs, cuda_selected(scenario).limits.archs, false);
	archs.listed = archs.count;
	archs_add_nvcc_words(scenario->arena, cuda_nvcc_words(scenario), &archs);
	use_generated_list(scenario, &archs);
	return archs;
}

static bool is_usable(const struct scenario *scenario, const struct cuda *cuda,
		      const struct cuda_arch *arch)
{
	return arch_compiles(scenario, cuda, arch) != NO &&
	       !archs_project_refuses(scenario, arch_text(scenario->arena, arch));
}

/*
 * The newest architecture that the toolkit can compile for a GPU: a cubin of the GPU's major
 * version, else PTX.
 */
static bool best_arch(const struct scenario *scenario, const struct cuda *cuda, int capability,
		      struct cuda_arch *arch)
{
	for (int candidate = capability; candidate > 0; candidate--) {
		*arch = (struct cuda_arch){ candidate, '\0', true,
					    candidate / 10 != capability / 10 };
		if (is_usable(scenario, cuda, arch))
			return true;
	}
	return false;
}

static const char *setting_word(struct arena *arena, enum arch_syntax syntax,
				const struct cuda_arch *arch, bool is_new)
{
	const char *suffix = arch->ptx ? "+PTX" : "";

	if (syntax == SYNTAX_CMAKE && !is_new && arch->cubin != arch->ptx)
		suffix = arch->cubin ? "-real" : "-virtual";
	return arena_printf(arena, "%s%s", arch_text(arena, arch), suffix);
}

/*
 * Writes dotted numbers such as 8.6 if the project is too old for the form sm_86, or if the current
 * value uses them and no wanted item has a suffix.
 */
const char *archs_for_tensorflow(const struct scenario *scenario, struct strings wanted)
{
	struct arena *arena = scenario->arena;
	const char *now = configured_list(scenario).text;
	bool dotted = archs_project_refuses(scenario, "sm_70") ||
		      (!strchr(now, '_') && !strpbrk(strings_join(arena, wanted, ""), "af"));
	struct strings words = { 0 };

	FOR_EACH_STRING(word, wanted) {
		const char *number = text_replace(arena, word, "+PTX", "");

		PUSH(arena, &words,
		     dotted ? number
			    : arena_printf(arena, "%s_%s",
					   text_ends(word, "+PTX") ? "compute" : "sm",
					   text_replace(arena, number, ".", "")));
	}
	return strings_join(arena, words, ",");
}

const char *archs_fixed_value(const struct scenario *scenario, const struct cuda_archs *archs)
{
	struct arena *arena = scenario->arena;
	struct strings capabilities = gpus_capabilities(arena, &scenario->world->target->gpus),
		       words = { 0 };
	struct cuda cuda = cuda_selected(scenario);
	struct cuda_archs kept = { 0 };
	struct cuda_arch added;

	FOR_EACH(const struct cuda_arch, arch, *archs) {
		if (archs->kind == ARCHS_LISTED && arch < archs->items + archs->listed &&
		    is_usable(scenario, &cuda, arch)) {
			PUSH(arena, &kept, *arch);
			strings_add_once(arena, &words,
					 setting_word(arena, archs->syntax, arch, false));
		}
	}
	FOR_EACH_STRING(capability, capabilities) {
		if (archs_cover(&kept, capability_of(capability)) != COVERED_BY_CUBIN &&
		    best_arch(scenario, &cuda, capability_of(capability), &added) &&
		    arch_covers(&added, capability_of(capability)) >
			    archs_cover(&kept, capability_of(capability))) {
			PUSH(arena, &kept, added);
			PUSH(arena, &words, setting_word(arena, archs->syntax, &added, true));
		}
	}
	return words.count ? strings_join(arena, words, ";") : NULL;
}
