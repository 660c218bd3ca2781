#include "core/workspace/candidates.h"

#include "core/gpu/cuda.h"
#include "core/gpu/mappings.h"
#include "core/model/flag.h"
#include "core/project/project.h"
#include "core/rules/verdict.h"
#include "core/toolchain/compilers.h"
#include "core/toolchain/settings.h"
#include "core/toolchain/tools.h"

static const struct setting *const settings[ROLE_COUNT] = {
	[ROLE_COMPILER] = &compiler_setting,
	[ROLE_CUDA_TOOLKIT] = &cuda_toolkit_setting,
	[ROLE_CUDA_HOST_COMPILER] = &cuda_host_compiler_setting,
};

struct audition {
	const struct inquiry *inquiry;
	const struct rules *rules;
	struct strings ignored;
	enum role role;
	struct {
		ARRAY_OF(struct verdict);
	} verdicts; /* the present one, then that of each candidate */
};

enum role candidates_role_of(const struct inquiry *inquiry, const char *name)
{
	const char *own = text_or(flag_variable(name), name);

	for (enum role role = ROLE_COMPILER; role < ROLE_COUNT; role++)
		if (mapping_names(project_mapping(inquiry->world->project, settings[role]), own))
			return role;
	return ROLE_NONE;
}

static struct selection selected(const struct inquiry *inquiry, enum role role)
{
	if (role == ROLE_COMPILER)
		return inquiry_main_compiler(inquiry);
	return role == ROLE_CUDA_TOOLKIT ? cuda_selected(inquiry).nvcc
					 : cuda_host_compiler(inquiry);
}

static bool is_for_role(const struct tool *tool, enum role role)
{
	if (role == ROLE_CUDA_TOOLKIT)
		return text_equal(tool->kind, "cuda");
	return text_equal(tool->kind, "gcc") || text_equal(tool->kind, "clang");
}

/* What no rule need say. */
static const char *plain_objection(const struct audition *audition, const struct tool *tool)
{
	const struct inquiry *inquiry = audition->inquiry;
	bool needs_cxx = audition->role != ROLE_COMPILER || inquiry->toolchain.cxx.path;

	if (selected(inquiry, audition->role).downloaded)
		return "the build downloads its own";
	if (audition->role == ROLE_CUDA_TOOLKIT)
		return NULL;
	if (!text_equal(compiler_arch(inquiry, tool_own_path(tool)), inquiry_build_arch(inquiry)))
		return arena_printf(
			inquiry->arena, "makes code for %s",
			text_or(compiler_arch(inquiry, tool_own_path(tool)), "this host"));
	if (needs_cxx ? !tool_cxx_path(tool) : !tool_c_path(tool))
		return needs_cxx ? "has no C++ compiler" : "has no C compiler";
	return NULL;
}

static struct candidate candidate_of(const struct audition *audition, const struct tool *tool)
{
	const struct inquiry *inquiry = audition->inquiry;
	bool wants_cxx = audition->role == ROLE_CUDA_HOST_COMPILER ||
			 (audition->role == ROLE_COMPILER && inquiry->toolchain.cxx.path);
	struct candidate candidate = {
		.role = audition->role,
		.tool = tool,
		.path = text_or(wants_cxx ? tool_cxx_path(tool) : tool_c_path(tool),
				tool_own_path(tool)),
		.in_use = inquiry_tool(inquiry, selected(inquiry, audition->role).path) == tool,
		.objection = plain_objection(audition, tool),
	};
	struct change wish = { SCOPE_SETTING, settings[audition->role]->name, candidate.path };
	struct resolution resolution = { 0 };
	struct error ignored;

	if (!candidate.objection && !candidate.in_use &&
	    changes_resolve(inquiry, (struct changes){ &wish, 1, 1 }, &resolution, &ignored))
		candidate.changes = resolution.changes;

	/* Going back to the one that is written is no change, by whatever name it stands there. */
	FOR_EACH(struct change, change, candidate.changes) {
		const char *written = config_written(&inquiry->config, change->scope, change->name);

		if (value_is_found(written) && inquiry_tool(inquiry, written) == tool)
			change->value = written;
	}
	return candidate;
}

static bool names_the_role(const struct audition *audition, const struct finding *finding)
{
	FOR_EACH_STRING(option, finding->options)
		if (candidates_role_of(audition->inquiry, option) == audition->role)
			return true;
	return false;
}

static bool another_is_spared(const struct audition *audition, const struct finding *finding)
{
	FOR_EACH(const struct verdict, other, audition->verdicts)
		if (!verdict_has(other, finding))
			return true;
	return false;
}

/* A finding that every choice has is not this one's fault, unless it names the very option. */
static const struct finding *worst_fault(const struct audition *audition,
					 const struct verdict *verdict)
{
	const struct finding *worst = NULL;

	FOR_EACH(const struct finding, finding, *verdict) {
		if (finding->rule->severity == SEVERITY_NOTE ||
		    (worst && finding->rule->severity != worst->rule->severity))
			break;
		if (names_the_role(audition, finding))
			return finding;
		if (!worst && another_is_spared(audition, finding))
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

static void judge(struct audition *audition, struct changes changes)
{
	struct inquiry trial = inquiry_with(audition->inquiry, changes);

	PUSH(trial.arena, &audition->verdicts,
	     verdict_reach_quickly(&trial, audition->rules, audition->ignored));
}

static void try_role(struct audition *audition, struct candidates *candidates)
{
	size_t first = candidates->count;

	judge(audition, (struct changes){ 0 });
	FOR_EACH(const struct tool, tool, audition->inquiry->world->host->tools) {
		if (!is_for_role(tool, audition->role) || !tool->paths.count)
			continue;
		PUSH(audition->inquiry->arena, candidates, candidate_of(audition, tool));
		judge(audition, LAST(*candidates)->changes);
	}
	for (size_t i = first; i < candidates->count; i++)
		object(&candidates->items[i],
		       worst_fault(audition, &audition->verdicts.items[i - first + 1]));
}

struct candidates candidates_try(const struct inquiry *inquiry, const struct rules *rules,
				 struct strings ignored)
{
	struct candidates candidates = { 0 };

	for (enum role role = ROLE_COMPILER; role < ROLE_COUNT; role++)
		if (role == ROLE_COMPILER || cuda_is_switched_on(inquiry))
			try_role(&(struct audition){ inquiry, rules, ignored, role }, &candidates);
	return candidates;
}
