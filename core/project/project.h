/* What ptconf knows of one project, from projects/: how to recognise, set and build it. */
#ifndef PTCONF_PROJECT_H
#define PTCONF_PROJECT_H

#include "core/project/mapping.h"
#include "core/rules/condition.h"

/* An option, or one value of it, that stands for CPU flags. */
struct cpu_option {
	const char *option; /* NULL if it is guessed at by `pattern` */
	const struct regex *pattern;
	const char *value; /* NULL for a switch */
	const char *flags;
	struct conditions when;
	bool dispatched;  /* it adds a library beside the portable one */
	bool follows_cpu; /* the cpu setting also turns it on */
};

/* Each is the oldest version that is taken, unless its name says otherwise. */
#define BOUND_NAMES "gcc cuda cudnn cmake bazel max_bazel python max_python numpy_below"

/* The tools that some versions of the project take. */
struct requirement {
	struct conditions when;
	struct changes bounds;
};

/* How to read one such bound from the project's own source. */
struct declaration {
	const char *name;
	const struct regex *pattern;
};

/* A command, and the conditions under which it is the right one. */
struct recipe {
	struct conditions when;
	struct strings argv, then; /* templates; the second command may be empty */
	struct changes env;
	bool in_source;
	bool builds; /* a first configure that cannot be had without the whole build */
};

struct recipes {
	ARRAY_OF(struct recipe);
};

/* How much memory one compile job may take, under some conditions. */
struct job_memory {
	struct conditions when;
	long mib;
};

/* What an option holds where nobody has chosen. A bare name is the program that PATH finds. */
struct default_value {
	const char *name;
	struct strings values;
};

struct default_list {
	ARRAY_OF(struct default_value);
};

/* A row that a project adds to the summary. Of several with one name, the first that applies. */
struct summary_entry {
	struct conditions when;
	const char *name;
	struct term value;
};

struct project {
	const char *name, *title;
	const char *system;
	bool is_default; /* stands for any project of its system, and fills the gaps of the others
			  */

	const char *like;               /* the project whose file fills the gaps first, or NULL */
	const struct project *fallback; /* its system's default; NULL in that */
	bool dispatches;                /* it picks its vector code at run time */

	struct strings own_names, own_options; /* any one recognises it */
	struct strings own_files;              /* or all of these, in the source folder */
	struct strings version_options, version_files;
	const struct regex *version_pattern; /* NULL if the version is a file's first word */
	struct strings python_options;

	/* From that version on it downloads a Python, of the version that one of these names. */
	const char *downloads_python_since;
	struct strings python_version_options;

	struct mappings mappings; /* one for each setting */
	struct {
		ARRAY_OF(struct cpu_option);
	} cpu_options;
	const struct regex *guessable; /* the switches that the patterns among them are tried on */
	struct {
		ARRAY_OF(struct requirement);
	} requirements;
	const char *declaring_file;
	struct {
		ARRAY_OF(struct declaration);
	} declarations;
	struct strings cudnn_switches, cudnn_includes, cudnn_downloads;

	/* Variables that count only at the first configure: with their option, or named like it. */
	struct changes seeds;
	const struct regex *namesakes;
	const struct regex *forwards; /* the options that its own script takes as variables */

	/* For telling choices from the rest, in an export. */
	struct default_list defaults;
	const struct regex *self_set; /* options that its own scripts pass or switch */
	struct strings variables;     /* those of the environment that shape a build */

	struct recipes first_configure, build, wheel;
	struct strings wheel_folders; /* below the source */
	struct {
		ARRAY_OF(struct job_memory);
	} memory_per_job;
	struct {
		ARRAY_OF(struct summary_entry);
	} summary;
};

struct projects {
	ARRAY_OF(struct project);
	struct strings warnings; /* about keys of the files that have no effect */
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

/* For the world's `declared`. */
struct changes project_declarations(struct arena *arena, const struct project *project,
				    const struct store *store);

/* One of BOUND_NAMES: what the source declares, else the first entry that applies; "0" if none. */
struct value project_bound(const struct scenario *scenario, const char *name);

/* The Python that the build is configured with, else the one on PATH. */
struct value project_python(const struct scenario *scenario);

/*
 * The written switches, or the other options, whose names match one of the project file's patterns.
 * The result is kept in the world's memos.
 */
struct strings project_options_matching(const struct scenario *scenario, const char *memo,
					const struct regex *pattern, bool switches);

/* The first whose conditions hold, or NULL. */
const struct recipe *recipes_choose(const struct scenario *scenario, struct recipes recipes);

/* The project's own route, if the folder is new and plain CMake would spoil it; else NULL. */
const struct recipe *project_first_configure(const struct scenario *scenario);

const struct mapping *project_mapping(const struct project *project, const struct setting *setting)
	NEVER_NULL;

#endif
