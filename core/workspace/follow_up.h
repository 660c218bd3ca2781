/* What follows the first configure of a commit: more rounds, the search, and the report. */
#ifndef PTCONF_WORKSPACE_FOLLOW_UP_H
#define PTCONF_WORKSPACE_FOLLOW_UP_H

#include "core/workspace/private.h"

/* Setting an option may make the project declare more options, and so on. */
enum { MOST_ROUNDS = 4 };

/* The state of one commit after its first configure. */
struct follow_up {
	struct workspace *workspace;
	struct arena *arena;
	const struct observer *observer;
	struct outcome *outcome;
	bool is_forced;
	struct changes decided; /* the options that no pending wish may change */
	/* The commit's goals, and the options that no search may change. */
	struct changes goals, chosen;
	const char *untraced; /* why the last configure has no trace, or NULL */

	/*
	 * The CPU flags of each build target when the cached checks last ran, as far as that is
	 * known.
	 */
	struct changes checked_flags;
	bool has_new_toolchain; /* some configure of the commit started from a new toolchain */
	bool are_checks_fresh;  /* the last configure ran the cached checks again */
};

/* rounds.c */

/* Writes and configures once, and reads the files again. */
bool commit_once(struct workspace *workspace, struct arena *arena, const struct plan *plan,
		 const struct observer *observer, struct outcome *outcome, struct error *error);

/* Keeps later rounds from touching these options. */
void follow_up_mark_decided(struct follow_up *follow_up, struct changes changes);

void follow_up_note_configure(struct follow_up *follow_up, const struct plan *plan);

/*
 * Whether to refuse changes that were decided after the user saw the plan: they are refused if they
 * add an error, unless the commit was forced. The outcome then lists them as not held.
 */
bool follow_up_refuses(const struct follow_up *follow_up, const struct scenario *scenario,
		       struct changes changes);

/* Commits what is staged, the changes in `again` and the pending wishes, until nothing is left. */
void follow_up_run_rounds(struct follow_up *follow_up, struct changes again);

/* The folder as the last configure left it. */
struct configured follow_up_configured(const struct follow_up *follow_up);

/* goals.c */

/* The most common CPU flags of each build target, as changes named after the targets. */
struct changes follow_up_flags_by_target(const struct follow_up *follow_up);

/* Searches and configures until the goals are met, or nothing more is found. */
void follow_up_meet_goals(struct follow_up *follow_up);

#endif
