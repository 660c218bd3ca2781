/* Tests of detection on simulated machines, whose /proc and /sys are below the context's root. */
#include "tests/unit/unit.h"

#include "core/machine/detection.h"
#include "core/machine/resources.h"

static struct machine resources_of(const struct context *t)
{
	struct machine machine = machine_unknown();

	unit_write(t, "/proc/meminfo", "MemTotal: 67108864 kB\nSwapTotal: 2097152 kB\n");
	resources_detect(t, &machine);
	return machine;
}

UNIT_TEST(cgroup_v2_limits_of_any_ancestor_apply)
{
	unit_write(t, "/proc/self/cgroup", "0::/job/step\n");
	unit_write(t, "/proc/self/mountinfo", "3 2 0:4 / /cg rw shared:1 - cgroup2 cgroup2 rw\n");
	unit_write(t, "/cg/job/cpu.max", "50000 100000\n");
	unit_write(t, "/cg/job/memory.max", "8589934592\n");
	unit_write(t, "/cg/job/step/cpu.max", "max 100000\n");
	unit_write(t, "/cg/job/step/memory.max", "max\n");
	unit_write(t, "/cg/job/step/memory.swap.max", "0\n");
	unit_write(t, "/cg/other/memory.max", "1048576\n");

	struct machine machine = resources_of(t);

	assert_int_equal(machine.cores, 1);
	assert_int_equal(machine.memory_mib, 8192);
	assert_int_equal(machine.swap_mib, 0);
}

UNIT_TEST(cgroup_v1_in_a_container_on_a_hybrid_host)
{
	unit_write(t, "/proc/self/cgroup",
		   "4:memory:/docker/abc\n2:cpu,cpuacct:/docker/abc\n0::/\n");
	unit_write(t, "/proc/self/mountinfo",
		   "1 0 0:1 /docker/abc /cg/memory rw - cgroup cgroup rw,memory\n"
		   "2 0 0:2 /docker/abc /cg/cpu rw - cgroup cgroup rw,cpu,cpuacct\n"
		   "3 0 0:3 / /cg/unified rw - cgroup2 cgroup2 rw\n");
	unit_write(t, "/cg/memory/memory.limit_in_bytes", "4294967296\n");
	unit_write(t, "/cg/memory/memory.memsw.limit_in_bytes", "9223372036854771712\n");
	unit_write(t, "/cg/cpu/cpu.cfs_quota_us", "100000\n");
	unit_write(t, "/cg/cpu/cpu.cfs_period_us", "100000\n");

	struct machine machine = resources_of(t);

	assert_int_equal(machine.cores, 1);
	assert_int_equal(machine.memory_mib, 4096);
	assert_int_equal(machine.swap_mib, 2048);
}

UNIT_TEST(slurm_limits_apply_and_zero_is_the_whole_node)
{
	t->env = env_with(t->arena, t->env, "SLURM_MEM_PER_NODE", "0");
	assert_int_equal(resources_of(t).memory_mib, 65536);
	t->env = env_with(t->arena, t->env, "SLURM_CPUS_PER_TASK", "1");
	t->env = env_with(t->arena, t->env, "SLURM_MEM_PER_CPU", "3000");
	assert_int_equal(resources_of(t).memory_mib, 3000);
	assert_int_equal(resources_of(t).cores, 1);
}

static const struct machine *detection_with_deadline(const struct context *t, int deadline_ms)
{
	struct tables *tables = ARENA_NEW(t->arena, struct tables);
	struct machine *machine = ARENA_NEW(t->arena, struct machine);
	struct error error;

	assert_true(tables_load(t, tables, &error));

	struct detection *detection = detection_start(t, tables, machine);

	detection->probes = probes_new(t, deadline_ms);
	while (detection_busy(detection))
		detection_step(detection, 50);
	return machine;
}

static struct gpus gpus_of(const struct context *t)
{
	return detection_with_deadline(t, PROBE_DEADLINE_MS)->gpus;
}

UNIT_TEST(proc_stands_in_for_an_nvidia_smi_that_hangs_or_floods)
{
	static const char *const scripts[] = { "exec /bin/sleep 600", "exec /usr/bin/yes" };

	unit_write(t, "/proc/driver/nvidia/version",
		   "NVRM version: NVIDIA UNIX Open Kernel Module for x86_64  555.58.02  "
		   "Release\nGCC version:  gcc version 13.2.0\n");
	unit_write(t, "/proc/driver/nvidia/gpus/0000:01:00.0/information",
		   "Model: \t\t Tesla V100-SXM2-16GB\nIRQ: 1\n");
	FOR_EACH_ROW(const char *const, script, scripts) {
		unit_write_program(t, "/bin/nvidia-smi", *script);

		struct gpus gpus = detection_with_deadline(t, 100)->gpus;

		assert_int_equal(gpus.count, 1);
		assert_string_equal(gpus.items[0].capability, "7.0");
		assert_string_equal(gpus.driver, "555.58.02");
		assert_string_equal(gpus.failure, "nvidia-smi did not answer in time");
	}
}

UNIT_TEST(a_failing_nvidia_smi_means_unknown_not_none)
{
	static const int statuses[] = { 4, 9, 12, 15, 18, 255 };

	FOR_EACH_ROW(const int, status, statuses) {
		unit_write_program(t, "/bin/nvidia-smi",
				   arena_printf(t->arena, "echo Failed >&2; exit %d", *status));
		assert_false(gpus_of(t).known);
		assert_string_equal(
			gpus_of(t).failure,
			arena_printf(t->arena, "nvidia-smi exited with %d: Failed", *status));
	}
}

UNIT_TEST(no_gpu_is_known_only_if_the_bus_has_none)
{
	assert_true(gpus_of(t).known);
	unit_write_program(t, "/bin/nvidia-smi", "echo No devices were found; exit 6");
	assert_true(gpus_of(t).known);
	unit_write(t, "/sys/bus/pci/devices/0000:01:00.0/vendor", "0x10de\n");
	unit_write(t, "/sys/bus/pci/devices/0000:01:00.0/class", "0x030200\n");
	assert_false(gpus_of(t).known);
}

UNIT_TEST(a_jetson_is_known_by_its_device_tree)
{
	unit_write(t, "/proc/device-tree/model", "NVIDIA Jetson AGX Orin Developer Kit");
	assert_int_equal(gpus_of(t).count, 1);
	assert_string_equal(gpus_of(t).items[0].capability, "8.7");
	unit_write(t, "/proc/device-tree/model", "NVIDIA Orin Nano Developer Kit");
	assert_string_equal(gpus_of(t).items[0].capability, "8.7");
}

UNIT_TEST(gpu_names_match_whole_words_and_the_longest_wins)
{
	struct tables tables;
	struct error error;

	assert_true(tables_load(t, &tables, &error));
	assert_string_equal(tables_capability(t->arena, &tables, "NVIDIA A100-SXM4-80GB"), "8.0");
	assert_string_equal(tables_capability(t->arena, &tables, "GeForce GTX TITAN X"), "5.2");
	assert_null(tables_capability(t->arena, &tables, "NVIDIA A1000"));
}
