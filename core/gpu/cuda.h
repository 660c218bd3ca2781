/* Which CUDA toolkit a build uses, and which host compiler nvcc will really run. */
#ifndef PTCONF_GPU_CUDA_H
#define PTCONF_GPU_CUDA_H

#include "core/rules/scenario.h"

/* What is known of one toolkit: what was detected from it, completed from the built-in table. */
struct cuda {
	struct selection nvcc;
	struct toolkit limits; /* members are NULL or empty where unknown */
	const char *origin;    /* where the limits on host compilers came from */
};

bool cuda_is_used(const struct scenario *scenario);

/* Whether CUDA is used, or will be once a configure has found the toolkit. */
bool cuda_is_switched_on(const struct scenario *scenario);

/* The selected toolkit; before any is selected, the one on PATH. */
struct cuda cuda_selected(const struct scenario *scenario);
struct cuda cuda_of_tool(const struct scenario *scenario, const struct tool *tool);

/*
 * The version that the selected nvcc had at the last configure, if it has another now, as after an
 * upgrade or when a link is repointed. Else NULL.
 */
const char *cuda_replaced_version(const struct scenario *scenario);

/*
 * The host compiler that nvcc will run. In the result, `option` is the option or variable that
 * selects the compiler, or NULL if nvcc uses its default gcc.
 */
struct selection cuda_host_compiler(const struct scenario *scenario);

/*
 * Whether the project replaces a chosen host compiler with its C++ compiler, according to its
 * project file or its generated commands.
 */
bool cuda_host_follows_cxx(const struct scenario *scenario);

/*
 * A -ccbin flag can override the build system's host compiler. Returns the changes that point each
 * such flag to `path`.
 */
struct changes cuda_redirect_ccbin(const struct scenario *scenario, const char *path);

/* Whether the toolkit's version check accepts a host compiler. */
enum truth cuda_accepts(const struct cuda *cuda, const char *family, const char *version);

/*
 * Some toolkits fail with a compiler that their version check accepts. Returns the known symptom
 * for this pair, or NULL.
 */
const char *cuda_defect(const struct scenario *scenario, const struct cuda *cuda,
			struct selection host);

/* The newest installed g++ that works with the toolkit, or NULL. */
const char *cuda_usable_gxx(const struct scenario *scenario, const struct cuda *cuda);

/* All arguments that nvcc gets from the flag options and from its environment. */
struct strings cuda_nvcc_words(const struct scenario *scenario);

/* Whether a toolkit compiles for a capability such as "8.6". */
enum truth cuda_compiles_for(struct arena *arena, const struct cuda *cuda, const char *capability);

#endif
