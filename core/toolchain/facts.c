/* Facts about what a project needs of the tools and of memory. */
#include "core/base/version.h"
#include "core/jobs/jobs.h"
#include "core/project/project.h"
#include "core/toolchain/builder.h"

static struct value min_gcc(const struct inquiry *inquiry)
{
	return project_bound(inquiry, "gcc");
}

static struct value min_cuda(const struct inquiry *inquiry)
{
	return project_bound(inquiry, "cuda");
}

static struct value min_cudnn(const struct inquiry *inquiry)
{
	return project_bound(inquiry, "cudnn");
}

static struct value min_cmake(const struct inquiry *inquiry)
{
	const char *declared = inquiry->config.store->builder_floor;

	return declared ? value_text(declared, "CMakeLists.txt") : project_bound(inquiry, "cmake");
}

static struct value tool_version(const struct inquiry *inquiry)
{
	struct builder builder = builder_identify(inquiry);

	return value_text(builder.version, builder.origin);
}

static int by_version(const void *a, const void *b)
{
	return version_compare(((const struct tool *)a)->version,
			       ((const struct tool *)b)->version);
}

static struct value newer_compilers(const struct inquiry *inquiry)
{
	const char *current = inquiry_main_compiler(inquiry).version;
	struct tools newer = { 0 };
	struct strings paths = { 0 };

	FOR_EACH(const struct tool, tool, inquiry->world->host->tools)
		if (text_equal(tool->kind, "gcc") && tool->version && tool_cxx_path(tool) &&
		    version_compare(tool->version, text_or(current, "0")) > 0)
			PUSH(inquiry->arena, &newer, *tool);
	SORT(&newer, by_version);
	FOR_EACH(const struct tool, tool, newer)
		PUSH(inquiry->arena, &paths, tool_cxx_path(tool));
	return value_list(inquiry->arena, paths, NULL);
}

static struct value c_compiler(const struct inquiry *inquiry)
{
	return value_text(inquiry_c_driver(inquiry, inquiry->subject), NULL);
}

static struct value count(const struct inquiry *inquiry)
{
	return value_count(inquiry->arena, jobs_count(inquiry), jobs_wanted(inquiry).origin);
}

static struct value options(const struct inquiry *inquiry)
{
	struct value wanted = jobs_wanted(inquiry);
	struct strings names = inquiry->world->project->mappings[SETTING_JOBS].env;

	names = names.count ? names : inquiry->world->project->mappings[SETTING_JOBS].options;
	names.count = names.count ? 1 : 0;
	if (strings_has(inquiry->world->project->mappings[SETTING_JOBS].env, wanted.origin))
		names = text_split(inquiry->arena, wanted.origin, " ");
	return value_list(inquiry->arena, names, NULL);
}

static struct value fitting(const struct inquiry *inquiry)
{
	return value_count(inquiry->arena, jobs_fitting(inquiry), "memory and swap");
}

static struct value safe(const struct inquiry *inquiry)
{
	return value_count(inquiry->arena, jobs_safe(inquiry), NULL);
}

static struct value appetite(const struct inquiry *inquiry)
{
	long mib = jobs_appetite_mib(inquiry);

	return value_count(inquiry->arena, mib < 0 ? -1 : (mib + 1023) / 1024, "project file");
}

static struct value fewer_jobs(const struct inquiry *inquiry)
{
	long count = jobs_count(inquiry);

	return value_count(inquiry->arena, count > 1 ? count / 2 : -1, NULL);
}

const struct fact need_facts[] = {
	{ "project.min_gcc", FACT_VERSION, min_gcc,
	  "The oldest GCC that this version of the project takes; 0 for any" },
	{ "project.min_cuda", FACT_VERSION, min_cuda, "Likewise for CUDA" },
	{ "project.min_cudnn", FACT_VERSION, min_cudnn, "Likewise for cuDNN" },
	{ "project.min_cmake", FACT_VERSION, min_cmake,
	  "Likewise for CMake, from the source if it is there" },
	{ "build.tool_version", FACT_VERSION, tool_version, "The version of build.tool" },
	{ "compiler.newer", FACT_LIST, newer_compilers,
	  "The installed g++ that are newer than the selected one, oldest first" },
	{ "subject.c_compiler", FACT_TEXT, c_compiler, "The gcc beside the subject, a g++" },
	{ "jobs.count", FACT_VERSION, count, "The jobs that ptconf would build with" },
	{ "jobs.options", FACT_LIST, options, "The variable or flag that sets them" },
	{ "jobs.fitting", FACT_VERSION, fitting, "The most that fit in memory and swap" },
	{ "jobs.fewer", FACT_VERSION, fewer_jobs, "Half as many as now; unknown at one" },
	{ "jobs.safe", FACT_VERSION, safe, "What `auto` comes to" },
	{ "jobs.gib_each", FACT_VERSION, appetite,
	  "The memory that one may take, nvcc's threads included" },
	{ 0 },
};
