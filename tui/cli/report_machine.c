/* A machine as JSON. */
#include "tui/cli/report.h"

static void report_cpu(struct json *json, const struct cpu *cpu)
{
	json_object(json, "cpu");
	json_text(json, "arch", cpu->arch);
	json_text(json, "vendor", cpu->vendor);
	json_text(json, "model", cpu->model);
	json_text(json, "microarch", cpu->microarch);
	if (cpu->flags.count)
		json_strings(json, "flags", cpu->flags);
	json_truth(json, "hypervisor", cpu->hypervisor);
	json_end_object(json);
}

static void report_gpus(struct json *json, const struct gpus *gpus)
{
	json_array(json, "gpus");
	FOR_EACH(const struct gpu, gpu, *gpus) {
		json_object(json, NULL);
		json_text(json, "name", gpu->name);
		json_text(json, "compute_capability", gpu->capability);
		json_count(json, "memory_mib", gpu->memory_mib);
		json_end_object(json);
	}
	json_end_array(json);
}

static void report_tool(struct json *json, const struct tool *tool)
{
	json_object(json, NULL);
	json_text(json, "kind", tool->kind);
	json_text(json, "version", tool->version);
	json_strings(json, "paths", tool->paths);
	if (tool->max_gcc)
		json_text(json, "max_gcc", tool->max_gcc);
	if (tool->max_clang)
		json_text(json, "max_clang", tool->max_clang);
	if (tool->archs.count)
		json_strings(json, "archs", tool->archs);
	if (tool->numpy)
		json_text(json, "numpy", tool->numpy);
	if (tool->launcher)
		json_text(json, "launcher", tool->launcher);
	json_end_object(json);
}

/* With the opening "ptconf" member, this is a profile too. */
void report_machine(struct json *json, const struct machine *machine)
{
	json_object(json, "machine");
	report_cpu(json, &machine->cpu);
	json_count(json, "cores", machine->cores);
	json_count(json, "memory_mib", machine->memory_mib);
	json_count(json, "swap_mib", machine->swap_mib);
	json_text(json, "glibc", machine->glibc);
	if (machine->gpus.known)
		report_gpus(json, &machine->gpus);
	json_text(json, "driver", machine->gpus.driver);
	if (machine->tools.known) {
		json_array(json, "tools");
		FOR_EACH(const struct tool, tool, machine->tools)
			report_tool(json, tool);
		json_end_array(json);
	}
	json_end_object(json);
}
