/* The installed compilers and toolkits that a build could use, and what speaks against each. */
#ifndef PTCONF_WORKSPACE_CANDIDATES_H
#define PTCONF_WORKSPACE_CANDIDATES_H

#include "core/rules/rule.h"

enum role { ROLE_NONE, ROLE_COMPILER, ROLE_CUDA_TOOLKIT, ROLE_CUDA_HOST_COMPILER, ROLE_COUNT };

struct candidate {
	enum role role; /* the compiler, the toolkit or its host compiler */
	const struct tool *tool;
	const char *path;
	bool in_use;
	struct changes changes; /* the changes that select it; empty if it cannot be chosen */
	const char *objection;  /* what is wrong with it, in brief; NULL if nothing is */
	const char *reason;     /* the objection in full */
	enum severity severity;
};

/* Grouped by role. They live in the scenario's arena. */
struct candidates {
	ARRAY_OF(struct candidate);
};

struct candidates candidates_try(const struct scenario *scenario, const struct rules *rules,
				 struct strings ignored);

/* The role of the tool that an option names, or ROLE_NONE. */
enum role candidates_role_of(const struct scenario *scenario, const char *name);

#endif
