/* Facts about the target's CPU and the host's resources. */
#include "core/rules/fact.h"

static const char *host_origin(const struct inquiry *inquiry)
{
	return inquiry->world->survey ? "detected" : "--machine";
}

static const char *cpu_origin(const struct inquiry *inquiry)
{
	if (inquiry->cpu != &inquiry->world->target->cpu)
		return "cross build";
	return inquiry->world->target == inquiry->world->host ? host_origin(inquiry) : "target";
}

static struct value arch(const struct inquiry *inquiry)
{
	return value_text(inquiry->cpu->arch, cpu_origin(inquiry));
}

static struct value name(const struct inquiry *inquiry)
{
	return value_text(cpu_label(inquiry->arena, inquiry->cpu), cpu_origin(inquiry));
}

static struct value vendor(const struct inquiry *inquiry)
{
	return value_text(inquiry->cpu->vendor, cpu_origin(inquiry));
}

static struct value microarch(const struct inquiry *inquiry)
{
	return value_text(inquiry->cpu->microarch, cpu_origin(inquiry));
}

static struct value features(const struct inquiry *inquiry)
{
	const struct cpu *cpu = inquiry->cpu;

	if (!cpu_features_are_known(cpu))
		return (struct value){ 0 };

	struct features real =
		features_without(cpu->has, isa_features_of_kind(cpu->isa, FEATURE_MARKER));

	return value_list(inquiry->arena, isa_feature_names(inquiry->arena, cpu->isa, real),
			  cpu_origin(inquiry));
}

static struct value flags(const struct inquiry *inquiry)
{
	if (!inquiry->cpu->flags.count)
		return (struct value){ 0 };
	return value_list(inquiry->arena, inquiry->cpu->flags, cpu_origin(inquiry));
}

static struct value hypervisor(const struct inquiry *inquiry)
{
	return value_truth(inquiry->cpu->hypervisor, cpu_origin(inquiry));
}

static struct value target_arch(const struct inquiry *inquiry)
{
	return value_text(inquiry->world->target->cpu.arch, "target");
}

static struct value target_is_host(const struct inquiry *inquiry)
{
	return value_truth(truth_of(inquiry->world->target == inquiry->world->host), NULL);
}

static struct value cores(const struct inquiry *inquiry)
{
	return value_count(inquiry->arena, inquiry->world->host->cores, host_origin(inquiry));
}

static struct value memory_mib(const struct inquiry *inquiry)
{
	return value_count(inquiry->arena, inquiry->world->host->memory_mib, host_origin(inquiry));
}

static struct value glibc(const struct inquiry *inquiry)
{
	return value_text(inquiry->world->host->glibc, host_origin(inquiry));
}

const struct fact machine_facts[] = {
	{ "cpu.arch", FACT_TEXT, arch,
	  "The architecture that the build is for: x86_64, ppc64le, aarch64" },
	{ "cpu.name", FACT_TEXT, name, "The target CPU's name, for messages" },
	{ "cpu.vendor", FACT_TEXT, vendor, "GenuineIntel, AuthenticAMD and so on" },
	{ "cpu.microarch", FACT_TEXT, microarch, "GCC's name for the target CPU" },
	{ "cpu.features", FACT_LIST, features,
	  "What it can run: GCC's names on x86, the kernel's elsewhere" },
	{ "cpu.flags", FACT_LIST, flags,
	  "Its /proc/cpuinfo flags; unknown for a CPU given by name" },
	{ "cpu.hypervisor", FACT_BOOL, hypervisor, "Whether it is a virtual CPU" },
	{ "target.arch", FACT_TEXT, target_arch, "The target machine's architecture" },
	{ "target.is_host", FACT_BOOL, target_is_host,
	  "Whether the build will run where it is made" },
	{ "host.cores", FACT_VERSION, cores, "The cores that a build may use" },
	{ "host.memory_mib", FACT_VERSION, memory_mib, "The memory that a build may use" },
	{ "host.glibc", FACT_VERSION, glibc, "The C library's version" },
	{ 0 },
};
