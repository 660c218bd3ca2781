/* The four CUDA settings, and their keys in a project file. */
#ifndef PTCONF_GPU_MAPPINGS_H
#define PTCONF_GPU_MAPPINGS_H

#include "core/project/mapping.h"

struct cuda_mapping {
	struct mapping common;
	struct strings shown_by; /* these, and not the options, tell whether CUDA is on */
	const char *on, *off;    /* the option's values, if it holds a word and is no switch */
};

enum arch_syntax { SYNTAX_CMAKE, SYNTAX_TORCH, SYNTAX_OPENCV, SYNTAX_TENSORFLOW };

#define ARCH_SYNTAXES "cmake torch opencv tensorflow"

/* Words of an architecture list that the project takes only from some version on. */
struct new_word {
	const struct regex *pattern;
	const char *since;
};

struct archs_mapping {
	struct mapping common;
	enum arch_syntax syntax;
	const char *ptx_option;
	const char *ptx_for_all_below; /* up to that version every target comes with its PTX */
	const char *env_wins_below;    /* up to that version the variable beats the option */
	const struct archs_mapping
		*preferred; /* applies instead where its option is set; or NULL */
	struct strings
		overridden_by; /* if one of these is set, the default project's mapping applies */
	struct {
		ARRAY_OF(struct new_word);
	} new_words;
};

struct toolkit_mapping {
	struct mapping common;
	struct strings roots, roots_if_present; /* these get a toolkit's folder, not its nvcc */
	struct strings versions_if_present;     /* and these its release */
	const struct regex *found_in_toolkit;   /* options that point into it */
};

struct host_compiler_mapping {
	struct mapping common;
	bool wants_c_driver; /* the compiler is named as gcc, not g++ */
};

extern const struct setting cuda_setting, cuda_archs_setting, cuda_toolkit_setting,
	cuda_host_compiler_setting;

const struct cuda_mapping *cuda_mapping(const struct scenario *scenario) NEVER_NULL;
const struct toolkit_mapping *toolkit_mapping(const struct scenario *scenario) NEVER_NULL;
const struct host_compiler_mapping *host_compiler_mapping(const struct scenario *scenario)
	NEVER_NULL;

/* The one that applies: the project's, the one that it prefers, or the default project's. */
const struct archs_mapping *archs_mapping(const struct scenario *scenario) NEVER_NULL;

/* For the settings' tables. */
mapping_reader cuda_mapping_read, archs_mapping_read, toolkit_mapping_read,
	host_compiler_mapping_read;

#endif
