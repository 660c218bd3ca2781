#include "core/machine/isa.h"

#include <string.h>

#include "core/base/path.h"
#include "core/base/version.h"

const struct isa *isas_find(const struct isas *isas, const char *arch)
{
	FOR_EACH(const struct isa, isa, *isas) {
		if (text_equal_nocase(isa->name, arch))
			return isa;
		FOR_EACH_STRING(alias, isa->aliases)
			if (text_equal_nocase(alias, arch))
				return isa;
	}
	return NULL;
}

const struct microarch *isa_microarch(const struct isa *isa, const char *name)
{
	FOR_EACH(const struct microarch, microarch, isa->microarchs)
		if (text_equal(microarch->name, name) || strings_has(microarch->aliases, name))
			return microarch;
	return NULL;
}

const struct isa *isas_with_microarch(const struct isas *isas, const char *name)
{
	FOR_EACH(const struct isa, isa, *isas)
		if (isa_microarch(isa, name))
			return isa;
	return NULL;
}

const char *isas_triple_arch(struct arena *arena, const struct isas *isas, const char *program)
{
	const char *name = path_base(program);

	if (!strstr(name, "-linux-") && !strstr(name, "-none-") && !strstr(name, "-w64-"))
		return NULL;

	const char *arch = arena_copy(arena, name, strcspn(name, "-"));
	const struct isa *isa = isas_find(isas, arch);

	return isa ? isa->name : arch;
}

struct strings isas_microarch_names(struct arena *arena, const struct isas *isas)
{
	struct strings names = { 0 };

	FOR_EACH(const struct isa, isa, *isas)
		FOR_EACH(const struct microarch, microarch, isa->microarchs)
			PUSH(arena, &names, microarch->name);
	return names;
}

struct features isa_features_of_kind(const struct isa *isa, enum feature_kind kind)
{
	struct features set = { 0 };

	for (size_t i = 0; i < isa->features.count; i++)
		if (isa->features.items[i].kind == kind)
			features_add(&set, i);
	return set;
}

struct strings isa_feature_names(struct arena *arena, const struct isa *isa, struct features set)
{
	struct strings names = { 0 };

	for (size_t i = 0; i < isa->features.count; i++)
		if (features_has(set, i))
			PUSH(arena, &names, isa->features.items[i].name);
	return names;
}

const char *isa_features_in_words(struct arena *arena, const struct isa *isa, struct features set,
				  size_t most)
{
	struct strings all = isa_feature_names(arena, isa, set), names = { 0 };

	FOR_EACH_STRING(name, isa->notable)
		if (strings_has(all, name))
			PUSH(arena, &names, text_upper(arena, name));
	FOR_EACH_STRING(name, all)
		strings_add_once(arena, &names, text_upper(arena, name));
	if (names.count < 2)
		return strings_join(arena, names, "");

	size_t named = names.count > most + 1 ? most : names.count - 1;
	const char *tail = named + 1 == names.count
				   ? names.items[named]
				   : arena_printf(arena, "%zu more", names.count - named);

	names.count = named;
	return arena_printf(arena, "%s and %s", strings_join(arena, names, ", "), tail);
}

bool since_allows(const struct since *since, const char *family, const char *version)
{
	const char *first = NULL;

	if (text_equal(family, "gcc"))
		first = since->gcc;
	else if (text_equal(family, "clang"))
		first = since->clang;
	else if (text_equal(family, "binutils"))
		first = since->binutils;
	return !first || !version || version_compare(version, first) >= 0;
}

bool features_has(struct features set, size_t feature)
{
	return set.words[feature / 64] >> feature % 64 & 1;
}

void features_add(struct features *set, size_t feature)
{
	set->words[feature / 64] |= UINT64_C(1) << feature % 64;
}

struct features features_or(struct features a, struct features b)
{
	for (size_t i = 0; i < COUNT_OF(a.words); i++)
		a.words[i] |= b.words[i];
	return a;
}

struct features features_and(struct features a, struct features b)
{
	for (size_t i = 0; i < COUNT_OF(a.words); i++)
		a.words[i] &= b.words[i];
	return a;
}

struct features features_without(struct features a, struct features b)
{
	for (size_t i = 0; i < COUNT_OF(a.words); i++)
		a.words[i] &= ~b.words[i];
	return a;
}

int features_count(struct features set)
{
	int count = 0;

	for (size_t i = 0; i < COUNT_OF(set.words); i++)
		count += __builtin_popcountll(set.words[i]);
	return count;
}
