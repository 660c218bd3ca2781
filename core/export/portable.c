/*
 * Turns choices of this machine's compilers, toolkits, GPUs and cores back into portable settings.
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
	const struct scenario *scenario;
	struct changes choices; /* the choices that the setting's mapping names */
};

/* Sets `after` to the scenario with the setting applied. False on an error or a remark. */
static bool try_setting(const struct scenario *scenario, const struct setting *setting,
			const char *value, struct scenario *after)
{
	struct change wish = { .scope = SCOPE_SETTING, .name = setting->name, .value = value };
	struct resolution resolution = { 0 };
	struct error ignored;

	if (!changes_resolve(scenario, (struct changes){ &wish, 1, 1 }, &resolution, &ignored) ||
	    resolution.remarks.count)
		return false;
	*after = scenario_with(scenario, resolution.changes);
	return true;
}

/* Each of these gives the setting's value, or NULL if the choices are to stay as they are. */

static const char *compiler_value(const struct candidate *candidate)
{
	const struct scenario *scenario = candidate->scenario;
	struct selection c = scenario_identify(scenario, scenario->toolchain.c);
	const char *name = compiler_name(scenario->arena, scenario_main_compiler(scenario));

	FOR_EACH(const struct change, choice, candidate->choices)
		if (strchr(choice->value, ';'))
			return NULL;
	if (!name || (c.path && !compiler_is(scenario->arena, c, name)) ||
	    !text_equal(scenario_build_arch(scenario), scenario->world->host->cpu.arch))
		return NULL;
	return name;
}

/*
 * If the project's CUDA switch is only a guess, the setting is not used: it might not find that
 * switch before the first configure.
 */
