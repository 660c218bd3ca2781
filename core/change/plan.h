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

/* A portable setting, and what it resolves to in this build. */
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
	const char *why; /* set unless the goal is met */
	bool is_fix;
};

struct goal_results {
	ARRAY_OF(struct goal_result);
};

/* The project's own configure script, in a build system that has no configure step. */
struct script_step {
	const char *name;           /* NULL if the plan cannot run one */
	const struct regex *launch; /* as in the project file */
	const char *key;            /* identifies its answers */
	bool is_required;           /* the plan's changes hold only if it runs */
	bool is_due;                /* it should run before a build, and with any change */
};

struct plan {
	struct steps steps;    /* the staged changes that make a difference */
	struct steps deferred; /* to be made if configure declares their options */
	struct resolved_settings settings;
	struct rendering rendering;
	struct rewrites files;  /* the build system's files, then the journal's */
	struct changes choices; /* the journal's choices after the commit */
	const char *new_target; /* in words, if the stored target changes */
	long undoes;            /* the number of the commit that this reverts, or 0 */
	long amends;            /* the number of the commit that this becomes part of, or 0 */
	bool restores_bytes;    /* the undo restores the old bytes of every build-system file */
	bool needs_configure;   /* this write, or an earlier one, has not been configured */

	struct config config;
	struct command configure; /* its argv is empty if there is no configure step */
	/*
	 * The command that is really run: `configure` with a trace, unless `untraced` says why not.
	 */
	struct command traced;
	const char *untraced;
	/* The configure is the project's own first one, which runs CMake through these wrappers. */
	bool is_first;
	struct images wrappers;
	struct script_step script; /* if it has a name, `configure` runs the script */

	/* Filled in by the workspace. */
	bool is_empty, is_idle; /* as the functions below say */
	bool searches;          /* a goal is known to be unmet, so a search follows the configure */
	struct changes goals;
	struct goal_results goals_now; /* their results, if no configure is needed to tell */
	struct strings remarks;
	const char *added_error; /* why the change is refused unless forced, or NULL */
	const char *blocker;     /* why configure cannot run, or NULL */
	bool cannot_be_written;  /* the blocker is a fault in the files that would be edited */

	/* Set by the front end. Changes made after the configure may then add an error too. */
	bool is_forced;
};

/* Returns the stored step, which is valid until the next one is added. */
struct step *steps_add(struct arena *arena, struct steps *steps, struct step step) NEVER_NULL;

/* The step of the change's name, or NULL. */
struct step *steps_find(const struct steps *steps, const struct change *change);

/* The staged changes that make a difference, copied into the arena. */
struct steps plan_steps(struct arena *arena, const struct config *config);

/*
 * Plans the scenario's staged changes. `open` is a resolution's open wishes, and `target` is the
 * new contents of target.yml.
 */
struct plan plan_make(const struct scenario *scenario, const struct journal *journal,
		      struct changes open, struct image target);

/* What each setting among a resolution's open wishes resolves to. */
struct resolved_settings plan_settings(const struct scenario *scenario, struct changes open);

/* Plans the undo of a record. The record's inverse must be staged in the scenario. */
struct plan plan_undo(const struct scenario *scenario, const struct journal *journal,
		      const struct record *record);

/* Fails if the plan would make a file exceed a limit, so that it could not be opened again. */
bool plan_is_within_limits(const struct plan *plan, const struct journal *journal,
			   struct error *error);

/* The history record that would undo the plan. It has no number yet. */
struct record plan_record(struct arena *arena, const struct plan *plan);

/* Whether the plan changes no file, and is neither an undo nor a change of toolchain. */
bool plan_is_empty(const struct plan *plan);

/* Whether the plan is empty, starts no search, and has no step to report as not held. */
bool plan_is_idle(const struct plan *plan);

#endif
