#include "core/machine/resources.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/file.h"
#include "core/base/path.h"

enum { MOST_CPUS = 8192, KIB = 1024, MIB = 1024 * 1024 };

/* Lowers `value` to `bound`. A negative number means no limit. */
static void limit(long *value, long long bound)
{
	if (bound >= 0 && (*value < 0 || bound < *value))
		*value = (long)bound;
}

static long long leading_number(const char *text)
{
	if (!text)
		return -1;
	text += strspn(text, BLANKS);
	return strspn(text, DIGITS) ? strtoll(text, NULL, 10) : -1;
}

static long long in_units(long long amount, long long unit)
{
	return amount < 0 ? -1 : amount / unit;
}

static long affinity_count(struct arena *arena)
{
	size_t size = CPU_ALLOC_SIZE(MOST_CPUS);
	cpu_set_t *set = arena_alloc(arena, size);

	return sched_getaffinity(0, size, set) == 0 ? CPU_COUNT_S(size, set) : -1;
}

static long long meminfo_mib(const char *meminfo, const char *key)
{
	const char *line = meminfo ? strstr(meminfo, key) : NULL;

	return line ? in_units(leading_number(line + strlen(key)), KIB) : -1;
}

static const char *read_in(struct arena *arena, const char *folder, const char *name)
{
	return file_text(arena, path_join(arena, folder, name));
}

/* cgroup v1 writes "no limit" as a huge number that varies with the page size. */
static long long v1_limit(struct arena *arena, const char *folder, const char *name)
{
	long long bytes = leading_number(read_in(arena, folder, name));

	return bytes < INT64_MAX / 2 ? bytes : -1;
}

static void limit_by_quota(struct machine *machine, const char *quota_text, const char *period_text)
{
	long long quota = leading_number(quota_text), period = leading_number(period_text);

	if (quota > 0 && period > 0)
		limit(&machine->cores, (quota - 1) / period + 1);
}

/* Tries the files of both cgroup versions; a folder has only one set. */
static void limit_by_group(struct arena *arena, const char *folder, struct machine *machine)
{
	const char *cpu_max = read_in(arena, folder, "cpu.max");
	long long memory = v1_limit(arena, folder, "memory.limit_in_bytes");
	long long with_swap = v1_limit(arena, folder, "memory.memsw.limit_in_bytes");

	limit_by_quota(machine, cpu_max, cpu_max ? strchr(cpu_max, ' ') : NULL);
	limit_by_quota(machine, read_in(arena, folder, "cpu.cfs_quota_us"),
		       read_in(arena, folder, "cpu.cfs_period_us"));
	limit(&machine->memory_mib, in_units(memory, MIB));
	limit(&machine->memory_mib,
	      in_units(leading_number(read_in(arena, folder, "memory.max")), MIB));
	limit(&machine->memory_mib,
	      in_units(leading_number(read_in(arena, folder, "memory.high")), MIB));
	limit(&machine->swap_mib,
	      in_units(leading_number(read_in(arena, folder, "memory.swap.max")), MIB));
	if (memory >= 0 && with_swap >= memory)
		limit(&machine->swap_mib, (with_swap - memory) / MIB);
}

/* A line of mountinfo. */
struct mount {
	const char *root, *point, *type;
	struct strings options;
};

static bool parse_mount(struct arena *arena, const char *line, struct mount *mount)
{
	struct strings head = text_split(arena, line, " "),
		       tail = text_split(arena, strstr(line, " - "), " ");

	if (head.count < 5 || tail.count < 4)
		return false;
	*mount = (struct mount){ head.items[3], head.items[4], tail.items[1],
				 text_split(arena, tail.items[3], ",") };
	return true;
}

/* This process's group in the mounted hierarchy, from the ID:CONTROLLERS:PATH lines; or NULL. */
static const char *group_in(struct arena *arena, const struct mount *mount,
			    struct strings memberships)
{
	FOR_EACH_STRING(line, memberships) {
		const char *controllers = line + strcspn(line, ":");
		const char *path = *controllers ? strchr(++controllers, ':') : NULL;
		const char *first = arena_copy(arena, controllers, strcspn(controllers, ",:"));

		if (path && (*first ? text_equal(mount->type, "cgroup") &&
					      strings_has(mount->options, first)
				    : text_equal(mount->type, "cgroup2")))
			return path + 1;
	}
	return NULL;
}

/*
 * The limits of every ancestor group apply too. In a container, the mount's root is part of the way
 * down the hierarchy.
 */
static void limit_by_hierarchy(const struct context *context, const struct mount *mount,
			       const char *group, struct machine *machine)
{
	struct arena *arena = context->arena;
	struct strings steps = text_split(arena, text_after(group, mount->root), "/");
	const char *folder = context_path(context, mount->point);

	limit_by_group(arena, folder, machine);
	FOR_EACH_STRING(step, steps) {
		folder = path_join(arena, folder, step);
		limit_by_group(arena, folder, machine);
	}
}

static struct strings lines_of(const struct context *context, const char *path)
{
	return text_split(context->arena, file_text(context->arena, context_path(context, path)),
			  "\n");
}

static bool may_set_limits(const struct mount *mount)
{
	return text_equal(mount->type, "cgroup2") || strings_has(mount->options, "cpu") ||
	       strings_has(mount->options, "memory");
}

static void limit_by_cgroups(const struct context *context, struct machine *machine)
{
	struct strings memberships = lines_of(context, "/proc/self/cgroup");
	struct strings mounts = lines_of(context, "/proc/self/mountinfo");

	FOR_EACH_STRING(line, mounts) {
		struct mount mount;

		if (!strstr(line, " - cgroup") || !parse_mount(context->arena, line, &mount))
			continue;

		const char *group = group_in(context->arena, &mount, memberships);

		if (group && may_set_limits(&mount))
			limit_by_hierarchy(context, &mount, group, machine);
	}
}

/* To Slurm, zero means the whole node. */
static long slurm_number(const struct context *context, const char *name)
{
	long number;

	return text_to_count(env_get(context->env, name), &number) && number > 0 &&
			       number <= INT32_MAX
		       ? number
		       : -1;
}

static void limit_by_slurm(const struct context *context, struct machine *machine)
{
	long per_task = slurm_number(context, "SLURM_CPUS_PER_TASK");
	long cpus = per_task > 0 ? per_task : slurm_number(context, "SLURM_CPUS_ON_NODE");
	long per_cpu = slurm_number(context, "SLURM_MEM_PER_CPU");

	limit(&machine->cores, cpus);
	limit(&machine->memory_mib, slurm_number(context, "SLURM_MEM_PER_NODE"));
	if (per_cpu > 0 && cpus > 0)
		limit(&machine->memory_mib, (long long)per_cpu * cpus);
}

void resources_detect(const struct context *context, struct machine *machine)
{
	/* Nothing read here is needed afterwards. */
	struct context scratch = { arena_new(), context->env, context->root };
	const char *meminfo = file_text(scratch.arena, context_path(&scratch, "/proc/meminfo"));

	limit(&machine->cores, affinity_count(scratch.arena));
	limit(&machine->memory_mib, meminfo_mib(meminfo, "MemTotal:"));
	limit(&machine->swap_mib, meminfo_mib(meminfo, "SwapTotal:"));
	limit_by_cgroups(&scratch, machine);
	limit_by_slurm(&scratch, machine);
	arena_free(scratch.arena);
}

long resources_available_mib(void)
{
	struct arena *scratch = arena_new();
	long available = (long)meminfo_mib(file_text(scratch, "/proc/meminfo"), "MemAvailable:");

	arena_free(scratch);
	return available;
}
