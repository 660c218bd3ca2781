#include "core/gpu/cuda.h"

#include <string.h>

#include "core/base/path.h"
#include "core/base/version.h"
#include "core/base/words.h"
#include "core/gpu/mappings.h"
#include "core/toolchain/flags.h"
#include "core/toolchain/tools.h"

#define FIRST_WITH_NVCC_CCBIN "12.6"

static bool will_enable_cuda(const struct scenario *scenario)
{
	return scenario->config.forecast &&
	       strings_has(scenario->config.forecast->languages, "CUDA");
}

/* A switch that is on only by default means "if there is a toolkit", unless the scripts insist. */
static bool is_idle_default(const struct scenario *scenario)
{
	struct strings switches = cuda_switches(scenario);

	FOR_EACH_STRING(name, switches)
		if (config_chosen(&scenario->config,
				  change_of_option(scenario->arena, name, NULL).name))
			return false;
	return !will_enable_cuda(scenario) && !cuda_selected(scenario).nvcc.version;
}

bool cuda_is_used(const struct scenario *scenario)
{
	const struct cuda_mapping *mapping = cuda_mapping(scenario);
	enum truth own =
		mapping_switch(scenario->arena, &scenario->config, cuda_switches(scenario));

	if (mapping->shown_by.count)
		return mapping_switch(scenario->arena, &scenario->config, mapping->shown_by) == YES;
	if (mapping->on)
		return scenario->toolchain.nvcc.path && mapping->common.options.count &&
		       text_equal(text_or(config_option(&scenario->config,
							mapping->common.options.items[0]),
					  mapping->on),
				  mapping->on);
	if (own != UNKNOWN)
		return own == YES && !is_idle_default(scenario);

	/*
	 * The if_present switches are only guesses, so being on does not prove that CUDA is used.
	 * But being off does disprove it, because the entry for nvcc stays in the cache after CUDA
	 * is switched off.
	 */
	return mapping_switch(scenario->arena, &scenario->config, mapping->common.if_present) !=
		       NO &&
	       (scenario->toolchain.nvcc.path || will_enable_cuda(scenario) ||
		(scenario->world->generated && scenario->world->generated->cuda_files));
}

bool cuda_is_switched_on(const struct scenario *scenario)
{
	const struct cuda_mapping *mapping = cuda_mapping(scenario);

	return cuda_is_used(scenario) || mapping_switch(scenario->arena, &scenario->config,
							mapping->common.if_present) == YES;
}

static const char *detected_limit(const char *own, const char *from_table)
{
	return text_equal(own, NO_LIMIT) ? NULL : text_or(own, from_table);
}

static struct cuda describe(const struct scenario *scenario, struct selection nvcc,
			    const struct tool *tool)
{
	const struct toolkit *known = tables_toolkit(scenario->world->tables, nvcc.version);
	struct cuda cuda = { .nvcc = nvcc,
			     .limits = known ? *known : (struct toolkit){ 0 },
			     .origin = "table" };

	cuda.limits.version = known ? known->version : nvcc.version;
	if (!tool)
		return cuda;
	cuda.limits.max_gcc = detected_limit(tool->max_gcc, cuda.limits.max_gcc);
	cuda.limits.max_clang = detected_limit(tool->max_clang, cuda.limits.max_clang);
	if (tool->max_gcc)
		cuda.origin = "host_config.h";
	if (tool->archs.count)
		cuda.limits.archs = tool->archs;
	return cuda;
}

struct cuda cuda_of_tool(const struct scenario *scenario, const struct tool *tool)
{
	return describe(scenario,
			(struct selection){ tool_own_path(tool), NULL, tool->kind, tool->version },
			tool);
}

struct cuda cuda_selected(const struct scenario *scenario)
{
	struct selection nvcc = scenario->toolchain.nvcc;

	if (!nvcc.downloaded)
		nvcc.path = text_or(nvcc.path, "nvcc");
	nvcc = scenario_identify(scenario, nvcc);

	/* CMake can compile CUDA with Clang, and then none of nvcc's limits apply. */
	if (!text_equal(nvcc.family, "cuda"))
		nvcc.version = NULL;
	return describe(scenario, nvcc, scenario_tool(scenario, nvcc.path));
}

