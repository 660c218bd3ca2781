/* What ptconf knows of one project, from projects/: how to recognise, set and build it. */
#ifndef PTCONF_PROJECT_H
#define PTCONF_PROJECT_H

#include "core/check/condition.h"
#include "core/check/setting.h"

/* The names that one portable setting has in a project. Options may be written NAME:TYPE. */
struct mapping {
	bool given;
	struct strings options, if_present; /* always set; set only where they exist */
	struct strings roots_if_present;    /* these get a toolkit's folder, not its nvcc */
	struct strings env, env_if_present;
	bool dotted;       /* architectures are written 8.6, not 86 */
	bool replace_only; /* a CPU flag is not added where there is none */
};

/* A command, and the conditions under which it is the right one. */
struct recipe {
	struct conditions when;
	struct strings argv; /* templates */
	struct changes env;
	bool in_source;
};

struct recipes {
	ARRAY_OF(struct recipe);
};

/* How much memory one compile job may take, under some conditions. */
struct appetite {
	struct conditions when;
	long mib;
};

struct project {
	const char *name, *title;
	const char *system;
	bool is_default; /* stands for any project of its system, and fills the gaps of the others
			  */

	struct strings own_names, own_options; /* any one recognises it */
	struct strings own_files;              /* or all of these, in the source folder */
	struct strings version_options, version_files;
	struct strings python_options;

	struct mapping mappings[SETTING_COUNT];
	struct recipes first_configure, build;
	struct {
		ARRAY_OF(struct appetite);
	} appetites;
};

struct projects {
	ARRAY_OF(struct project);
};

/* Loads into the context's arena. A user's file replaces the built-in project of the same name. */
bool projects_load(const struct context *context, struct projects *projects, struct error *error);

/* Never NULL: the system's default stands for an unknown project. */
const struct project *projects_recognise(struct arena *arena, const struct projects *projects,
					 const struct store *store);

/* These return NULL if nothing says. */
const char *project_name(const struct project *project, const struct store *store);
const char *project_title(const struct project *project, const struct store *store);
const char *project_version(struct arena *arena, const struct project *project,
			    const struct store *store);

/* The first whose conditions hold, or NULL. */
const struct recipe *recipes_choose(const struct inquiry *inquiry, struct recipes recipes);

/* Whether any of the options is on; UNKNOWN if none exists. */
enum truth mapping_switch(struct arena *arena, const struct config *config, struct strings options);

#endif
