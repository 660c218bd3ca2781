/* A machine as JSON. */
#include "tui/cli/report.h"

static json_t *cpu_json(const struct cpu *cpu)
{
	json_t *json = json_object();

	json_put(json, "arch", json_text(cpu->arch));
	json_put(json, "vendor", json_text(cpu->vendor));
	json_put(json, "model", json_text(cpu->model));
	json_put(json, "microarch", json_text(cpu->microarch));
	if (cpu->flags.count)
		json_put(json, "flags", json_strings(cpu->flags));
	json_put(json, "hypervisor", json_truth(cpu->hypervisor));
	return json;
}

static json_t *gpus_json(const struct gpus *gpus)
{
	json_t *list = json_array();

	FOR_EACH(const struct gpu, gpu, *gpus)
		json_push(list, json_pack("{so so so}", "name", json_text(gpu->name),
					  "compute_capability", json_text(gpu->capability),
					  "memory_mib", json_count(gpu->memory_mib)));
	return list;
}

static json_t *tool_json(const struct tool *tool)
{
	json_t *json = json_object();

	json_put(json, "kind", json_text(tool->kind));
	json_put(json, "version", json_text(tool->version));
	json_put(json, "paths", json_strings(tool->paths));
	if (tool->max_gcc)
		json_put(json, "max_gcc", json_text(tool->max_gcc));
	if (tool->max_clang)
		json_put(json, "max_clang", json_text(tool->max_clang));
	if (tool->archs.count)
		json_put(json, "archs", json_strings(tool->archs));
	if (tool->numpy)
		json_put(json, "numpy", json_text(tool->numpy));
	if (tool->launcher)
		json_put(json, "launcher", json_text(tool->launcher));
	return json;
}

/* A report that has this object as its "machine" member can be used as a machine profile. */
json_t *machine_json(const struct machine *machine)
{
	json_t *json = json_object();

	json_put(json, "cpu", cpu_json(&machine->cpu));
	json_put(json, "cores", json_count(machine->cores));
	json_put(json, "memory_mib", json_count(machine->memory_mib));
	json_put(json, "swap_mib", json_count(machine->swap_mib));
	json_put(json, "glibc", json_text(machine->glibc));
	if (machine->gpus.known)
		json_put(json, "gpus", gpus_json(&machine->gpus));
	json_put(json, "driver", json_text(machine->gpus.driver));
	if (machine->tools.known) {
		json_t *tools = json_array();

		FOR_EACH(const struct tool, tool, machine->tools)
			json_push(tools, tool_json(tool));
		json_put(json, "tools", tools);
	}
	return json;
}
