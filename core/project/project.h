/* A project file from projects/: how to recognise, configure and build one project. */
#ifndef PTCONF_PROJECT_H
#define PTCONF_PROJECT_H

#include "core/project/extra_sources.h"
#include "core/project/mapping.h"
#include "core/rules/condition.h"

/* An option, or one value of it, that stands for CPU flags. */
struct cpu_option {
	const char *option; /* NULL if `pattern` matches the option's name instead */
	const struct regex *pattern;
	const char *value; /* NULL for a switch */
	const char *flags;
	struct conditions when;
	bool dispatched;  /* the option adds a library beside the portable one */
	bool follows_cpu; /* the cpu setting may turn the option on, not only off */
};

/* The names of version bounds. Each is a minimum, unless its name has "max" or "below" in it. */
#define BOUND_NAMES "gcc cuda max_cuda cudnn cmake bazel max_bazel python max_python numpy_below"

/* The tool versions that the project needs when the conditions hold. */
struct requirement {
	struct conditions when;
	struct changes bounds;
};

/* How to read one version bound from the project's source. */
struct declaration {
	const char *name;
	const struct regex *pattern;
};

/* A command, and the conditions under which it is used. */
struct recipe {
	struct conditions when;
	struct strings argv, then; /* templates; the second command may be empty */
	struct changes env;
	bool in_source;
	bool builds; /* this first configure runs the whole build too */

	/* The variable that takes options as -D words, and the script that must read it; or NULL.
	 */
	const char *options_env, *options_reader;
};

struct recipes {
	ARRAY_OF(struct recipe);
};

/* Another project's code that this one builds in, and that needs a newer CPU than the rest. */
struct bundled_code {
	const struct regex *file, *function;
	const char *option; /* the switch that builds it in */
	const char *advice; /* how to do without it in a finished build; may be empty */
};

/* How much memory one compile job may take, under some conditions. */
struct job_memory {
	struct conditions when;
	long mib;
};

/* The default values of an option. A bare program name stands for that program on PATH. */
struct default_value {
	const char *name;
	struct strings values;
};

struct default_list {
	ARRAY_OF(struct default_value);
};

/*
 * A row that a project adds to the summary. If several rows have the same name, the first whose
 * conditions hold is shown, with the parts that follow it.
 */
struct summary_entry {
	struct conditions when;
	const char *name;
	struct term value;
	bool is_part; /* it is added to the rows of its name before it, after a comma */
};

/* An option that the project's own first configure passes. The first of a name that applies counts.
 */
struct passed_option {
	const char *name;
	const char *value; /* a template; NULL if the value is not known */
	struct conditions when;
};

/* What is needed to recognise a project. */
struct project_identity {
	const char *name, *system;
	struct strings names, options; /* any one of these identifies the project */
	struct strings files;          /* so do these, if all are in the source folder */
};

struct project {
	struct project_identity identity;
	const char *title;
	const char *variant_of; /* the name that rules, presets and reports use instead, or NULL */

	/*
	 * This is its build system's default project. It is used for unrecognised projects, and the
	 * other projects inherit from it.
	 */
	bool is_default;

	const struct project *fallback; /* the default project; NULL in the default project */
	bool dispatches;                /* the project selects its vector code at run time */

	struct strings version_options, version_files;
	const struct regex *version_pattern; /* NULL if the version is a file's first word */
	struct strings python_options;

	/*
	 * From this version on, the project downloads a Python. One of the options below selects
	 * the Python's version.
	 */
	const char *downloads_python_since;
	struct strings python_version_options;
	bool python_follows_script; /* by default, it is the version that runs the project's script
				     */

	struct mappings mappings; /* one for each setting */
	struct {
		ARRAY_OF(struct cpu_option);
	} cpu_options;

	/* The patterns in cpu_options are tried only on switches that match this. */
	const struct regex *guessable;

	struct {
		ARRAY_OF(struct requirement);
	} requirements;
	const char *declaring_file;
	struct {
		ARRAY_OF(struct declaration);
	} declarations;
	struct extra_sources extra_sources;
	struct strings cudnn_switches, cudnn_includes, cudnn_downloads;

	/*
	 * Environment variables that are read only at the first configure. `seeds` maps each to the
	 * option that it initialises. `namesakes` matches those that initialise the option of the
	 * same name.
	 */
	struct changes seeds;
	const struct regex *namesakes;

	/* Options that are passed as variables to the project's script. */
	const struct regex *forwards;

	struct {
		ARRAY_OF(struct passed_option);
	} passes;

	struct strings main_options; /* listed first, in this order */

	/* The Python packages without which the build fails, each with the module that it has. */
	struct changes python_needs;
	/* While these hold, the build refuses any empty submodule. Empty if it never does. */
	struct conditions needs_all_submodules;

	/* An export uses these to tell the user's choices from other values. */
	struct default_list defaults;
	const struct regex *self_set; /* options that the project's own scripts set */
	struct strings variables;     /* the environment variables that affect the build */

	/* An inherited script runs only in a source that has these files of its own project. */
	struct strings script_needs;

	struct recipes first_configure, build, wheel, smoke_test;
	struct {
		ARRAY_OF(struct bundled_code);
	} bundled_code;
	const struct project_script *script; /* its own configure script, or NULL */
	struct strings wheel_folders;        /* relative to the source folder */
	struct {
		ARRAY_OF(struct job_memory);
	} memory_per_job;
	struct {
		ARRAY_OF(struct summary_entry);
	} summary;
};

/* These four return NULL if the value is unknown. */
const char *project_name(const struct project *project, const struct store *store);
const char *project_title(const struct project *project, const struct store *store);
const char *project_version(struct arena *arena, const struct project *project,
			    const struct store *store);
const char *project_cached_version(const struct project *project, const struct store *store);

/* Reads the version bounds that the project's source declares, for world->declared. */
struct changes project_declarations(struct arena *arena, const struct project *project,
				    const struct store *store);

/*
 * The version bound for one of BOUND_NAMES: the bound that the source declares, else that of the
 * first requirement that applies, else "0".
 */
struct value project_bound(const struct scenario *scenario, const char *name);

/* The Python that the build is configured with, else the one on PATH. */
struct value project_python(const struct scenario *scenario);

/*
 * The names of the options in the store that match `pattern`: only switches if `switches` is true,
 * else only the other options. The result is cached in the world's memos under the key `memo`.
 */
struct strings project_options_matching(const struct scenario *scenario, const char *memo,
					const struct regex *pattern, bool switches);

struct recipes recipes_read(struct schema *schema, const struct node *node);

/* The first recipe whose conditions hold, or NULL. */
const struct recipe *recipes_choose(const struct scenario *scenario, struct recipes recipes);

/*
 * The project's own command for the first configure, for projects where plain CMake must not do it.
 * NULL if there is none, or if the folder is already configured. It is needed again after an option
 * that it passes is unset, because only that command knows the option's default.
 */
const struct recipe *project_first_configure(const struct scenario *scenario);

/*
 * The options that this command will pass to CMake, by itself or from the environment. A value is
 * NULL if it is not known.
 */
struct changes project_passed_options(const struct scenario *scenario);

/* The options to list first: the project file's, else those of the top script. */
struct strings project_main_options(const struct project *project, const struct store *store);

const struct mapping *project_mapping(const struct project *project, const struct setting *setting)
	NEVER_NULL;

#endif
