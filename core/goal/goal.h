/*
 * Compares the generated commands with a goal. A goal is a `struct change`, of one of three kinds:
 *
 * - A portable setting, as the user wished it.
 * - An `implied` setting, which comes from a fix and asks only that the target can run the result.
 * - A compiler flag as the name, which asks that the world's sought flag be removed.
 */
#ifndef PTCONF_GOAL_H
#define PTCONF_GOAL_H

#include "core/change/plan.h"
#include "core/gpu/archs.h"
#include "core/trace/origin.h"

/* One way in which the commands fall short of a goal. */
struct gap {
	const struct build_target *target; /* NULL if the gap is not in one particular target */
	const char *flag;                  /* the word at fault, or "" */
	const char *language;
	long weight;      /* how often that word occurs */
	bool is_certain;  /* if false, the program may still work */
	const char *text; /* only the first gap is sure to have one */
};

struct gaps {
	ARRAY_OF(struct gap);  /* the certain gaps come first */
	bool applies;          /* false if the build has nothing that the goal is about */
	const char *unchecked; /* what could not be checked, or NULL */
};

/* The wishes that are goals, in the order in which they are to be met. */
struct changes goals_among(struct arena *arena, struct changes wishes);

/* Where the generated commands of the scenario's world fall short of the goal. */
struct gaps goal_gaps(const struct scenario *scenario, const struct change *goal);

/* The script line that causes the gap, and the cache entries that control that line. */
struct origin gap_origin(const struct scenario *scenario, const struct trace *trace,
			 const struct change *goal, const struct gap *gap);

/* The CPU, or the GPU architectures, that the goal asks for. */
struct cpu goal_cpu(const struct scenario *scenario, const struct change *goal);
struct cuda_archs goal_archs(const struct scenario *scenario, const struct change *goal);

/* Adds the goal's result, if the goal applies. If `why` is NULL, the first gap's text is used. */
void goal_results_add(struct arena *arena, struct goal_results *results, const struct change *goal,
		      const struct gaps *gaps, const char *why);

/* The results for the scenario's generated commands as they are, with no search. */
struct goal_results goals_check(const struct scenario *scenario, struct changes goals);

#endif
