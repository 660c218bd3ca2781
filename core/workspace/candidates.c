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

struct role_trials {
	const struct scenario *scenario;
	const struct rules *rules;
	struct strings ignored;
	enum role role;
	struct {
		ARRAY_OF(struct findings);
	} results; /* the findings as things are, then those with each candidate */
};

enum role candidates_role_of(const struct scenario *scenario, const char *name)
{
	const char *own = text_or(flag_variable(name), name);

	for (enum role role = ROLE_COMPILER; role < ROLE_COUNT; role++)
		if (mapping_has_name(project_mapping(scenario->world->project, settings[role]),
				     own))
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

/* The objections that need no rule. */
static const char *plain_objection(const struct role_trials *trials, const struct tool *tool)
{
	const struct scenario *scenario = trials->scenario;
	bool needs_cxx = trials->role != ROLE_COMPILER || scenario->toolchain.cxx.path;

	if (selected(scenario, trials->role).downloaded)
		return "the build downloads its own";
	if (trials->role == ROLE_CUDA_TOOLKIT)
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

static struct candidate candidate_of(const struct role_trials *trials, const struct tool *tool)
{
	const struct scenario *scenario = trials->scenario;
	bool wants_cxx = trials->role == ROLE_CUDA_HOST_COMPILER ||
			 (trials->role == ROLE_COMPILER && scenario->toolchain.cxx.path);
	struct candidate candidate = {
		.role = trials->role,
		.tool = tool,
		.path = text_or(wants_cxx ? tool_cxx_path(tool) : tool_c_path(tool),
				tool_own_path(tool)),
		.in_use = scenario_tool(scenario, selected(scenario, trials->role).path) == tool,
		.objection = plain_objection(trials, tool),
	};
	struct change wish = { SCOPE_SETTING, settings[trials->role]->name, candidate.path };
	struct resolution resolution = { 0 };
	struct error ignored;

	if (!candidate.objection && !candidate.in_use &&
	    changes_resolve(scenario, (struct changes){ &wish, 1, 1 }, &resolution, &ignored))
		candidate.changes = resolution.changes;

	/* Reuse the spelling that is already written, so that returning to it is no change. */
	FOR_EACH(struct change, change, candidate.changes) {
		const char *written =
			config_written(&scenario->config, change->scope, change->name);

		if (value_is_found(written) && scenario_tool(scenario, written) == tool)
			change->value = written;
	}
	return candidate;
}

static bool names_the_role(const struct role_trials *trials, const struct finding *finding)
{
	FOR_EACH_STRING(option, finding->options)
		if (candidates_role_of(trials->scenario, option) == trials->role)
			return true;
	return false;
}

static bool is_avoidable(const struct role_trials *trials, const struct finding *finding)
{
	FOR_EACH(const struct findings, other, trials->results)
		if (!findings_has(other, finding))
			return true;
	return false;
}

/*
 * A finding that every candidate has does not count against this one, unless it names the option
 * that selects the tool.
 */
static const struct finding *worst_finding(const struct role_trials *trials,
					   const struct findings *findings)
{
	const struct finding *worst = NULL;

	FOR_EACH(const struct finding, finding, *findings) {
		if (finding->rule->severity == SEVERITY_NOTE ||
		    (worst && finding->rule->severity != worst->rule->severity))
			break;
		if (names_the_role(trials, finding))
			return finding;
		if (!worst && is_avoidable(trials, finding))
			worst = finding;
	}
	return worst;
}

static void set_objection(struct candidate *candidate, const struct finding *finding)
{
	if (!finding || candidate->objection)
		return;
	candidate->objection = finding->brief;
	candidate->reason = finding->message;
	candidate->severity = finding->rule->severity;
}

static void check_with(struct role_trials *trials, struct changes changes)
{
	struct scenario trial = scenario_with(trials->scenario, changes);

	PUSH(trial.arena, &trials->results, rules_check(&trial, trials->rules, trials->ignored));
}

static void try_role(struct role_trials *trials, struct candidates *candidates)
{
	size_t first = candidates->count;

	check_with(trials, (struct changes){ 0 });
	FOR_EACH(const struct tool, tool, trials->scenario->world->host->tools) {
		if (!is_for_role(tool, trials->role) || !tool->paths.count)
			continue;
		PUSH(trials->scenario->arena, candidates, candidate_of(trials, tool));
		check_with(trials, LAST(*candidates)->changes);
	}
	for (size_t i = first; i < candidates->count; i++)
		set_objection(&candidates->items[i],
			      worst_finding(trials, &trials->results.items[i - first + 1]));
}

struct candidates candidates_try(const struct scenario *scenario, const struct rules *rules,
				 struct strings ignored)
{
	struct candidates candidates = { 0 };

	for (enum role role = ROLE_COMPILER; role < ROLE_COUNT; role++)
		if (role == ROLE_COMPILER || cuda_is_switched_on(scenario))
			try_role(&(struct role_trials){ scenario, rules, ignored, role },
				 &candidates);
	return candidates;
}
