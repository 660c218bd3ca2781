#include "core/machine/machine.h"

#include <string.h>

#include "core/base/path.h"

struct machine machine_unknown(void)
{
	return (struct machine){ .cores = -1, .memory_mib = -1, .swap_mib = -1 };
}

const char *machine_label(struct arena *arena, const struct machine *machine)
{
	const char *cpu = cpu_label(arena, &machine->cpu);
	struct strings cards = { 0 };

	FOR_EACH(const struct gpu, gpu, machine->gpus)
		strings_add_once(arena, &cards,
				 text_or(gpu->name, text_or(gpu->capability, "a GPU")));
	return cards.count ? arena_printf(arena, "%s, with %s", cpu,
					  strings_in_words(arena, cards, cards.count))
			   : cpu;
}

const struct tool *tools_find(const struct tools *tools, const char *path)
{
	bool bare = !strchr(path, '/');

	FOR_EACH(const struct tool, tool, *tools)
		FOR_EACH_STRING(own, tool->paths)
			if (text_equal(bare ? path_base(own) : own, path))
				return tool;
	return NULL;
}

const struct tool *tools_first(const struct tools *tools, const char *kind)
{
	FOR_EACH(const struct tool, tool, *tools)
		if (text_equal(tool->kind, kind))
			return tool;
	return NULL;
}

const char *tool_cxx_path(const struct tool *tool)
{
	static const char *const best_first[] = { "g++-", "g++", "c++" };

	FOR_EACH_ROW(const char *const, part, best_first)
		FOR_EACH_STRING(path, tool->paths)
			if (strstr(path_base(path), *part))
				return path;
	return NULL;
}

const char *tool_c_path(const struct tool *tool)
{
	static const char *const best_first[] = { "gcc-", "clang-", "gcc", "clang", "cc" };

	FOR_EACH_ROW(const char *const, part, best_first)
		FOR_EACH_STRING(path, tool->paths)
			if (strstr(path_base(path), *part) && !strstr(path_base(path), "++"))
				return path;
	return NULL;
}

const char *tool_own_path(const struct tool *tool)
{
	FOR_EACH_STRING(path, tool->paths)
		if (tool->version && strstr(path, tool->version))
			return path;
	return tool->paths.count ? *LAST(tool->paths) : NULL;
}

struct strings gpus_capabilities(struct arena *arena, const struct gpus *gpus)
{
	struct strings capabilities = { 0 };

	FOR_EACH(const struct gpu, gpu, *gpus) {
		if (!gpu->capability)
			return (struct strings){ 0 };
		strings_add_once(arena, &capabilities, gpu->capability);
	}
	return capabilities;
}