static const char *cuda_value(const struct candidate *candidate)
{
	const struct cuda_mapping *mapping = cuda_mapping(candidate->scenario);
	bool used = cuda_is_used(candidate->scenario);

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

static bool gives_archs(const struct scenario *scenario, const char *value,
			const struct cuda_archs *archs)
{
	struct scenario after;

	if (!try_setting(scenario, &cuda_archs_setting, value, &after))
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

/* A list of exactly this machine's GPUs is exported as `auto`, meaning "my GPUs". */
static const char *archs_value(const struct candidate *candidate)
{
	const struct scenario *scenario = candidate->scenario;
	struct cuda_archs archs = archs_in_effect(scenario);

	if (!cuda_is_used(scenario) || archs.kind != ARCHS_LISTED || !archs.name || !archs.listed ||
	    archs.misspelt.count)
		return NULL;

	const char *values[] = { scenario->world->target == scenario->world->host ? "auto" : NULL,
				 arch_list(scenario->arena, &archs, false),
				 arch_list(scenario->arena, &archs, true) };

	FOR_EACH_ROW(const char *const, value, values)
		if (!is_empty(*value) && gives_archs(scenario, *value, &archs))
			return *value;
	return NULL;
}

static const char *toolkit_value(const struct candidate *candidate)
{
	struct cuda cuda = cuda_selected(candidate->scenario);

	if (!cuda_is_used(candidate->scenario) || cuda.nvcc.downloaded)
		return NULL;
	return regex_find(candidate->scenario->arena, "^\\d+\\.\\d+", cuda.limits.version);
}

/*
 * The newest usable compiler is exported as `auto`, which would have found it. Any other compiler
 * was chosen deliberately, and is exported by name.
 */
static const char *host_compiler_value(const struct candidate *candidate)
{
	const struct scenario *scenario = candidate->scenario;
	struct cuda cuda = cuda_selected(scenario);
	struct selection host = cuda_host_compiler(scenario);
	const char *name = compiler_name(scenario->arena, host);

	if (!cuda_is_used(scenario) || scenario->toolchain.cuda_accepts_any_host)
		return NULL;
	return !name || scenario_tool(scenario, host.path) ==
				       scenario_tool(scenario, cuda_usable_gxx(scenario, &cuda))
		       ? "auto"
		       : name;
}

/*
 * The journal's setting takes precedence over the variables, and the first variable over the
 * others. A flag with exactly the safe count is exported as `auto`, which may have written it.
 */
static const char *jobs_value(const struct candidate *candidate)
{
	const struct scenario *scenario = candidate->scenario;
	const char *chosen = config_get(&scenario->config, SCOPE_SETTING, jobs_setting.name);

	FOR_EACH_STRING(name, jobs_mapping(scenario)->common.env)
		chosen = text_or(chosen, config_env(&scenario->config, name));
	if (!chosen && text_equal(candidate->choices.items[0].value,
				  arena_printf(scenario->arena, "%ld", jobs_safe(scenario))))
		return "auto";
	return regex_find(scenario->arena, "^(?:auto|[1-9]\\d{0,4})$",
			  text_or(chosen, candidate->choices.items[0].value));
}

static const char *launcher_value(const struct candidate *candidate)
{
	struct arena *arena = candidate->scenario->arena;

	FOR_EACH(const struct change, choice, candidate->choices)
		if (strpbrk(choice->value, "; "))
			return NULL;
	return regex_find(arena, "^(?:s?ccache|(?:ccache;)?distcc)$",
			  strings_join(arena, launchers_in_use(candidate->scenario), ";"));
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

static void convert(const struct scenario *scenario, const struct setting *setting,
		    const char *(*value_of)(const struct candidate *), struct changes *choices)
{
	const struct mapping *mapping =
		setting == &cuda_archs_setting ? &archs_mapping(scenario)->common
					       : project_mapping(scenario->world->project, setting);
	struct candidate candidate = { scenario };

	FOR_EACH(const struct change, choice, *choices)
		if (choice->value &&
		    (choice->scope == SCOPE_OPTION || choice->scope == SCOPE_ENV) &&
		    mapping_has_name(mapping, text_or(flag_variable(choice->name), choice->name)))
			PUSH(scenario->arena, &candidate.choices, *choice);

	const char *value = candidate.choices.count ? value_of(&candidate) : NULL;

	if (value)
		put_setting(scenario->arena, choices, setting, value, candidate.choices);
}

static bool changes_nothing(const struct scenario *scenario, const char *cpu)
{
	struct scenario after;

	if (!try_setting(scenario, &cpu_setting, cpu, &after))
		return false;
	FOR_EACH(const struct change, change, after.config.staged)
		if (!changes_find(&scenario->config.staged, change->scope, change->name) &&
		    config_differs(&after.config, change))
			return false;
	return true;
}

/* CPU flags are portable already. They become a setting only if it would write the same flags. */
static void convert_cpu(const struct scenario *scenario, struct changes *choices)
{
	struct changes replaced = { 0 };
	const char *cpu = NULL;

	if (!scenario->cpu->isa || cpu_mapping(scenario)->replace_only)
		return;
	FOR_EACH(const struct flag_group, group, *flag_groups_of(scenario)) {
		const struct cpu_flag *selector =
			flags_of_group(scenario, scenario->cpu->isa, group).selector;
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
		PUSH(scenario->arena, &replaced, *choice);
	}
	if (cpu && changes_nothing(scenario, cpu))
		put_setting(scenario->arena, choices, &cpu_setting, cpu, replaced);
}

struct changes choices_as_settings(const struct scenario *scenario, struct changes choices)
{
	convert(scenario, &compiler_setting, compiler_value, &choices);
	convert_cpu(scenario, &choices);
	convert(scenario, &cuda_setting, cuda_value, &choices);
	convert(scenario, &cuda_archs_setting, archs_value, &choices);
	convert(scenario, &cuda_toolkit_setting, toolkit_value, &choices);
	convert(scenario, &cuda_host_compiler_setting, host_compiler_value, &choices);
	convert(scenario, &launcher_setting, launcher_value, &choices);
	convert(scenario, &disk_cache_setting, disk_cache_value, &choices);
	convert(scenario, &jobs_setting, jobs_value, &choices);
	return choices;
}
