#include "core/workspace/overview.h"

#include "core/toolchain/tools.h"
#include "core/workspace/private.h"

static struct cpu_overview overview_of_cpu(struct arena *arena, const struct cpu *cpu)
{
	struct cpu_overview overview = { cpu_label(arena, cpu) };

	if (!cpu->isa)
		return overview;
	overview.has = isa_feature_names(arena, cpu->isa, cpu->has);
	overview.lacks = isa_feature_names(arena, cpu->isa, cpu->lacks);
	FOR_EACH_STRING(name, cpu->isa->notable)
		if (!overview.notable_lack && strings_has(overview.lacks, name))
			overview.notable_lack = name;
	return overview;
}

static void add_tools(const struct scenario *scenario, struct overview *overview)
{
	overview->c = scenario_identify(scenario, scenario->toolchain.c);
	overview->cxx = scenario_identify(scenario, scenario->toolchain.cxx);
	overview->main_compiler = scenario_main_compiler(scenario);
	overview->builder = scenario_identify(scenario, scenario->toolchain.builder);
	overview->uses_cuda = cuda_is_used(scenario);
	if (overview->uses_cuda) {
		struct cuda cuda = cuda_selected(scenario);

		overview->nvcc = scenario_identify(scenario, cuda.nvcc);
		overview->cuda_host = scenario_identify(scenario, cuda_host_compiler(scenario));
		overview->cuda_version = cuda.limits.version;
	}
	FOR_EACH(const struct tool, tool, overview->host->tools)
		PUSH(scenario->arena, &overview->installed,
		     (struct installed_tool){ tool->kind, tool->version, tool_own_path(tool) });
}

struct overview workspace_overview(struct workspace *workspace, struct arena *arena)
{
	struct scenario scenario = *workspace_scenario(workspace);
	const struct world *world = scenario.world;
	struct overview overview = {
		.project_name = project_name(world->project, scenario.config.store),
		.project_title = project_title(world->project, scenario.config.store),
		.project_version = world->project_version,
		.host = world->host,
		.target = world->target,
		.is_described = !world->detection,
		.target_cpu = overview_of_cpu(arena, &world->target->cpu),
		.host_cpu_label = cpu_label(arena, &world->host->cpu),
	};

	scenario.arena = arena;
	add_tools(&scenario, &overview);
	return overview;
}

const char *workspace_target_label(struct workspace *workspace, struct arena *arena)
{
	return machine_label(arena, workspace_scenario(workspace)->world->target);
}
