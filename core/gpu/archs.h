/* Lists of GPU architectures in every syntax, and which cards they run on. */
#ifndef PTCONF_GPU_ARCHS_H
#define PTCONF_GPU_ARCHS_H

#include "core/gpu/cuda.h"
#include "core/gpu/mappings.h"

struct cuda_arch {
	int capability; /* 86 for 8.6 */
	char suffix;    /* 'a', 'f' or NUL */
	bool cubin, ptx;
};

enum archs_kind {
	ARCHS_UNKNOWN, /* nothing says, or a word such as Common whose meaning varies */
	ARCHS_LISTED,
	ARCHS_NATIVE, /* the items are the building machine's cards */
	ARCHS_ALL,
};

struct cuda_archs {
	ARRAY_OF(struct cuda_arch); /* with what a misspelt word most likely means */
	enum archs_kind kind;
	enum arch_syntax syntax;
	struct strings misspelt;
	const char *name; /* the option or variable; NULL if the list is the project's own */
	const char *text, *origin;
	size_t listed; /* how many of the items the option gives; the rest are from nvcc's flags */
};

/* Reads one value. */
struct cuda_archs archs_parse(const struct scenario *scenario, enum arch_syntax syntax,
			      const char *text);

/* Whether this version of the project is too old for a word of the list. */
bool archs_project_refuses(const struct scenario *scenario, const char *word);

/* Adds the targets of -gencode and -arch among nvcc's words. */
void archs_add_nvcc_words(struct arena *arena, struct strings words, struct cuda_archs *archs);

/* The list that the build really compiles for. */
struct cuda_archs archs_in_effect(const struct scenario *scenario);

enum coverage { COVERED_NOT, COVERED_BY_PTX, COVERED_BY_CUBIN };

enum coverage arch_covers(const struct cuda_arch *arch, int capability);
enum coverage archs_cover(const struct cuda_archs *archs, int capability);

enum truth arch_compiles(const struct scenario *scenario, const struct cuda *cuda,
			 const struct cuda_arch *arch);

/* 86 for "8.6", and "8.6a" for an architecture. */
int capability_of(const char *dotted);
const char *arch_text(struct arena *arena, const struct cuda_arch *arch);

/* The words of the cuda_archs setting as TensorFlow's variables take them. */
const char *archs_for_tensorflow(const struct scenario *scenario, struct strings wanted);

/*
 * A value for the cuda_archs setting: what the toolkit can compile of the list,
 * and a cubin, or else PTX, for each of the target's cards. NULL if that is nothing.
 */
const char *archs_fixed_value(const struct scenario *scenario, const struct cuda_archs *archs);

#endif
