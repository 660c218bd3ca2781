/* From this machine's compilers, toolkits, cards and cores back to the settings that ask for them.
 */
#include <string.h>

#include "core/cpu/flag_groups.h"
#include "core/cpu/settings.h"
#include "core/export/internal.h"
#include "core/gpu/archs.h"
#include "core/jobs/jobs.h"
#include "core/jobs/launcher.h"
#include "core/jobs/settings.h"
#include "core/model/flag.h"
#include "core/project/project.h"
#include "core/toolchain/compilers.h"
#include "core/toolchain/flags.h"
#include "core/toolchain/settings.h"
#include "core/toolchain/tools.h"

struct candidate {
	const struct inquiry *inquiry;
	struct changes choices; /* those that the setting's mapping names */
};

/* The configuration with the setting applied. False if that fails. */
static bool try_setting(const struct inquiry *inquiry, const struct setting *setting,
			const char *value, struct inquiry *after)
{
	struct change wish = { .scope = SCOPE_SETTING, .name = setting->name, .value = value };
	struct resolution resolution = { 0 };
	struct error ignored;

	if (!changes_resolve(inquiry, (struct changes){ &wish, 1, 1 }, &resolution, &ignored) ||
	    resolution.remarks.count)
		return false;
	*after = inquiry_with(inquiry, resolution.changes);
	return true;
}

/* Each of these gives the setting's value, or NULL if the choices are to stay as they are. */

static const char *compiler_value(const struct candidate *candidate)
{
	const struct inquiry *inquiry = candidate->inquiry;
	struct selection c = inquiry_identify(inquiry, inquiry->toolchain.c);
	const char *name = compiler_name(inquiry->arena, inquiry_main_compiler(inquiry));

	FOR_EACH(const struct change, choice, candidate->choices)
		if (strchr(choice->value, ';'))
			return NULL;
	if (!name || (c.path && !compiler_is(inquiry->arena, c, name)) ||
	    !text_equal(inquiry_build_arch(inquiry), inquiry->world->host->cpu.arch))
		return NULL;
	return name;
}

/* A switch that is only guessed at may not be there to find before the first configure. */
static const char *cuda_value(const struct candidate *candidate)
{
	const struct cuda_mapping *mapping = cuda_mapping(candidate->inquiry);
	bool used = cuda_is_used(candidate->inquiry);

	if ((!mapping->common.options.count && !mapping->shown_by.count) ||
	    value_is_true(candidate->choices.items[0].value) != used)
		return NULL;
	return used ? "true" : "false";
}

static bool includes(const struct cuda_archs *all, const struct cuda_archs *some)
{
	FOR_EACH(const struct cuda_arch, arch, *some) {
		bool found = false;

		FOR_EACH(const struct cuda_arch, other, *all)
			found |= arch->capability == other->capability &&
				 arch->suffix == other->suffix && arch->cubin == other->cubin &&
				 arch->ptx == other->ptx;
		if (!found)
			return false;
	}
	return true;
}

static bool gives_archs(const struct inquiry *inquiry, const char *value,
			const struct cuda_archs *archs)
{
	struct inquiry after;

	if (!try_setting(inquiry, &cuda_archs_setting, value, &after))
		return false;

	struct cuda_archs then = archs_in_effect(&after);

	return includes(&then, archs) && includes(archs, &then);
}

static const char *arch_list(struct arena *arena, const struct cuda_archs *archs, bool with_ptx)
{
	struct strings words = { 0 };

	for (const struct cuda_arch *arch = archs->items; arch < archs->items + archs->listed;
	     arch++)
		if (arch->cubin)
			strings_add_once(arena, &words,
					 arena_printf(arena, "%s%s", arch_text(arena, arch),
						      with_ptx && arch->ptx ? "+PTX" : ""));
	return strings_join(arena, words, ";");
}

/* A list of just this machine's cards means "my cards". */
static const char *archs_value(const struct candidate *candidate)
{
	const struct inquiry *inquiry = candidate->inquiry;
	struct cuda_archs archs = archs_in_effect(inquiry);

	if (!cuda_is_used(inquiry) || archs.kind != ARCHS_LISTED || !archs.name || !archs.listed ||
	    archs.misspelt.count)
		return NULL;

	const char *values[] = { inquiry->world->target == inquiry->world->host ? "auto" : NULL,
				 arch_list(inquiry->arena, &archs, false),
				 arch_list(inquiry->arena, &archs, true) };

	FOR_EACH_ROW(const char *const, value, values)
		if (!is_empty(*value) && gives_archs(inquiry, *value, &archs))
			return *value;
	return NULL;
}

static const char *toolkit_value(const struct candidate *candidate)
{
	struct cuda cuda = cuda_selected(candidate->inquiry);

	if (!cuda_is_used(candidate->inquiry) || cuda.nvcc.downloaded)
		return NULL;
	return regex_find(candidate->inquiry->arena, "^\\d+\\.\\d+", cuda.limits.version);
}

