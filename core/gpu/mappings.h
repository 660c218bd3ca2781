/* The four CUDA settings, and their keys in a project file. */
#ifndef PTCONF_GPU_MAPPINGS_H
#define PTCONF_GPU_MAPPINGS_H

#include "core/project/mapping.h"
#include "core/rules/condition.h"

struct cuda_mapping {
	struct mapping common;
	struct strings shown_by; /* if given, these options show whether CUDA is on */
	struct strings one_of;   /* the names that the switch has had, the newest first */
	const char *on, *off;    /* the option's two values, if it is not a boolean */
};

enum arch_syntax { SYNTAX_CMAKE, SYNTAX_TORCH, SYNTAX_OPENCV, SYNTAX_TENSORFLOW };

#define ARCH_SYNTAXES "cmake torch opencv tensorflow"

/* Words of an architecture list that the project accepts only from the version `since` on. */
struct new_word {
	const struct regex *pattern;
	const char *since;
};

struct archs_mapping {
	struct mapping common;
	enum arch_syntax syntax;
	const char *ptx_option;

	/* Before this project version, every listed architecture also gets PTX. */
	const char *ptx_for_all_below;

	/* Before this project version, the variable overrides the option. */
	const char *env_wins_below;

	/* The mapping to use instead if its option is set; or NULL. */
	const struct archs_mapping *preferred;

	/* If one of these options is set, the default project's mapping applies. */
	struct strings overridden_by;

	struct {
		ARRAY_OF(struct new_word);
	} new_words;
};

/* The options that tell a project where a library such as cuDNN is. */
struct library_mapping {
	const char *name;
	struct conditions when;
	struct strings files, includes;
};

struct toolkit_mapping {
	struct mapping common;
	struct strings roots, roots_if_present; /* set to the toolkit's folder, not to its nvcc */
	struct strings versions_if_present;     /* set to the toolkit's version */
	struct strings search_paths; /* lists of folders in which its libraries are looked for */
	const struct regex *found_in_toolkit; /* matches the options with paths in the toolkit */
	bool uses_find_cuda;                  /* it looks for CUDA with CMake's FindCUDA module */
	struct strings root_env; /* the variables that give the root, though nvcc comes from PATH */
	struct {
		ARRAY_OF(struct library_mapping);
	} libraries;
};

struct host_compiler_mapping {
	struct mapping common;
	bool wants_c_driver; /* the project expects the path of gcc, not of g++ */
	bool follows_cxx;    /* the project replaces a chosen one with its C++ compiler */
};

extern const struct setting cuda_setting, cuda_archs_setting, cuda_toolkit_setting,
	cuda_host_compiler_setting;

const struct cuda_mapping *cuda_mapping(const struct scenario *scenario) NEVER_NULL;
const struct toolkit_mapping *toolkit_mapping(const struct scenario *scenario) NEVER_NULL;
const struct host_compiler_mapping *host_compiler_mapping(const struct scenario *scenario)
	NEVER_NULL;

/* The options that switch CUDA on: `options`, or those of `one_of` that this version has. */
struct strings cuda_switches(const struct scenario *scenario);

/* The mapping in effect: the project's, its `preferred` mapping, or the default project's. */
const struct archs_mapping *archs_mapping(const struct scenario *scenario) NEVER_NULL;

/* The read_mapping functions of the four settings. */
mapping_reader cuda_mapping_read, archs_mapping_read, toolkit_mapping_read,
	host_compiler_mapping_read;

#endif
