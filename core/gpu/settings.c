#include "core/gpu/settings.h"

#include <string.h>

#include "core/base/path.h"
#include "core/base/version.h"
#include "core/cpu/flag_fix.h"
#include "core/cpu/flag_fix_separate.h"
#include "core/cpu/options.h"
#include "core/gpu/archs.h"
#include "core/jobs/jobs.h"
#include "core/toolchain/compilers.h"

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
void set_options(const struct request *request, struct strings names, const char *value, bool add)
{
	FOR_EACH_STRING(name, names) {
		struct change change = change_of_option(request->inquiry->arena, name, value);
		bool present = config_option(&request->inquiry->config, change.name) != NULL;

		change.type = present ? TYPE_NONE : change.type;
		change.implied = true;
		if (add || config_will_have(&request->inquiry->config, change.name))
			changes_put(request->inquiry->arena, &request->out->changes,
				    config_spell(request->inquiry->arena, &request->inquiry->config,
						 change));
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

bool set_mapped(const struct request *request, const char *value)
{
	set_options(request, request->mapping->options, value, true);
	set_options(request, request->mapping->if_present, value, false);
	set_variables(request, request->mapping->env, value, true);
	set_variables(request, request->mapping->env_if_present, value, false);
	return true;
}

/* Only the languages that the build has, once that is known. */
static bool set_compiler(const struct request *request, const struct tool *tool)
{
	const struct toolchain *now = &request->inquiry->toolchain;

	if (now->cxx.path && tool_cxx_path(tool))
		set_options(request, request->mapping->options, tool_cxx_path(tool), true);
	if (now->c.path && tool_c_path(tool))
		set_options(request, request->mapping->c_options, tool_c_path(tool), true);
	return true;
}

/* A teammate's compiler is a preference: the same family will do, and else the one in use. */
bool resolve_compiler(const struct request *request)
{
	const struct inquiry *inquiry = request->inquiry;
	struct arena *arena = inquiry->arena;
	struct selection now = inquiry_main_compiler(inquiry);
	const char *family = arena_copy(arena, request->value, strcspn(request->value, "-"));
	bool with_cxx = inquiry->toolchain.cxx.path != NULL;

	if (*request->value == '/' && inquiry_tool(inquiry, request->value))
		return set_compiler(request, inquiry_tool(inquiry, request->value));
	if (compiler_is(arena, now, request->value))
		return true;
	if (now.downloaded)
		return pass_over(request, "compiler: the build downloads its own");

	const struct tool *tool = compiler_find(inquiry, request->value, with_cxx);

	if (tool)
		return set_compiler(request, tool);
	tool = compiler_is(arena, now, family) ? NULL : compiler_find(inquiry, family, with_cxx);
	pass_over(request,
		  arena_printf(arena, "compiler: %s is not installed, so another stands in",
			       request->value));
	return !tool || set_compiler(request, tool);
}

/* A name that the compiler is too old for gives way to the nearest one that it knows. */
static const char *selector_for(const struct request *request, const struct cpu *cpu)
{
	struct arena *arena = request->inquiry->arena;
	const struct microarch *microarch = cpu_best_microarch(cpu, NULL, NULL);

	if (microarch)
		microarch = flags_nearest_microarch(request->inquiry, microarch,
						    inquiry_main_compiler(request->inquiry));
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
	request->out->changes =
		changes_merge(inquiry->arena, request->out->changes,
			      (flags_stand_alone(inquiry) ? flags_cure_for : flags_retarget)(
				      inquiry, &cpu, selector, !request->mapping->replace_only));
	request->out->changes = changes_merge(
		inquiry->arena, request->out->changes,
		cpu_options_retarget(inquiry, &cpu, text_equal(request->value, "native")));
	return true;
}

bool resolve_cuda(const struct request *request)
{
	const struct inquiry *inquiry = request->inquiry;
	const struct mapping *mapping = request->mapping;
	bool wanted = value_is_true(request->value), has_switch = mapping->options.count > 0;

	if (mapping->shown_by.count && wanted == cuda_is_used(inquiry))
		return true;
	FOR_EACH_STRING(name, mapping->if_present)
		has_switch |= config_will_have(&inquiry->config, name);
	if (!has_switch && inquiry->config.store->configured && wanted != cuda_is_used(inquiry))
		return pass_over(request, "cuda: ptconf knows no CUDA switch of this project, and "
					  "looks for one after the configure");
	return set_mapped(request,
			  wanted ? text_or(mapping->on, "ON") : text_or(mapping->off, "OFF"));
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
	if (mapped.mapping->syntax == SYNTAX_TENSORFLOW)
		return set_mapped(&mapped, archs_for_tensorflow(request->inquiry, wanted));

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
	const char *root = path_parent(arena, path_parent(arena, nvcc));
	const struct tool *tool = inquiry_tool(request->inquiry, nvcc);

	set_options(request, request->mapping->roots, root, true);
	set_options(request, request->mapping->roots_if_present, root, false);
	if (tool && tool->version)
		set_options(request, request->mapping->versions_if_present, tool->version, false);
	return set_mapped(request, nvcc);
}

/* Which releases can be downloaded is the project's to say, so none is chosen unasked. */
static bool set_download(const struct request *request, const char *option)
{
	struct arena *arena = request->inquiry->arena;
	struct strings names = { &option, 1, 1 };

	if (!version_is_valid(request->value))
		return pass_over(request,
				 arena_printf(arena,
					      "cuda_toolkit: the build downloads its own, so "
					      "only a release can be chosen (%s)",
					      option));
	set_options(request, names,
		    arena_printf(arena, strchr(request->value, '.') ? "%s.0" : "%s.0.0",
				 request->value),
		    true);
	return true;
}

bool resolve_cuda_toolkit(const struct request *request)
{
	struct cuda current = cuda_selected(request->inquiry);

	if (*request->value == '/' && !current.nvcc.downloaded)
		return set_toolkit(request, request->value);
	if (is_auto(request)
		    ? compiles_for_target(request->inquiry, &current)
		    : current.limits.version &&
			      version_compare_to_bound(current.limits.version, request->value) == 0)
		return true;
	if (current.nvcc.downloaded)
		return set_download(request, current.nvcc.option);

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
		"'ptconf --detect' lists the toolkits found, and CUDA_HOME can point to another; "
		"with 'cuda_toolkit: auto' any that suits the cards will do");
}

static bool set_host_compiler(const struct request *request, const char *path)
{
	struct resolution *out = request->out;

	if (request->mapping->wants_c_driver)
		path = text_or(inquiry_c_driver(request->inquiry, path), path);
	out->changes = changes_merge(request->inquiry->arena, out->changes,
				     cuda_redirect_ccbin(request->inquiry, path));
	return set_mapped(request, path);
}

static bool works_with(const struct inquiry *inquiry, const struct cuda *cuda,
		       struct selection host)
{
	return cuda_accepts(cuda, host.family, host.version) != NO &&
	       !cuda_defect(inquiry, cuda, host);
}

/* A name that is not installed, or that the toolkit refuses, counts as auto. */
bool resolve_cuda_host_compiler(const struct request *request)
{
	const struct inquiry *inquiry = request->inquiry;

	if (*request->value == '/')
		return set_host_compiler(request, request->value);
	if (inquiry->toolchain.cuda_host_is_free)
		return true;

	struct cuda cuda = cuda_selected(inquiry);
	struct selection host = cuda_host_compiler(inquiry);
	const struct tool *named = compiler_find(inquiry, request->value, true);
	const char *usable = cuda_usable_gxx(inquiry, &cuda);

	if (named &&
	    works_with(inquiry, &cuda,
		       (struct selection){ .family = named->kind, .version = named->version }))
		return (compiler_is(inquiry->arena, host, request->value) &&
			works_with(inquiry, &cuda, host)) ||
		       set_host_compiler(request, tool_cxx_path(named));
	if (!is_auto(request))
		pass_over(request, arena_printf(inquiry->arena,
						"cuda_host_compiler: %s %s, so it counts as auto",
						request->value,
						named ? "does not work with the toolkit"
						      : "is not installed"));
	if (works_with(inquiry, &cuda, host))
		return true;
	return usable ? set_host_compiler(request, usable)
		      : pass_over(request, "cuda_host_compiler: no installed g++ suits the "
					   "toolkit, so none is chosen");
}

/* A flag holds for every build, whoever starts it, so it is lowered only if it has to be. */
static bool set_jobs_flag(const struct request *request)
{
	long safe = jobs_safe(request->inquiry);

	if (!is_auto(request))
		return set_mapped(request, request->value);
	return safe < 0 || jobs_count(request->inquiry) <= safe ||
	       set_mapped(request, arena_printf(request->inquiry->arena, "%ld", safe));
}

/* Otherwise it stays a setting: the number is worked out at each build, from the memory there is.
 */
bool resolve_jobs(const struct request *request)
{
	struct change change = { .scope = SCOPE_SETTING,
				 .name = "jobs",
				 .value = is_auto(request) ? "auto" : request->value };

	if (request->mapping->options.count)
		return set_jobs_flag(request);
	if (!is_auto(request) || !text_equal(jobs_wanted(request->inquiry).text, "auto"))
		changes_put(request->inquiry->arena, &request->out->changes, change);
	return true;
}
