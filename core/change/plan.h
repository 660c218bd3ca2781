/* What a commit would do, worked out without touching anything. */
#ifndef PTCONF_PLAN_H
#define PTCONF_PLAN_H

#include "core/change/history.h"
#include "core/model/step.h"
#include "core/rules/scenario.h"

struct steps {
	ARRAY_OF(struct step); /* added with steps_add() only */
	struct index names;
};

/* A portable setting, and what it comes to here. */
struct resolved_setting {
	const char *name, *wanted, *became;
};

struct resolved_settings {
	ARRAY_OF(struct resolved_setting);
};

/* Whether the generated commands meet a setting. */
struct goal_result {
	const char *name, *wanted;
	enum truth met;
	const char *why; /* unless it is met */
	bool is_fix;
};

struct goal_results {
	ARRAY_OF(struct goal_result);
};

struct plan {
	struct steps steps;    /* the staged changes that make a difference */
	struct steps deferred; /* to be made if configure declares their options */
	struct resolved_settings settings;
	struct rendering rendering;
	struct rewrites files;  /* the build system's first, then the journal's */
	struct changes choices; /* the journal's, afterwards */
	const char *new_target; /* in words, if the stored target changes */
	bool needs_configure;   /* the build system has yet to see this, or an earlier write */
	long undoes;            /* the number of the commit that this reverts, or 0 */
	bool restores_bytes;    /* that gives each of the build system's files its old bytes */
	long amends;            /* the number of the commit that this becomes part of, or 0 */

	struct config config;
	struct command configure; /* it has no words if there is no such step */
	struct command
		traced; /* the same as it is run: with a trace, unless `untraced` says why not */
	const char *untraced;
	bool is_first; /* it is the project's own, and takes only some of the choices */

	/* Filled in by the workspace. */
	bool is_empty, is_idle; /* as the functions below say */
	struct changes goals;
	struct goal_results goals_now; /* if no configure is needed to judge them */
	bool searches; /* a goal is known to be unmet, so a search follows the configure */
	struct strings remarks;
	const char *added_error; /* why the change is refused unless forced, or NULL */
	const char *blocker;     /* why configure cannot run, or NULL */
	bool cannot_be_written;  /* and that lies in the very files that would be edited */

	bool is_forced; /* by the front end: what follows its configure may add an error too */
};

/* Returns where it stands, until the next is added. */
struct step *steps_add(struct arena *arena, struct steps *steps, struct step step) NEVER_NULL;

/* The step of the change's name, or NULL. */
struct step *steps_find(const struct steps *steps, const struct change *change);

/* The staged changes that make a difference, copied into the arena. */
struct steps plan_steps(struct arena *arena, const struct config *config);

/* Plans the inquiry's staged changes. `open` is a resolution's; `target` is for target.yml. */
struct plan plan_make(const struct scenario *scenario, const struct journal *journal,
		      struct changes open, struct image target);

/* What the settings among a resolution's open wishes come to. */
struct resolved_settings plan_settings(const struct scenario *scenario, struct changes open);

/* Plans the inverse of a record, whose changes must be the inquiry's staged ones. */
struct plan plan_undo(const struct scenario *scenario, const struct journal *journal,
		      const struct record *record);

/* Fails if the plan would leave a file that is past a limit, and so could not be opened again. */
bool plan_is_within_limits(const struct plan *plan, const struct journal *journal,
			   struct error *error);

/* What it would take to undo it. The record has no number yet. */
struct record plan_record(struct arena *arena, const struct plan *plan);

bool plan_is_empty(const struct plan *plan);

/* Empty, with no search to make, and no choice that is written and must be reported as not held. */
bool plan_is_idle(const struct plan *plan);

#endif
