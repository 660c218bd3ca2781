/*
 * A goal is a portable setting, held against the commands that a configure generated. It is written
 * as the wish itself. An `implied` one comes from a fix, and asks only that the target can run the
 * result. One whose name is a compiler flag asks for the world's sought flag to be gone.
 */
#ifndef PTCONF_GOAL_H
#define PTCONF_GOAL_H

#include "core/change/plan.h"
#include "core/gpu/archs.h"
#include "core/trace/origin.h"

/* One way in which the commands fall short of a goal. */
struct gap {
	const struct target *target; /* NULL if something is missing from all of them */
	const char *flag;            /* the word at fault, or "" */
	const char *language;
	long weight;      /* how often that word occurs */
	bool is_certain;  /* else the program may well work */
	const char *text; /* only the first gap is sure to have one */
};

struct gaps {
	ARRAY_OF(struct gap);  /* the certain ones first */
	bool applies;          /* false if the build has nothing that the goal is about */
	const char *unchecked; /* what could not be looked at, or NULL */
};

/* The wishes that are goals, in the order in which they are to be met. */
struct changes goals_among(struct arena *arena, struct changes wishes);

/* By the commands of the inquiry's world. */
struct gaps goal_gaps(const struct scenario *scenario, const struct change *goal);

struct origin gap_origin(const struct scenario *scenario, const struct trace *trace,
			 const struct change *goal, const struct gap *gap);

/* What the goal asks for. */
struct cpu goal_cpu(const struct scenario *scenario, const struct change *goal);
struct cuda_archs goal_archs(const struct scenario *scenario, const struct change *goal);

/* Adds the result, unless the goal does not apply. `why` may be NULL for the gap's own words. */
void goal_results_add(struct arena *arena, struct goal_results *results, const struct change *goal,
		      const struct gaps *gaps, const char *why);

#endif
