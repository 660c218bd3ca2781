/* What each setting has come to, read from the configuration and not from what was asked. */
#include "core/cpu/options.h"
#include "core/gpu/archs.h"
#include "core/gpu/settings.h"
#include "core/jobs/jobs.h"
#include "core/jobs/launcher.h"
#include "core/model/flag.h"

const char *state_of_compiler(const struct inquiry *inquiry)
{
	return selection_text(inquiry->arena, inquiry_main_compiler(inquiry));
}

const char *state_of_cpu(const struct inquiry *inquiry)
{
	struct arena *arena = inquiry->arena;
	struct strings options = cpu_options_active(inquiry), words = { 0 };

	FOR_EACH(const struct flag_group, group, inquiry->flag_groups) {
		const struct cpu_flag *selector =
			inquiry->cpu->isa && !group->for_host
				? flags_of_group(inquiry, inquiry->cpu->isa, group).selector
				: NULL;

		if (selector)
			strings_add_once(arena, &words, selector->word.text);
	}
	FOR_EACH_STRING(option, options)
		PUSH(arena, &words, config_word(arena, &inquiry->config, SCOPE_OPTION, option));
	if (words.count)
		return strings_join(arena, words, " ");
	return inquiry->world->project->dispatches
		       ? "no flag: the project picks its code at run time"
		       : "no flag";
}

const char *state_of_cuda(const struct inquiry *inquiry)
{
	return cuda_is_switched_on(inquiry) ? "on" : "off";
}

const char *state_of_cuda_archs(const struct inquiry *inquiry)
{
	struct cuda_archs archs = archs_in_effect(inquiry);

	if (!archs.name || is_empty(archs.text))
		return "the project's own list";
	return arena_printf(inquiry->arena, "%s=%s", archs.name, archs.text);
}

const char *state_of_cuda_toolkit(const struct inquiry *inquiry)
{
	struct selection nvcc = cuda_selected(inquiry).nvcc;

	return nvcc.version || inquiry->toolchain.nvcc.path ? selection_text(inquiry->arena, nvcc)
							    : "none is found";
}

const char *state_of_cuda_host_compiler(const struct inquiry *inquiry)
{
	return selection_text(inquiry->arena, cuda_host_compiler(inquiry));
}

const char *state_of_launcher(const struct inquiry *inquiry)
{
	struct strings names = launchers_in_use(inquiry);

	return names.count ? strings_join(inquiry->arena, names, ", then ") : "none";
}

static const char *state_as_mapped(const struct inquiry *inquiry, enum setting_id id)
{
	const struct mapping *mapping = &inquiry->world->project->mappings[id];
	enum scope scope = mapping->options.count ? SCOPE_OPTION : SCOPE_ENV;
	struct strings names = mapping->options.count ? mapping->options : mapping->env;

	if (!names.count || is_empty(config_get(&inquiry->config, scope, names.items[0])))
		return "none";
	return config_word(inquiry->arena, &inquiry->config, scope, names.items[0]);
}

const char *state_of_distcc_hosts(const struct inquiry *inquiry)
{
	return state_as_mapped(inquiry, SETTING_DISTCC_HOSTS);
}

const char *state_of_disk_cache(const struct inquiry *inquiry)
{
	return state_as_mapped(inquiry, SETTING_DISK_CACHE);
}

const char *state_of_remote_cache(const struct inquiry *inquiry)
{
	return state_as_mapped(inquiry, SETTING_REMOTE_CACHE);
}

const char *state_of_jobs(const struct inquiry *inquiry)
{
	long count = jobs_count(inquiry);

	return count > 0 ? arena_printf(inquiry->arena, "%ld", count) : "the build tool's default";
}
