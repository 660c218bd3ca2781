/* Lists of GPU architectures in every syntax, and which GPUs each list can run on. */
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
	ARCHS_UNKNOWN, /* no list is given, or a word such as Common whose meaning varies */
	ARCHS_LISTED,
	ARCHS_NATIVE, /* the items are the host's GPUs */
	ARCHS_ALL,
};

struct cuda_archs {
	ARRAY_OF(struct cuda_arch); /* includes the likely meaning of each misspelt word */
	enum archs_kind kind;
	enum arch_syntax syntax;
	struct strings misspelt;
	const char *name; /* the option or variable; NULL if the list is the project's own */
	bool is_default;  /* the project's own list applies only because the option lists nothing */
	const char *text, *origin;
	size_t listed; /* how many items the option gives; the rest come from nvcc's flags */
};

/* Parses the value of one option or variable. */
struct cuda_archs archs_parse(const struct scenario *scenario, enum arch_syntax syntax,
			      const char *text);

/* Whether this version of the project is too old to accept `word` in an architecture list. */
bool archs_project_refuses(const struct scenario *scenario, const char *word);

/* Adds the architectures that -gencode, -arch and similar flags name in nvcc's arguments. */
void archs_add_nvcc_words(struct arena *arena, struct strings words, struct cuda_archs *archs);

/* The list that the build really compiles for. */
struct cuda_archs archs_in_effect(const struct scenario *scenario);

enum coverage { COVERED_NOT, COVERED_BY_PTX, COVERED_BY_CUBIN };

/* Whether an architecture, or any in a list, gives code that runs on a GPU of that capability. */
enum coverage arch_covers(const struct cuda_arch *arch, int capability);
enum coverage archs_cover(const struct cuda_archs *archs, int capability);

enum truth arch_compiles(const struct scenario *scenario, const struct cuda *cuda,
			 const struct cuda_arch *arch);

/* Converts "8.6" to 86. */
int capability_of(const char *dotted);

/* The dotted form with its suffix, such as "9.0a". */
const char *arch_text(struct arena *arena, const struct cuda_arch *arch);

/* Converts the items of the cuda_archs setting to the syntax of TensorFlow's variables. */
const char *archs_for_tensorflow(const struct scenario *scenario, struct strings wanted);

/*
 * A corrected value for the cuda_archs setting. It keeps the items that the toolkit can compile,
 * and adds a cubin, or else PTX, for each GPU of the target. NULL if the result is empty.
 */
const char *archs_fixed_value(const struct scenario *scenario, const struct cuda_archs *archs);

#endif
