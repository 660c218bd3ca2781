/* The state behind workspace.h, shared by the workspace*.c files. */
#ifndef PTCONF_WORKSPACE_PRIVATE_H
#define PTCONF_WORKSPACE_PRIVATE_H

#include "core/goal/search.h"
#include "core/workspace/workspace.h"

/* The files as last read. */
struct reading {
	struct arena *arena;
	struct store store;
	struct journal journal;
	struct machine stored_target;
	struct generated generated;
	struct world world;
	struct strings paths;
	const char *stamp; /* of those files */
};

/* One thing that the user did. */
struct stage {
	struct changes changes, open; /* as in a resolution */
	struct changes fix_goals; /* of findings that only a search after the configure may fix */
	bool changes_cpu_flags;   /* a search has shown that they do */
	struct strings remarks;
	const struct record *undoes; /* or NULL */
};

struct workspace {
	struct knowledge *knowledge;
	struct arena *arena; /* lasts until it is closed */
	struct workspace_request request;
	const struct system *system;
	struct place place;
	const char *journal, *recovery;
	struct invocation invocation;
	struct preset_effect preset; /* of --preset */
	struct strings env;          /* the process's, with that preset's */
	struct machine given_target;
	struct reading *reading;
	struct {
		ARRAY_OF(struct stage);
	} stages, taken_back;

	/* Derived on demand, and dropped when anything above changes. */
	struct arena *derived;
	struct scenario scenario;
	struct findings *findings;
};

void workspace_invalidate(struct workspace *workspace);

/* What an rc file means depends on Bazel's version, which may take a probe to learn. */
bool workspace_follow_builder(struct workspace *workspace, struct error *error);

/* workspace_arguments.c. For a request that has any of ccmake's arguments. */
bool workspace_locate_by_arguments(struct workspace *workspace, struct error *error);
bool workspace_stage_arguments(struct workspace *workspace, struct error *error);

/* An inquiry of what is written, without what is staged. */
struct scenario workspace_written(const struct workspace *workspace, struct arena *arena);

/* Adds to a resolution the fixes that its open wishes ask for. */
void workspace_add_fixes(const struct workspace *workspace, const struct scenario *scenario,
			 struct resolution *resolution);

/* findings_next_fix(), once the probes have answered what it asks. */
const struct fix *workspace_next_fix(struct workspace *workspace, const struct rule *only);

/* Reads the generated commands, if that has not been done. Returns whether it did. */
bool workspace_read_generated(struct workspace *workspace);

/* workspace_goal.c. The goals of what is staged, and of what waits for a configure. */
struct changes workspace_goals(const struct workspace *workspace, struct arena *arena);
struct change goal_of_fix(const struct finding *finding);
struct changes chosen_by_name(struct arena *arena, struct changes staged);
bool workspace_stage_found(struct workspace *workspace, const struct search *search,
			   struct error *error);

/* The first setting that the build is known not to meet, or NULL. */
const struct goal_result *outcome_unmet_goal(const struct outcome *outcome);

#endif
