/*
 * Reads another machine's CPU from the text of lscpu or /proc/cpuinfo, which may have been pasted
 * from a mail or a forum post.
 */
#include <stdlib.h>
#include <string.h>

#include "core/base/buffer.h"
#include "core/base/utf8.h"
#include "core/machine/cpu.h"

struct field {
	const char *key, *value;
};

struct dump {
	ARRAY_OF(struct field);
};

/* Browsers turn blanks into no-break spaces, and a terminal leaves its colour codes. */
static const char *plain_text(struct arena *arena, const char *text)
{
	struct buffer plain = { .arena = arena };

	text = text_replace(arena, text, UTF8_NO_BREAK_SPACE, " ");
	for (const char *code; (code = strstr(text, "\x1b["));) {
		buffer_add(&plain, text, (size_t)(code - text));
		text = code + 2 + strspn(code + 2, DIGITS ";");
		text += *text != '\0';
	}
	buffer_puts(&plain, text);
	return buffer_text(&plain);
}

/* lscpu wraps its flags over lines that have no colon. */
static struct dump split_fields(struct arena *arena, const char *text)
{
	struct strings lines = text_split(arena, plain_text(arena, text), "\r\n");
	struct dump dump = { 0 };

	FOR_EACH_STRING(quoted, lines) {
		const char *line = quoted + strspn(quoted, "> \t"), *colon = strchr(line, ':');

		if (colon) {
			const char *key =
				text_trim(arena, arena_copy(arena, line, (size_t)(colon - line)));

			PUSH(arena, &dump, (struct field){ key, text_trim(arena, colon + 1) });
		} else if (dump.count && text_equal_nocase(LAST(dump)->key, "flags") &&
			   !strpbrk(line, "`[")) {
			LAST(dump)->value = arena_printf(arena, "%s %s", LAST(dump)->value, line);
		}
	}
	return dump;
}

static const char *field(const struct dump *dump, const char *key)
{
	FOR_EACH(const struct field, found, *dump)
		if (text_equal_nocase(found->key, key) && *found->value)
			return found->value;
	return NULL;
}

static bool is_known_flag(const struct isa *isa, const char *name)
{
	FOR_EACH(const struct feature, feature, isa->features)
		if (text_equal(feature->cpuinfo, name))
			return true;
	return false;
}

/* Wrapping can cut a flag in two, as in "av x2" and "avx 2". */
static struct strings rejoin_flags(struct arena *arena, const struct isa *isa,
				   struct strings pieces)
{
	struct strings flags = { 0 };

	for (size_t i = 0; i < pieces.count; i++) {
		const char *next = i + 1 < pieces.count ? pieces.items[i + 1] : "";
		const char *joined = arena_printf(arena, "%s%s", pieces.items[i], next);
		bool cut = *next && is_known_flag(isa, joined) &&
			   !(is_known_flag(isa, pieces.items[i]) && is_known_flag(isa, next));

		PUSH(arena, &flags, cut ? joined : pieces.items[i]);
		i += cut;
	}
	return flags;
}

/* /proc/cpuinfo does not name the architecture. */
static const char *guess_arch(const struct dump *dump, const struct cpu *cpu)
{
	if (cpu->model && text_starts(cpu->model, "POWER"))
		return "ppc64le";
	if (field(dump, "CPU implementer") || strings_has(cpu->flags, "asimd"))
		return strings_has(cpu->flags, "neon") || strings_has(cpu->flags, "vfp")
			       ? "armv7l"
			       : "aarch64";
	return field(dump, "vendor_id") || strings_has(cpu->flags, "sse2") ? "x86_64" : NULL;
}

/* "POWER8NVL (raw), altivec supported" is power8, "Neoverse-N1" is neoverse-n1. */
static const char *named_microarch(struct arena *arena, const struct dump *dump,
				   const struct cpu *cpu)
{
	const char *implementer = field(dump, "CPU implementer"), *part = field(dump, "CPU part");
	const char *name = text_lower(arena, text_or(cpu->model, ""));
	const char *level = text_after(name, "power");

	if (implementer && part)
		return cpu_name_of_part(arena, cpu->isa, strtoul(implementer, NULL, 0),
					strtoul(part, NULL, 0));
	if (level)
		name = arena_printf(arena, "power%ld", strtol(level, NULL, 10));
	return isa_microarch(cpu->isa, name) ? name : NULL;
}

static long count_cores(const struct dump *dump)
{
	long count = 0;

	if (text_to_count(field(dump, "CPU(s)"), &count))
		return count;
	FOR_EACH(const struct field, found, *dump)
		count += text_equal(found->key, "processor");
	return count ? count : -1;
}

bool cpu_parse_dump(struct arena *arena, const struct isas *isas, const char *text, struct cpu *cpu,
		    long *cores)
{
	struct dump dump = split_fields(arena, text);

	*cpu = (struct cpu){
		.vendor = text_or(field(&dump, "vendor_id"), field(&dump, "Vendor ID")),
		.model = text_or(field(&dump, "model name"), field(&dump, "cpu")),
		.flags = text_split(arena, text_or(field(&dump, "flags"), field(&dump, "Features")),
				    BLANKS),
	};
	cpu->arch = text_or(field(&dump, "Architecture"), guess_arch(&dump, cpu));
	cpu->isa = isas_find(isas, cpu->arch);
	if (cpu->isa) {
		cpu->flags = rejoin_flags(arena, cpu->isa, cpu->flags);
		cpu->microarch = named_microarch(arena, &dump, cpu);
	}
	if (field(&dump, "Hypervisor vendor"))
		cpu->hypervisor = YES;
	else if (strings_has(cpu->flags, "sse2"))
		cpu->hypervisor = truth_of(strings_has(cpu->flags, "hypervisor"));
	cpu_complete(cpu, isas);
	*cores = count_cores(&dump);
	return cpu->arch != NULL;
}
