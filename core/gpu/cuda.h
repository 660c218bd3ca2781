/* Which CUDA toolkit a build uses, and which host compiler nvcc will really run. */
#ifndef PTCONF_GPU_CUDA_H
#define PTCONF_GPU_CUDA_H

#include "core/rules/scenario.h"

/* What is known of one toolkit: its own answers first, the table's for the rest. */
struct cuda {
	struct selection nvcc;
	struct toolkit limits; /* members are NULL or empty where unknown */
	const char *origin;    /* of the compiler limits */
};

bool cuda_is_used(const struct scenario *scenario);

/* Used, or to be once a configure has found the toolkit. */
bool cuda_is_switched_on(const struct scenario *scenario);

/* The selected toolkit; before any is selected, the one on PATH. */
struct cuda cuda_selected(const struct scenario *scenario);
struct cuda cuda_of_tool(const struct scenario *scenario, const struct tool *tool);

/* `option` is the option or variable that decides, or NULL if nvcc takes gcc from PATH. */
struct selection cuda_host_compiler(const struct scenario *scenario);

/* The changes that make each -ccbin which would overrule the build system name this compiler. */
struct changes cuda_redirect_ccbin(const struct scenario *scenario, const char *path);

/* Whether the toolkit's version check lets a compiler through. */
enum truth cuda_accepts(const struct cuda *cuda, const char *family, const char *version);

/* How a pair that passes that check is known to fail all the same, or NULL. */
const char *cuda_defect(const struct scenario *scenario, const struct cuda *cuda,
			struct selection host);

/* The newest installed g++ that works with the toolkit, or NULL. */
const char *cuda_usable_gxx(const struct scenario *scenario, const struct cuda *cuda);

/* Every word that reaches nvcc from the flag options and from its environment. */
struct strings cuda_nvcc_words(const struct scenario *scenario);

/* Whether a toolkit compiles for a capability such as "8.6". */
enum truth cuda_compiles_for(struct arena *arena, const struct cuda *cuda, const char *capability);

#endif