/* Without the CUDA language, only FindCUDA's cache entry records the version. */
const char *cuda_replaced_version(const struct scenario *scenario)
{
	const struct config *config = &scenario->config;
	struct selection nvcc = scenario->toolchain.nvcc;
	const char *recorded = text_equal(nvcc.family, "cuda") ? nvcc.version : NULL;

	if (!nvcc.path || !config->store->system->capabilities.has_configure_step)
		return NULL;
	if (!recorded && text_equal(config_option(config, "CUDA_NVCC_EXECUTABLE"), nvcc.path) &&
	    !config_is_edited(config, "CUDA_NVCC_EXECUTABLE"))
		recorded = config_option(config, "CUDA_VERSION");

	const char *old = regex_find(scenario->arena, "^\\d+\\.\\d+", recorded);
	const struct tool *now = old ? scenario_tool(scenario, nvcc.path) : NULL;

	return now && text_equal(now->kind, "cuda") && now->version &&
			       version_compare_to_bound(now->version, old) != 0
		       ? old
		       : NULL;
}

/* Finds the value of the last -ccbin in a line of flags. nvcc uses the last one. */
static bool find_ccbin(struct arena *arena, const char *line, struct word *value)
{
	static const char *const spellings[] = { "-ccbin", "--compiler-bindir" };
	struct words words = words_split(arena, text_or(line, ""));

	*value = (struct word){ 0 };
	FOR_EACH(const struct word, word, words) {
		FOR_EACH_ROW(const char *const, spelling, spellings) {
			const char *rest = text_after(word->text, *spelling);

			if (rest && *rest == '=')
				*value = (struct word){
					.text = rest + 1,
					.start = word->start + strcspn(line + word->start, "=") + 1,
					.end = word->end
				};
			else if (rest && !*rest && word < LAST(words))
				*value = word[1];
		}
	}
	return value->text != NULL;
}

static void take_ccbin(struct arena *arena, const char *line, const char *origin,
		       struct selection *host)
{
	struct word value;

	if (find_ccbin(arena, line, &value))
		*host = (struct selection){ .path = value.text, .option = origin };
}

struct changes cuda_redirect_ccbin(const struct scenario *scenario, const char *path)
{
	struct changes changes = { 0 };
	struct word value;

	FOR_EACH(const struct flag_group, group, *flag_groups_of(scenario))
		FOR_EACH(const struct flag_source, source, *group)
			if (group->through_nvcc &&
			    !text_equal(source->name, "NVCC_PREPEND_FLAGS") &&
			    find_ccbin(scenario->arena, source->value, &value))
				changes_put(scenario->arena, &changes,
					    (struct change){ .scope = source->scope,
							     .name = source->option,
							     .value = words_edit(scenario->arena,
										 source->value,
										 &value, path),
							     .implied = true });
	return changes;
}

/* -ccbin may name the folder that holds gcc. */
static const char *program_of_ccbin(const struct scenario *scenario, const char *path)
{
	const char *inside = path_join(scenario->arena, path, "gcc");

	if (scenario->world->detection ? path_is_folder(path)
				       : scenario_tool(scenario, inside) != NULL)
		return inside;
	return path;
}

/* nvcc puts its own folder first on PATH, and distributions install a compatible gcc there. */
static const char *default_host(const struct scenario *scenario)
{
	const struct tool *nvcc = scenario_tool(scenario, cuda_selected(scenario).nvcc.path);

	if (!nvcc)
		return "gcc";
	FOR_EACH_STRING(path, nvcc->paths) {
		const char *beside =
			path_join(scenario->arena, path_parent(scenario->arena, path), "gcc");

		if (scenario->world->detection
			    ? path_is_program(beside) &&
				      path_exists(arena_printf(scenario->arena, "%s.profile", path))
			    : scenario_tool(scenario, beside) != NULL)
			return beside;
	}
	return "gcc";
}

/*
 * The commands are compared with the options that they were generated from, so the answer stays the
 * same while those options are edited.
 */
bool cuda_host_follows_cxx(const struct scenario *scenario)
{
	const struct generated *generated = scenario->world->generated;
	const struct compile_line *line = generated ? generated_most_common(generated, true) : NULL;

	if (!scenario->toolchain.cxx.path || host_compiler_mapping(scenario)->follows_cxx)
		return scenario->toolchain.cxx.path != NULL;
	if (!line || !line->host_compiler || generated->stale)
		return false;

	struct config written = config_as_written(&scenario->config);
	struct toolchain before = written.store->system->toolchain(scenario->arena, &written);

	return before.cuda_host.path && text_equal(line->host_compiler, before.cxx.path) &&
	       !path_same(before.cuda_host.path, before.cxx.path) &&
	       !strings_has(before.edited_outside, before.cuda_host.option);
}

/*
 * From lowest to highest precedence: PATH, NVCC_CCBIN, NVCC_PREPEND_FLAGS, the build system's host
 * compiler, the build system's flags, NVCC_APPEND_FLAGS.
 */
