#include "core/rules/inquiry.h"

#include "core/base/path.h"
#include "core/cpu/flag_groups.h"

static const char *cross_arch(const struct inquiry *inquiry)
{
	const struct isas *isas = &inquiry->world->tables->isas;
	const struct toolchain *toolchain = &inquiry->toolchain;
	const char *compiler = text_or(toolchain->cxx.path, toolchain->c.path);
	const char *named = compiler ? isas_triple_arch(inquiry->arena, isas, compiler) : NULL;
	const struct isa *declared = isas_find(isas, toolchain->cross_processor);

	if (named || is_empty(toolchain->cross_processor))
		return named;
	return declared ? declared->name : toolchain->cross_processor;
}

const char *inquiry_build_arch(const struct inquiry *inquiry)
{
	return text_or(cross_arch(inquiry), inquiry->world->host->cpu.arch);
}

static const struct cpu *judged_cpu(const struct inquiry *inquiry)
{
	const struct world *world = inquiry->world;
	const char *arch = cross_arch(inquiry);

	if (!arch || text_equal(arch, world->target->cpu.arch) ||
	    (world->target != world->host && text_equal(arch, world->host->cpu.arch)))
		return &world->target->cpu;

	struct cpu *other = ARENA_NEW(inquiry->arena, struct cpu);

	other->arch = arch;
	other->isa = isas_find(&world->tables->isas, arch);
	return other;
}

/* nvcc reads these by itself, whatever the build system. */
static void add_nvcc_variables(struct inquiry *inquiry, struct flag_group *group)
{
	const char *first = config_env(&inquiry->config, "NVCC_PREPEND_FLAGS"),
		   *last = config_env(&inquiry->config, "NVCC_APPEND_FLAGS");
	struct flag_group own = *group;

	group->items = NULL;
	group->count = group->capacity = 0;
	if (first)
		PUSH(inquiry->arena, group,
		     (struct flag_source){ "NVCC_PREPEND_FLAGS", "NVCC_PREPEND_FLAGS", first,
					   SCOPE_ENV });
	FOR_EACH(const struct flag_source, source, own)
		PUSH(inquiry->arena, group, *source);
	if (last)
		PUSH(inquiry->arena, group,
		     (struct flag_source){ "NVCC_APPEND_FLAGS", "NVCC_APPEND_FLAGS", last,
					   SCOPE_ENV });
}

struct inquiry inquiry_new(struct arena *arena, const struct world *world,
			   const struct config *config)
{
	const struct system *system = config->store->system;
	struct inquiry inquiry = {
		.arena = arena,
		.world = world,
		.config = *config,
		.toolchain = system->toolchain(arena, config),
		.flag_groups = system->compiler_flags(arena, config),
	};

	FOR_EACH(struct flag_group, group, inquiry.flag_groups)
		if (group->through_nvcc)
			add_nvcc_variables(&inquiry, group);
	inquiry.flag_notes = flag_notes_new(arena, inquiry.flag_groups);
	inquiry.cpu = judged_cpu(&inquiry);
	return inquiry;
}

struct inquiry inquiry_with(const struct inquiry *inquiry, struct changes changes)
{
	struct config config = config_with(inquiry->arena, &inquiry->config, changes);
	struct inquiry changed = inquiry_new(inquiry->arena, inquiry->world, &config);

	changed.subject = inquiry->subject;
	return changed;
}

struct inquiry inquiry_with_change(const struct inquiry *inquiry, struct change change)
{
	return inquiry_with(inquiry, (struct changes){ &change, 1, 1 });
}

const struct tool *inquiry_tool(const struct inquiry *inquiry, const char *path)
{
	const struct world *world = inquiry->world;

	if (!path)
		return NULL;
	if (!world->survey)
		return tools_find(&world->host->tools, path);

	const char *program = survey_locate(world->survey, path);

	if (!program)
		return NULL;

	const struct tool *known = tools_find(&world->host->tools, program);

	return known ? known : survey_identify(world->survey, program);
}

struct selection inquiry_identify(const struct inquiry *inquiry, struct selection selection)
{
	const struct tool *tool = inquiry_tool(inquiry, selection.path);

	if (tool && tool->version) {
		selection.family = tool->kind;
		selection.version = tool->version;
	}
	return selection;
}

struct selection inquiry_main_compiler(const struct inquiry *inquiry)
{
	return inquiry_identify(inquiry, inquiry->toolchain.cxx.path ? inquiry->toolchain.cxx
								     : inquiry->toolchain.c);
}

const char *inquiry_c_driver(const struct inquiry *inquiry, const char *gxx)
{
	const struct tool *tool = inquiry_tool(inquiry, gxx);

	if (!tool)
		return NULL;

	const char *twin = path_join(inquiry->arena, path_parent(inquiry->arena, gxx),
				     text_replace(inquiry->arena, path_base(gxx), "g++", "gcc"));

	return strings_has(tool->paths, twin) ? twin : NULL;
}

const char *inquiry_builder(const struct inquiry *inquiry)
{
	const char *own = inquiry->toolchain.builder.path;

	if (!inquiry->world->survey || env_which(inquiry->arena, inquiry->config.env, own))
		return own;
	if (text_equal(own, "bazel") && env_which(inquiry->arena, inquiry->config.env, "bazelisk"))
		return "bazelisk";
	return inquiry->config.store->system->name;
}

const char *selection_text(struct arena *arena, struct selection program)
{
	const char *where = program.downloaded ? "downloaded" : text_or(program.path, "none");

	if (!program.family || !program.version)
		return where;
	return arena_printf(arena, "%s %s (%s)", program.family, program.version, where);
}
