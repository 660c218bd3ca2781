/*
 * Instruction sets, from presets/tables/cpu/: their features, and the CPUs that compilers know by
 * name.
 */
#ifndef PTCONF_ISA_H
#define PTCONF_ISA_H

#include <stdint.h>

#include "core/base/context.h"
#include "core/base/regex.h"

#define MOST_FEATURES 256

/* A set of one ISA's features, by their position in its table. */
struct features {
	uint64_t words[MOST_FEATURES / 64];
};

enum feature_kind {
	FEATURE_HARD,     /* compilers emit it from plain code */
	FEATURE_SOFT,     /* only intrinsics use it */
	FEATURE_BASELINE, /* every CPU of the architecture has it */
	FEATURE_MARKER,   /* a fact about the CPU, with no compiler flag */
};

/* The first versions that know a name; NULL if every version that matters does. */
struct since {
	const char *gcc, *clang, *binutils;
};

/* The bit with which the CPU reports a feature. */
struct feature_bit {
	bool known;
	uint32_t leaf, subleaf; /* of CPUID; for hwcaps, leaf is 1 or 2 */
	unsigned word;          /* eax to edx */
	unsigned bit;
	uint64_t state; /* the XCR0 bits that the system must have enabled */
};

struct feature {
	const char *name;
	const char *cpuinfo; /* its name in /proc/cpuinfo; NULL if Linux does not list it */
	struct strings enabled_by, disabled_by; /* X in -mX and -mno-X, or in +X and +noX */
	enum feature_kind kind;
	struct feature_bit bit;
	struct features needs;  /* the feature itself and all that it requires */
	struct features brings; /* what the compiler enables with it, unless disabled */
	struct features clang_needs;
	struct features comes_with; /* what every real CPU with it has too */
	struct since since;
	const char *macro;    /* that compilers define for it; NULL if it is __NAME__ */
	const char *spelling; /* a pattern for it in names of files and options, or NULL */
};

struct microarch {
	const char *name;
	struct strings aliases, clang_aliases; /* `aliases` includes `clang_aliases` */
	const char *option;                    /* -march or -mcpu */
	const char *vendor;                    /* NULL if any */
	const char *part;                      /* Arm's implementer.part */
	bool generic;                          /* a level such as x86-64-v3, not a product */
	struct features features;
	struct since since;
};

struct isa {
	const char *name;
	struct strings aliases;
	struct strings selectors;   /* the options that pick a CPU, strongest first */
	bool suffixes;              /* features are +suffixes of a selector, not -m flags */
	bool avoid_native;          /* some compilers for it reject `native` */
	const char *complete_with;  /* a flag that only an abridged list would leave out */
	struct strings notable;     /* features whose absence is worth showing, most basic first */
	struct features worthwhile; /* features that speed up plain numeric code */
	const char *all_names_to; /* the newest GCC whose CPU names are all in the table, or NULL */
	const struct regex *names, *accepts, *rejects;
	struct {
		ARRAY_OF(struct feature);
	} features;
	struct {
		ARRAY_OF(struct microarch);
	} microarchs;
};

struct isas {
	ARRAY_OF(struct isa);
};

bool isas_load(const struct context *context, struct isas *isas, struct error *error);

/* These accept aliases too, and return NULL for an unknown name. */
const struct isa *isas_find(const struct isas *isas, const char *arch);
const struct isa *isas_with_microarch(const struct isas *isas, const char *name);
const struct microarch *isa_microarch(const struct isa *isa, const char *name);

/*
 * The architecture in a program name such as aarch64-linux-gnu-gcc, even if the tables do not know
 * it. NULL if the name has no target triple.
 */
const char *isas_triple_arch(struct arena *arena, const struct isas *isas, const char *program);

struct strings isas_microarch_names(struct arena *arena, const struct isas *isas);

struct features isa_features_of_kind(const struct isa *isa, enum feature_kind kind);
struct strings isa_feature_names(struct arena *arena, const struct isa *isa, struct features set);

/* "AVX2, FMA and 3 more". Notable features come first, and about `most` features are named. */
const char *isa_features_in_words(struct arena *arena, const struct isa *isa, struct features set,
				  size_t most);
#define FEATURES_IN_A_SENTENCE 6

/* False only if the table says that this version is too old. Family and version may be NULL. */
bool since_allows(const struct since *since, const char *family, const char *version);

bool features_has(struct features set, size_t feature);
void features_add(struct features *set, size_t feature);
struct features features_or(struct features a, struct features b);
struct features features_and(struct features a, struct features b);
struct features features_without(struct features a, struct features b);
int features_count(struct features set);

#endif