struct selection cuda_host_compiler(const struct scenario *scenario)
{
	struct arena *arena = scenario->arena;
	const struct config *config = &scenario->config;
	const char *version = cuda_selected(scenario).limits.version,
		   *ccbin = config_env(config, "NVCC_CCBIN");
	struct selection host = { .path = default_host(scenario) };

	if (scenario->toolchain.cuda_host.downloaded)
		return scenario->toolchain.cuda_host;
	if (!is_empty(ccbin) && version && version_compare(version, FIRST_WITH_NVCC_CCBIN) >= 0)
		host = (struct selection){ .path = ccbin, .option = "NVCC_CCBIN" };
	take_ccbin(arena, config_env(config, "NVCC_PREPEND_FLAGS"), "NVCC_PREPEND_FLAGS", &host);
	if (scenario->toolchain.cuda_host.path)
		host = scenario->toolchain.cuda_host;
	if (scenario->toolchain.cuda_host.path && cuda_host_follows_cxx(scenario))
		host = scenario->toolchain.cxx;
	FOR_EACH(const struct flag_group, group, *flag_groups_of(scenario))
		FOR_EACH(const struct flag_source, source, *group)
			if (group->through_nvcc && source->scope == SCOPE_OPTION)
				take_ccbin(arena, source->value, source->name, &host);
	take_ccbin(arena, config_env(config, "NVCC_APPEND_FLAGS"), "NVCC_APPEND_FLAGS", &host);
	host.path = program_of_ccbin(scenario, host.path);
	return scenario_identify(scenario, host);
}

enum truth cuda_accepts(const struct cuda *cuda, const char *family, const char *version)
{
	const char *limit = NULL;

	if (text_equal(family, "gcc"))
		limit = cuda->limits.max_gcc;
	else if (text_equal(family, "clang"))
		limit = cuda->limits.max_clang;
	return limit && version ? truth_of(version_compare_to_bound(version, limit) <= 0) : UNKNOWN;
}

static bool is_between(const char *version, const char *first, const char *last)
{
	return version && version_compare(version, first) >= 0 &&
	       version_compare_to_bound(version, last) <= 0;
}

const char *cuda_defect(const struct scenario *scenario, const struct cuda *cuda,
			struct selection host)
{
	FOR_EACH(const struct defect, defect, scenario->world->tables->defects)
		if (text_equal(host.family, "gcc") &&
		    is_between(cuda->limits.version, defect->first_cuda, defect->last_cuda) &&
		    is_between(host.version, defect->first_gcc, defect->last_gcc))
			return defect->symptom;
	return NULL;
}

const char *cuda_usable_gxx(const struct scenario *scenario, const struct cuda *cuda)
{
	const struct tool *best = NULL;

	FOR_EACH(const struct tool, tool, scenario->world->host->tools) {
		if (!text_equal(tool->kind, "gcc") || !tool_cxx_path(tool) ||
		    cuda_accepts(cuda, tool->kind, tool->version) != YES ||
		    cuda_defect(
			    scenario, cuda,
			    (struct selection){ .family = tool->kind, .version = tool->version }))
			continue;
		if (version_compare(tool->version, text_or(cuda->limits.min_gcc, "0")) >= 0 &&
		    (!best || version_major(tool->version) > version_major(best->version)))
			best = tool;
	}
	return best ? tool_cxx_path(best) : NULL;
}

static void add_words(struct arena *arena, struct strings *all, const char *line)
{
	struct words words = words_split(arena, text_or(line, ""));

	FOR_EACH(const struct word, word, words)
		PUSH(arena, all, word->text);
}

struct strings cuda_nvcc_words(const struct scenario *scenario)
{
	struct strings all = { 0 };

	add_words(scenario->arena, &all, config_env(&scenario->config, "NVCC_PREPEND_FLAGS"));
	FOR_EACH(const struct flag_group, group, *flag_groups_of(scenario))
		FOR_EACH(const struct flag_source, source, *group)
			if (group->through_nvcc && source->scope == SCOPE_OPTION)
				add_words(scenario->arena, &all, source->value);
	add_words(scenario->arena, &all,
		  text_replace(scenario->arena,
			       text_or(config_option(&scenario->config, "CUDA_NVCC_FLAGS"), ""),
			       ";", " "));
	add_words(scenario->arena, &all, config_env(&scenario->config, "NVCC_APPEND_FLAGS"));
	return all;
}

enum truth cuda_compiles_for(struct arena *arena, const struct cuda *cuda, const char *capability)
{
	const char *number = arena_copy(arena, capability, strspn(capability, DIGITS "."));

	return cuda->limits.archs.count
		       ? truth_of(strings_has(cuda->limits.archs,
					      text_replace(arena, number, ".", "")))
		       : UNKNOWN;
}
