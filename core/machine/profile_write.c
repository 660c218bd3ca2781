/* Writes a machine as a YAML profile. */
#include <string.h>

#include "core/base/buffer.h"
#include "core/data/schema.h"
#include "core/machine/profile.h"

enum { LINE_WIDTH = 78 };

/* Each of these writes one line that starts with lead, or nothing for an unknown value. */

static void put_text(struct buffer *out, const char *lead, const char *text)
{
	if (text)
		buffer_printf(out, "%s %s\n", lead, yaml_scalar(out->arena, text));
}

static void put_count(struct buffer *out, const char *lead, long count)
{
	if (count >= 0)
		buffer_printf(out, "%s %ld\n", lead, count);
}

static void put_list(struct buffer *out, const char *lead, struct strings items)
{
	size_t indent = strlen(lead) + 2, column = indent;

	for (size_t i = 0; i < items.count; i++) {
		const char *item = yaml_scalar(out->arena, items.items[i]);

		if (i == 0) {
			buffer_printf(out, "%s [", lead);
		} else if (column + strlen(item) > LINE_WIDTH) {
			buffer_printf(out, ",\n%*s", (int)indent, "");
			column = indent;
		} else {
			buffer_puts(out, ", ");
		}
		buffer_printf(out, "%s%s", item, i + 1 == items.count ? "]\n" : "");
		column += strlen(item) + 2;
	}
}

static void put_cpu(struct buffer *out, const struct cpu *cpu)
{
	buffer_puts(out, "  cpu:\n");
	put_text(out, "    arch:", cpu->arch);
	put_text(out, "    vendor:", cpu->vendor);
	put_text(out, "    model:", cpu->model);
	put_text(out, "    microarch:", cpu->microarch);
	put_list(out, "    flags:", cpu->flags);
	if (cpu->hypervisor != UNKNOWN)
		buffer_printf(out, "    hypervisor: %s\n",
			      cpu->hypervisor == YES ? "true" : "false");
}

static void put_gpu(struct buffer *out, const struct gpu *gpu)
{
	struct arena *arena = out->arena;
	struct strings fields = { 0 };

	if (gpu->name)
		PUSH(arena, &fields,
		     arena_printf(arena, "name: %s", yaml_scalar(arena, gpu->name)));
	if (gpu->capability)
		PUSH(arena, &fields,
		     arena_printf(arena, "compute_capability: %s",
				  yaml_scalar(arena, gpu->capability)));
	if (gpu->memory_mib >= 0)
		PUSH(arena, &fields, arena_printf(arena, "memory_mib: %ld", gpu->memory_mib));
	buffer_printf(out, "    - {%s}\n", strings_join(arena, fields, ", "));
}

static void put_gpus(struct buffer *out, const struct gpus *gpus)
{
	put_text(out, "  #", gpus->failure);
	if (gpus->known)
		buffer_printf(out, "  gpus:%s\n", gpus->count ? "" : " []");
	FOR_EACH(const struct gpu, gpu, *gpus)
		put_gpu(out, gpu);
	put_text(out, "  driver:", gpus->driver);
}

static void put_tools(struct buffer *out, const struct tools *tools)
{
	if (tools->known)
		buffer_printf(out, "  tools:%s\n", tools->count ? "" : " []");
	FOR_EACH(const struct tool, tool, *tools) {
		put_text(out, "    - kind:", tool->kind);
		put_text(out, "      version:", tool->version);
		put_list(out, "      paths:", tool->paths);
		put_text(out, "      max_gcc:", tool->max_gcc);
		put_text(out, "      max_clang:", tool->max_clang);
		put_list(out, "      archs:", tool->archs);
		put_text(out, "      numpy:", tool->numpy);
		put_text(out, "      launcher:", tool->launcher);
	}
}

const char *profile_text(struct arena *arena, const struct machine *machine)
{
	struct buffer out = { .arena = arena };

	buffer_printf(&out, "ptconf: %d\nmachine:\n", FORMAT_VERSION);
	put_cpu(&out, &machine->cpu);
	put_count(&out, "  cores:", machine->cores);
	put_count(&out, "  memory_mib:", machine->memory_mib);
	put_count(&out, "  swap_mib:", machine->swap_mib);
	put_text(&out, "  glibc:", machine->glibc);
	put_gpus(&out, &machine->gpus);
	put_tools(&out, &machine->tools);
	return buffer_text(&out);
}
