#include "core/check/resolve.h"

#include "core/base/path.h"
#include "core/base/version.h"
#include "core/check/cpu_options.h"
#include "core/check/cuda_archs.h"
#include "core/check/flag_repair.h"
#include "core/check/jobs.h"

static bool is_auto(const struct request *request)
{
	return text_equal_nocase(request->value, "auto");
}

bool pass_over(const struct request *request, const char *why)
{
	strings_add_once(request->inquiry->arena, &request->out->remarks, why);
	return true;
}

/* A type in a mapping is for an option that has to be added. */
static void set_options(const struct request *request, struct strings names, const char *value,
			bool add)
{
	FOR_EACH_STRING(name, names) {
		struct change change = change_of_option(request->inquiry->arena, name, value);
		bool present = config_option(&request->inquiry->config, change.name) != NULL;

		change.type = present ? TYPE_NONE : change.type;
		change.implied = true;
		if (present || add)
			changes_put(request->inquiry->arena, &request->out->changes, change);
	}
}

static void set_variables(const struct request *request, struct strings names, const char *value,
			  bool add)
{
	FOR_EACH_STRING(name, names)
		if (add || config_env(&request->inquiry->config, name))
			changes_put(request->inquiry->arena, &request->out->changes,
				    (struct change){
					    .scope = SCOPE_ENV, .name = name, .value = value });
}

static bool set_mapped(const struct request *request, const char *value)
{
	set_options(request, request->mapping->options, value, true);
	set_options(request, request->mapping->if_present, value, false);
	set_variables(request, request->mapping->env, value, true);
	set_variables(request, request->mapping->env_if_present, value, false);
	return true;
}

static const char *selector_for(const struct request *request, const struct cpu *cpu)
{
	struct arena *arena = request->inquiry->arena;
	const struct microarch *microarch = cpu_best_microarch(cpu, NULL, NULL);

	if (text_equal(request->value, "native") && cpu->isa && !cpu->isa->avoid_native)
		return arena_printf(arena, "%s=native", *LAST(cpu->isa->selectors));
	return microarch ? arena_printf(arena, "%s=%s", microarch->option, microarch->name) : NULL;
}

bool resolve_cpu(const struct request *request)
{
	const struct inquiry *inquiry = request->inquiry;
	struct cpu cpu = { .microarch = request->value };

	if (text_equal(request->value, "native"))
		cpu = inquiry->world->host->cpu;
	else
		cpu_complete(&cpu, &inquiry->world->tables->isas);

	const char *selector = selector_for(request, &cpu);

	if (!selector)
		return fail(request->error, "cpu: %s: this CPU is not known", request->value);
	request->out->changes = changes_merge(
		inquiry->arena, request->out->changes,
		flags_retarget(inquiry, &cpu, selector, !request->mapping->replace_only));
	request->out->changes = changes_merge(
		inquiry->arena, request->out->changes,
		cpu_options_retarget(inquiry, &cpu, text_equal(request->value, "native")));
	return true;
}

bool resolve_cuda(const struct request *request)
{
	const struct inquiry *inquiry = request->inquiry;
	const struct mapping *mapping = request->mapping;
	bool wanted = value_is_true(request->value);

	if (!mapping->options.count &&
	    mapping_switch(inquiry->arena, &inquiry->config, mapping->if_present) == UNKNOWN &&
	    wanted != cuda_is_used(inquiry))
		return pass_over(request,
				 "cuda: this project has no CUDA switch that ptconf knows");
	return set_mapped(request, wanted ? "ON" : "OFF");
}

bool resolve_cuda_archs(const struct request *request)
{
	struct arena *arena = request->inquiry->arena;
	struct strings wanted =
		is_auto(request) ? gpus_capabilities(arena, &request->inquiry->world->target->gpus)
				 : text_split(arena, request->value, ";");
	const char *list = strings_join(arena, wanted, ";");

	if (!wanted.count)
		return pass_over(request,
				 "cuda_archs: no GPU is known on the target, so the list stays");

	struct request mapped = *request;

	mapped.mapping = archs_mapping(request->inquiry);
	if (mapped.mapping->syntax == SYNTAX_TORCH)
		return set_mapped(&mapped, list);

	/* CMake's plain 86 already includes PTX. */
	list = text_replace(arena, list, "+PTX", "");
	return set_mapped(&mapped, mapped.mapping->syntax == SYNTAX_CMAKE
					   ? text_replace(arena, list, ".", "")
					   : list);
}

