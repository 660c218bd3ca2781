/* The machine page: the tools in use, the hardware, and the installed tools. */
#include "core/workspace/workspace.h"
#include "tui/text/describe.h"

static void add(struct page *page, const char *label, const char *text)
{
	page_item(page, STYLE_DIM, arena_printf(page->arena, "  %-14s", label),
		  text_or(text, "unknown"));
}

static void add_heading(struct page *page, const char *heading, const char *origin)
{
	page_gap(page);
	PUSH(page->arena, page,
	     (struct paragraph){ arena_printf(page->arena, "%s  ", heading), origin, STYLE_STRONG,
				 STYLE_DIM });
}

const char *describe_tool(struct arena *arena, const char *kind, const char *version)
{
	static const char *const titles[] = { "GCC",   "Clang", "CUDA",  "cuDNN",
					      "CMake", "Ninja", "Bazel", "Python" };

	FOR_EACH_ROW(const char *const, title, titles)
		kind = text_equal_nocase(*title, kind) ? *title : kind;
	return version ? arena_printf(arena, "%s %s", kind, version) : kind;
}

static const char *feature_list(struct arena *arena, struct strings names)
{
	return names.count ? strings_join(arena, names, " ") : "no known feature";
}

static void add_cpu(struct page *page, const struct overview *overview)
{
	struct arena *arena = page->arena;
	const struct cpu *cpu = &overview->target->cpu;

	add(page, "model", overview->target_cpu.label);
	add(page, "kind",
	    arena_printf(arena, "%s%s%s%s", text_or(cpu->arch, "unknown"),
			 cpu->microarch ? ", " : "", text_or(cpu->microarch, ""),
			 cpu->hypervisor == YES ? ", in a virtual machine" : ""));
	if (!cpu->isa)
		return;
	add(page, "has", feature_list(arena, overview->target_cpu.has));
	add(page, "lacks", feature_list(arena, overview->target_cpu.lacks));
}

static void add_gpus(struct page *page, const struct gpus *gpus)
{
	FOR_EACH(const struct gpu, gpu, *gpus)
		add(page, "GPU",
		    arena_printf(page->arena, "%s, compute capability %s",
				 text_or(gpu->name, "GPU"), text_or(gpu->capability, "unknown")));
	if (!gpus->count)
		add(page, "GPUs", gpus->known ? "none" : NULL);
	if (gpus->count || gpus->driver)
		add(page, "driver", gpus->driver);
	if (gpus->failure)
		add(page, "failure", gpus->failure);
}

static const char *amount(struct arena *arena, long mib)
{
	return mib < 0 ? NULL : mib ? arena_printf(arena, "%.1f GiB", (double)mib / 1024) : "none";
}

static void add_resources(struct page *page, const struct machine *host)
{
	add(page, "cores", host->cores < 0 ? NULL : arena_printf(page->arena, "%ld", host->cores));
	add(page, "memory", amount(page->arena, host->memory_mib));
	add(page, "swap", amount(page->arena, host->swap_mib));
	add(page, "glibc", host->glibc);
}

static void add_selection(struct page *page, const char *label, struct selection used)
{
	if (used.downloaded)
		add(page, label, "one that the build downloads");
	else if (used.path)
		add(page, label,
		    arena_printf(page->arena, "%s%s%s (%s)",
				 used.family ? describe_tool(page->arena, used.family, used.version)
					     : "",
				 used.family ? ", " : "", used.path, text_or(used.option, "PATH")));
}

static void add_toolchain(struct page *page, const struct overview *overview)
{
	add_heading(page, "This build uses", "and what selects each");
	add_selection(page, "C", overview->c);
	add_selection(page, "C++", overview->cxx);
	if (overview->uses_cuda) {
		add_selection(page, "CUDA", overview->nvcc);
		add_selection(page, "CUDA host", overview->cuda_host);
	}
	add_selection(page, "build system", overview->builder);
}

void describe_machine(struct page *page, const struct overview *overview)
{
	const char *given = overview->is_described ? "from --machine" : NULL;
	const char *targeted =
		overview->target != overview->host ? "of the target, from --target" : given;

	add_toolchain(page, overview);
	add_heading(page, "CPU", text_or(targeted, "from the processor itself"));
	add_cpu(page, overview);
	add_heading(page, "GPUs", text_or(targeted, "from nvidia-smi and the kernel"));
	add_gpus(page, &overview->target->gpus);
	add_heading(page, "Room to build",
		    text_or(given, "from the kernel, within container limits"));
	if (overview->target != overview->host)
		add(page, "CPU", overview->host_cpu_label);
	add_resources(page, overview->host);
	add_heading(page, "Installed", text_or(given, "on PATH and in the usual folders"));
	FOR_EACH(const struct installed_tool, tool, overview->installed)
		page_item(page, STYLE_PLAIN,
			  arena_printf(page->arena, "  %-17s ",
				       describe_tool(page->arena, tool->kind, tool->version)),
			  text_or(tool->path, ""));
}