/* The newest that works is what `auto` would have found, and else the very one was wanted. */
static const char *host_compiler_value(const struct candidate *candidate)
{
	const struct inquiry *inquiry = candidate->inquiry;
	struct cuda cuda = cuda_selected(inquiry);
	struct selection host = cuda_host_compiler(inquiry);
	const char *name = compiler_name(inquiry->arena, host);

	if (!cuda_is_used(inquiry) || inquiry->toolchain.cuda_host_is_free)
		return NULL;
	return !name || inquiry_tool(inquiry, host.path) ==
				       inquiry_tool(inquiry, cuda_usable_gxx(inquiry, &cuda))
		       ? "auto"
		       : name;
}

/* The journal's setting beats the variables, and the first of those the others. A flag may be what
 * `auto` wrote. */
static const char *jobs_value(const struct candidate *candidate)
{
	const struct inquiry *inquiry = candidate->inquiry;
	const char *chosen = config_get(&inquiry->config, SCOPE_SETTING, jobs_setting.name);

	FOR_EACH_STRING(name, jobs_mapping(inquiry)->common.env)
		chosen = text_or(chosen, config_env(&inquiry->config, name));
	if (!chosen && text_equal(candidate->choices.items[0].value,
				  arena_printf(inquiry->arena, "%ld", jobs_safe(inquiry))))
		return "auto";
	return regex_find(inquiry->arena, "^(?:auto|[1-9]\\d{0,4})$",
			  text_or(chosen, candidate->choices.items[0].value));
}

static const char *launcher_value(const struct candidate *candidate)
{
	struct arena *arena = candidate->inquiry->arena;

	FOR_EACH(const struct change, choice, candidate->choices)
		if (strpbrk(choice->value, "; "))
			return NULL;
	return regex_find(arena, "^(?:s?ccache|(?:ccache;)?distcc)$",
			  strings_join(arena, launchers_in_use(candidate->inquiry), ";"));
}

static const char *disk_cache_value(const struct candidate *candidate)
{
	return *candidate->choices.items[0].value ? "auto" : "none";
}

static void put_setting(struct arena *arena, struct changes *choices, const struct setting *setting,
			const char *value, struct changes replaced)
{
	*choices = changes_without(arena, *choices, replaced);
	changes_put(
		arena, choices,
		(struct change){ .scope = SCOPE_SETTING, .name = setting->name, .value = value });
}

static void convert(const struct inquiry *inquiry, const struct setting *setting,
		    const char *(*value_of)(const struct candidate *), struct changes *choices)
{
	const struct mapping *mapping = setting == &cuda_archs_setting
						? &archs_mapping(inquiry)->common
						: project_mapping(inquiry->world->project, setting);
	struct candidate candidate = { inquiry };

	FOR_EACH(const struct change, choice, *choices)
		if (choice->value &&
		    (choice->scope == SCOPE_OPTION || choice->scope == SCOPE_ENV) &&
		    mapping_names(mapping, text_or(flag_variable(choice->name), choice->name)))
			PUSH(inquiry->arena, &candidate.choices, *choice);

	const char *value = candidate.choices.count ? value_of(&candidate) : NULL;

	if (value)
		put_setting(inquiry->arena, choices, setting, value, candidate.choices);
}

static bool changes_nothing(const struct inquiry *inquiry, const char *cpu)
{
	struct inquiry after;

	if (!try_setting(inquiry, &cpu_setting, cpu, &after))
		return false;
	FOR_EACH(const struct change, change, after.config.staged)
		if (!changes_find(&inquiry->config.staged, change->scope, change->name) &&
		    config_differs(&after.config, change))
			return false;
	return true;
}

/* Flags are portable as they are. They give way only where the setting would write just them. */
static void convert_cpu(const struct inquiry *inquiry, struct changes *choices)
{
	struct changes replaced = { 0 };
	const char *cpu = NULL;

	if (!inquiry->cpu->isa || cpu_mapping(inquiry)->replace_only)
		return;
	FOR_EACH(const struct flag_group, group, *flag_groups_of(inquiry)) {
		const struct cpu_flag *selector =
			flags_of_group(inquiry, inquiry->cpu->isa, group).selector;
		const struct change *choice =
			selector ? changes_find(choices, selector->source->scope,
						selector->source->option)
				 : NULL;

		if (!choice || choice->implied || group->through_nvcc ||
		    (!group->carrier && selector->source != group->items) ||
		    !text_equal(selector->source->value, selector->word.text))
			continue;
		if (cpu && !text_equal(cpu, selector->name))
			return;
		cpu = selector->name;
		PUSH(inquiry->arena, &replaced, *choice);
	}
	if (cpu && changes_nothing(inquiry, cpu))
		put_setting(inquiry->arena, choices, &cpu_setting, cpu, replaced);
}

struct changes choices_as_settings(const struct inquiry *inquiry, struct changes choices)
{
	convert(inquiry, &compiler_setting, compiler_value, &choices);
	convert_cpu(inquiry, &choices);
	convert(inquiry, &cuda_setting, cuda_value, &choices);
	convert(inquiry, &cuda_archs_setting, archs_value, &choices);
	convert(inquiry, &cuda_toolkit_setting, toolkit_value, &choices);
	convert(inquiry, &cuda_host_compiler_setting, host_compiler_value, &choices);
	convert(inquiry, &launcher_setting, launcher_value, &choices);
	convert(inquiry, &disk_cache_setting, disk_cache_value, &choices);
	convert(inquiry, &jobs_setting, jobs_value, &choices);
	return choices;
}