static bool compiles_for_target(const struct inquiry *inquiry, const struct cuda *cuda)
{
	struct strings capabilities =
		gpus_capabilities(inquiry->arena, &inquiry->world->target->gpus);

	FOR_EACH_STRING(capability, capabilities)
		if (cuda_compiles_for(inquiry->arena, cuda, capability) == NO)
			return false;
	return cuda->limits.version != NULL;
}

static const struct tool *choose_toolkit(const struct request *request)
{
	const struct tool *best = NULL;

	FOR_EACH(const struct tool, tool, request->inquiry->world->host->tools) {
		if (!text_equal(tool->kind, "cuda") || !tool->version || !tool->paths.count)
			continue;

		struct cuda cuda = cuda_of_tool(request->inquiry, tool);
		bool fits = is_auto(request)
				    ? compiles_for_target(request->inquiry, &cuda)
				    : version_compare_to_bound(tool->version, request->value) == 0;

		if (fits && (!best || version_compare(tool->version, best->version) > 0))
			best = tool;
	}
	return best;
}

static bool set_toolkit(const struct request *request, const char *nvcc)
{
	struct arena *arena = request->inquiry->arena;

	set_options(request, request->mapping->roots_if_present,
		    path_parent(arena, path_parent(arena, nvcc)), false);
	return set_mapped(request, nvcc);
}

bool resolve_cuda_toolkit(const struct request *request)
{
	struct cuda current = cuda_selected(request->inquiry);

	if (*request->value == '/')
		return set_toolkit(request, request->value);
	if (is_auto(request)
		    ? compiles_for_target(request->inquiry, &current)
		    : current.limits.version &&
			      version_compare_to_bound(current.limits.version, request->value) == 0)
		return true;

	const struct tool *tool = choose_toolkit(request);

	if (tool)
		return set_toolkit(request, tool_own_path(tool));
	if (is_auto(request))
		return pass_over(
			request,
			"cuda_toolkit: no installed toolkit suits the target, so none is chosen");
	error_set(request->error, NULL, 0, "cuda_toolkit: CUDA %s is not installed",
		  request->value);
	return fail_hinting(
		request->error,
		"'ptconf --detect' lists the toolkits found; CUDA_HOME can point to another");
}

static bool set_host_compiler(const struct request *request, const char *path)
{
	struct resolution *out = request->out;

	out->changes = changes_merge(request->inquiry->arena, out->changes,
				     cuda_redirect_ccbin(request->inquiry, path));
	return set_mapped(request, path);
}

bool resolve_cuda_host_compiler(const struct request *request)
{
	if (!is_auto(request))
		return set_host_compiler(request, request->value);

	struct cuda cuda = cuda_selected(request->inquiry);
	struct selection host = cuda_host_compiler(request->inquiry);
	const char *usable = cuda_usable_gxx(request->inquiry, &cuda);

	if (cuda_accepts(&cuda, host.family, host.version) != NO &&
	    !cuda_defect(request->inquiry, &cuda, host))
		return true;
	return usable ? set_host_compiler(request, usable)
		      : pass_over(request, "cuda_host_compiler: no installed g++ suits the "
					   "toolkit, so none is chosen");
}

/* It stays a setting: the number is worked out at each build, from the memory there is then. */
bool resolve_jobs(const struct request *request)
{
	struct change change = { .scope = SCOPE_SETTING,
				 .name = "jobs",
				 .value = is_auto(request) ? "auto" : request->value };

	if (!is_auto(request) || !text_equal(jobs_wanted(request->inquiry).text, "auto"))
		changes_put(request->inquiry->arena, &request->out->changes, change);
	return true;
}
