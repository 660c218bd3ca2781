#include "core/workspace/candidates.h"

#include "core/gpu/cuda.h"
#include "core/gpu/mappings.h"
#include "core/model/flag.h"
#include "core/project/project.h"
#include "core/rules/findings.h"
#include "core/toolchain/compilers.h"
#include "core/toolchain/settings.h"
#include "core/toolchain/tools.h"

static const struct setting *const settings[ROLE_COUNT] = {
	[ROLE_COMPILER] = &compiler_setting,
	[ROLE_CUDA_TOOLKIT] = &cuda_toolkit_setting,
	[ROLE_CUDA_HOST_COMPILER] = &cuda_host_compiler_setting,
};

struct trial_run {
	const struct scenario *scenario;
	const struct rules *rules;
	struct strings ignored;
	enum role role;
	struct {
		ARRAY_OF(struct findings);
	} results; /* the present one, then that of each candidate */
};

enum role candidates_role_of(const struct scenario *scenario, const char *name)
{
	const char *own = text_or(flag_variable(name), name);

	for (enum role role = ROLE_COMPILER; role < ROLE_COUNT; role++)
		if (mapping_names(project_mapping(scenario->world->project, settings[role]), own))
			return role;
	return ROLE_NONE;
}

static struct selection selected(const struct scenario *scenario, enum role role)
{
	if (role == ROLE_COMPILER)
		return scenario_main_compiler(scenario);
	return role == ROLE_CUDA_TOOLKIT ? cuda_selected(scenario).nvcc
					 : cuda_host_compiler(scenario);
}

static bool is_for_role(const struct tool *tool, enum role role)
{
	if (role == ROLE_CUDA_TOOLKIT)
		return text_equal(tool->kind, "cuda");
	return text_equal(tool->kind, "gcc") || text_equal(tool->kind, "clang");
}

/* What no rule need say. */
static const char *plain_objection(const struct trial_run *trial_run, const struct tool *tool)
{
	const struct scenario *scenario = trial_run->scenario;
	bool needs_cxx = trial_run->role != ROLE_COMPILER || scenario->toolchain.cxx.path;

	if (selected(scenario, trial_run->role).downloaded)
		return "the build downloads its own";
	if (trial_run->role == ROLE_CUDA_TOOLKIT)
		return NULL;
	if (!text_equal(compiler_arch(scenario, tool_own_path(tool)),
			scenario_build_arch(scenario)))
		return arena_printf(
			scenario->arena, "makes code for %s",
			text_or(compiler_arch(scenario, tool_own_path(tool)), "this host"));
	if (needs_cxx ? !tool_cxx_path(tool) : !tool_c_path(tool))
		return needs_cxx ? "has no C++ compiler" : "has no C compiler";
	return NULL;
}

static struct candidate candidate_of(const struct trial_run *trial_run, const struct tool *tool)
{
	const struct scenario *scenario = trial_run->scenario;
	bool wants_cxx = trial_run->role == ROLE_CUDA_HOST_COMPILER ||
			 (trial_run->role == ROLE_COMPILER && scenario->toolchain.cxx.path);
	struct candidate candidate = {
		.role = trial_run->role,
		.tool = tool,
		.path = text_or(wants_cxx ? tool_cxx_path(tool) : tool_c_path(tool),
				tool_own_path(tool)),
		.in_use = scenario_tool(scenario, selected(scenario, trial_run->role).path) == tool,
		.objection = plain_objection(trial_run, tool),
	};
	struct change wish = { SCOPE_SETTING, settings[trial_run->role]->name, candidate.path };
	struct resolution resolution = { 0 };
	struct error ignored;

	if (!candidate.objection && !candidate.in_use &&
	    changes_resolve(scenario, (struct changes){ &wish, 1, 1 }, &resolution, &ignored))
		candidate.changes = resolution.changes;

	/* Going back to the one that is written is no change, by whatever name it stands there. */
	FOR_EACH(struct change, change, candidate.changes) {
		const char *written =
			config_written(&scenario->config, change->scope, change->name);

		if (value_is_found(written) && scenario_tool(scenario, written) == tool)
			change->value = written;
	}
	return candidate;
}

static bool names_the_role(const struct trial_run *trial_run, const struct finding *finding)
{
	FOR_EACH_STRING(option, finding->options)
		if (candidates_role_of(trial_run->scenario, option) == trial_run->role)
			return true;
	return false;
}

static bool another_is_spared(const struct trial_run *trial_run, const struct finding *finding)
{
	FOR_EACH(const struct findings, other, trial_run->results)
		if (!findings_has(other, finding))
			return true;
	return false;
}

/* A finding that every choice has is not this one's fault, unless it names the very option. */
static const struct finding *worst_fault(const struct trial_run *trial_run,
					 const struct findings *findings)
{
	const struct finding *worst = NULL;

	FOR_EACH(const struct finding, finding, *findings) {
		if (finding->rule->severity == SEVERITY_NOTE ||
		    (worst && finding->rule->severity != worst->rule->severity))
			break;
		if (names_the_role(trial_run, finding))
			return finding;
		if (!worst && another_is_spared(trial_run, finding))
			worst = finding;
	}
	return worst;
}

static void object(struct candidate *candidate, const struct finding *fault)
{
	if (!fault || candidate->objection)
		return;
	candidate->objection = fault->brief;
	candidate->reason = fault->message;
	candidate->severity = fault->rule->severity;
}

static void judge(struct trial_run *trial_run, struct changes changes)
{
	struct scenario trial = scenario_with(trial_run->scenario, changes);

	PUSH(trial.arena, &trial_run->results,
	     rules_check(&trial, trial_run->rules, trial_run->ignored));
}

static void try_role(struct trial_run *trial_run, struct candidates *candidates)
{
	size_t first = candidates->count;

	judge(trial_run, (struct changes){ 0 });
	FOR_EACH(const struct tool, tool, trial_run->scenario->world->host->tools) {
		if (!is_for_role(tool, trial_run->role) || !tool->paths.count)
			continue;
		PUSH(trial_run->scenario->arena, candidates, candidate_of(trial_run, tool));
		judge(trial_run, LAST(*candidates)->changes);
	}
	for (size_t i = first; i < candidates->count; i++)
		object(&candidates->items[i],
		       worst_fault(trial_run, &trial_run->results.items[i - first + 1]));
}

struct candidates candidates_try(const struct scenario *scenario, const struct rules *rules,
				 struct strings ignored)
{
	struct candidates candidates = { 0 };

	for (enum role role = ROLE_COMPILER; role < ROLE_COUNT; role++)
		if (role == ROLE_COMPILER || cuda_is_switched_on(scenario))
			try_role(&(struct trial_run){ scenario, rules, ignored, role },
				 &candidates);
	return candidates;
}
