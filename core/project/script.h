/*
 * A project's own configure script, such as TensorFlow's configure.py. It writes a file of flags
 * from its answers, and ptconf derives those answers from the configuration.
 */
#ifndef PTCONF_PROJECT_SCRIPT_H
#define PTCONF_PROJECT_SCRIPT_H

#include "core/project/project.h"

/* Where the value of an answer comes from. */
enum answer_source {
	SOURCE_NONE,    /* an argument without a value */
	SOURCE_VALUE,   /* a term */
	SOURCE_CHOSEN,  /* a flag in the user's file */
	SOURCE_GIVEN,   /* the same, or else the flag that the script wrote last time */
	SOURCE_FOUND,   /* text in the script's file */
	SOURCE_CHOICES, /* each matching flag in the user's file, whole */
};

/* An argument or an environment variable for the script. */
struct script_answer {
	struct conditions when;
	const char *name; /* the variable, or the argument's text before the value */
	bool is_variable;
	enum answer_source source;
	struct term value;
	const char *flag;            /* for SOURCE_CHOSEN and SOURCE_GIVEN */
	const struct regex *pattern; /* for SOURCE_FOUND and SOURCE_CHOICES */
	const char *separator;       /* for SOURCE_FOUND */
};

/* Some conditions, and lines that go with them. */
struct script_case {
	struct conditions when;
	struct strings lines;
};

struct script_cases {
	ARRAY_OF(struct script_case);
};

struct project_script {
	const char *name;      /* its path below the source folder */
	struct strings writes; /* relative to the source folder; the first is the file of flags */
	const struct regex *decides;
	const struct regex *launch; /* captures the build command in the script's output; or NULL */
	struct script_cases due, expected;
	struct script_cases
		downloads_builder; /* when it fetches a Bazel if PATH has none that suits */
	struct recipes recipes;
	struct {
		ARRAY_OF(struct script_answer);
	} answers;
};

/* Reads the `script` of a project file. NULL if there is none. */
const struct project_script *project_script_read(struct schema *schema, const struct node *node);

/* What the build system must know of the script to read the folder. NULL without a script. */
const struct script_files *script_files_of(const struct scenario *scenario);

/* Whether the script's file of flags exists. */
bool script_has_run(const struct store *store);

/* The answers for the scenario. */
struct strings script_arguments(const struct scenario *scenario);
struct changes script_variables(const struct scenario *scenario);

/* One line that identifies those answers, to compare with store->launched_with. */
const char *script_key(const struct scenario *scenario);

/* Whether the conditions of any case are known to hold. */
bool script_cases_hold(const struct scenario *scenario, struct script_cases cases);

#endif
