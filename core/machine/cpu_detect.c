/*
 * Detects the CPU by asking it directly. Under an emulator, /proc/cpuinfo would describe the host
 * and not the emulated CPU.
 */
#include <sys/auxv.h>
#include <sys/utsname.h>

#include "core/machine/cpu.h"

#if defined(__x86_64__)
#include <cpuid.h>

enum { EAX, EBX, ECX, EDX, OSXSAVE_BIT = 27, CACHED_ANSWERS = 16 };

struct registers {
	unsigned words[4];
};

/*
 * Runs CPUID. Returns zeros beyond the highest leaf, where the raw instruction would return
 * garbage. Results are cached, because in a virtual machine each CPUID traps to the hypervisor.
 */
static struct registers cpuid(unsigned leaf, unsigned subleaf)
{
	static struct answer {
		unsigned leaf, subleaf;
		struct registers registers;
	} answers[CACHED_ANSWERS];
	static size_t count;
	struct registers r = { 0 };

	for (size_t i = 0; i < count; i++)
		if (answers[i].leaf == leaf && answers[i].subleaf == subleaf)
			return answers[i].registers;
	__get_cpuid_count(leaf, subleaf, &r.words[EAX], &r.words[EBX], &r.words[ECX],
			  &r.words[EDX]);
	if (count < COUNT_OF(answers))
		answers[count++] = (struct answer){ leaf, subleaf, r };
	return r;
}

static uint64_t enabled_state(void)
{
	uint32_t low, high;

	if (!(cpuid(1, 0).words[ECX] >> OSXSAVE_BIT & 1))
		return 0;
	__asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
	return (uint64_t)high << 32 | low;
}

static bool is_reported(const struct feature_bit *bit)
{
	if (bit->leaf == 7 && bit->subleaf > cpuid(7, 0).words[EAX])
		return false;
	if (!(cpuid(bit->leaf, bit->subleaf).words[bit->word] >> bit->bit & 1))
		return false;
	return !bit->state || (enabled_state() & bit->state) == bit->state;
}

static void read_names(struct arena *arena, struct cpu *cpu)
{
	struct registers id = cpuid(0, 0);
	const unsigned vendor[] = { id.words[EBX], id.words[EDX], id.words[ECX] };
	const struct registers brand[] = { cpuid(0x80000002, 0), cpuid(0x80000003, 0),
					   cpuid(0x80000004, 0) };
	const char *model = text_trim(arena, arena_copy(arena, (const char *)brand, sizeof(brand)));

	cpu->vendor = arena_copy(arena, (const char *)vendor, sizeof(vendor));
	cpu->model = *model ? model : NULL;
	cpu->hypervisor = truth_of(strings_has(cpu->flags, "hypervisor"));
}

#else

static bool is_reported(const struct feature_bit *bit)
{
	return getauxval(bit->leaf == 1 ? AT_HWCAP : AT_HWCAP2) >> bit->bit & 1;
}

static void read_names(struct arena *arena, struct cpu *cpu)
{
#if defined(__aarch64__)
	enum { CPUID_BIT = 11 }; /* the kernel lets programs read the ID registers */
	unsigned long midr = 0;

	if (getauxval(AT_HWCAP) >> CPUID_BIT & 1)
		__asm__ volatile("mrs %0, midr_el1" : "=r"(midr));
	cpu->microarch = cpu_name_of_part(arena, cpu->isa, midr >> 24 & 0xff, midr >> 4 & 0xfff);
#else
	(void)arena, (void)cpu;
#endif
}

#endif

static void read_flags(struct arena *arena, struct cpu *cpu)
{
	struct features present = { 0 };

	for (size_t i = 0; i < cpu->isa->features.count; i++) {
		const struct feature *feature = &cpu->isa->features.items[i];

		if (!feature->bit.known || !is_reported(&feature->bit))
			continue;

		/* A virtual machine may report AVX2 without AVX, and then neither is usable. */
		struct features with_feature = present;

		features_add(&with_feature, i);
		if (features_count(features_without(feature->needs, with_feature)) == 0) {
			present = with_feature;
			strings_add_once(arena, &cpu->flags, feature->cpuinfo);
		}
	}
}

struct cpu cpu_detect(const struct context *context, const struct isas *isas)
{
	struct cpu cpu = { 0 };
	struct utsname system;

	if (uname(&system) != 0)
		return cpu;
	cpu.arch = arena_strdup(context->arena, system.machine);
	cpu.isa = isas_find(isas, cpu.arch);
	if (cpu.isa) {
		read_flags(context->arena, &cpu);
		read_names(context->arena, &cpu);
	}
	cpu_complete(&cpu, isas);
	return cpu;
}
