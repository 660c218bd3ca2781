/* What the files of core/cmake/ share. The cmake_ functions are the members of cmake_system. */
#ifndef PTCONF_CMAKE_INTERNAL_H
#define PTCONF_CMAKE_INTERNAL_H

#include "core/cmake/cache.h"
#include "core/data/schema.h"
#include "core/model/system.h"

#define CUDA_HOST_OPTION "CMAKE_CUDA_HOST_COMPILER"
#define EXTRA_GENERATOR_DASH " - "

/* A compiler as the last configure saw it. This, not the cache, is what the build runs. */
struct recorded_compiler {
	const char *language;
	const char *path, *family, *version;
	const char *arguments; /* or NULL */
	const char *host;      /* for CUDA: "" if nvcc chooses */
};

struct recorded {
	ARRAY_OF(struct recorded_compiler);
	const char *cross_processor;
};

/* A kind of toolchain change, and the entries that it invalidates; see presets/tables/cmake.yml. */
struct trigger {
	const struct regex *option;
	const char *outdates; /* a pattern in which {language} is the option's first group */
	bool outdates_binutils;
	bool outdates_toolkit;  /* every path into the old CUDA toolkit */
	struct strings retires; /* globs below the build folder */
	const char *remark;
};

struct switch_table {
	ARRAY_OF(struct trigger);
	const struct regex *identity, *check_results, *check_help, *binutils, *beside_toolkit;
	const struct regex *check_inputs, *inert_flags, *check_names, *cpu_blind_checks;
};

struct cmake_folder {
	struct cache cache;
	struct recorded recorded;
	struct switch_table switches;
};

static inline const struct cmake_folder *cmake_folder_of(const struct config *config)
{
	return config->store->native;
}

struct recorded recorded_read(struct arena *arena, const char *folder,
			      const struct options *options);
const struct recorded_compiler *recorded_find(const struct recorded *recorded,
					      const char *language);

/* The folders below CMakeFiles/ in which CMake versions keep what they learnt of the compilers. */
struct strings recorded_folders(struct arena *arena, const char *folder);

/* The folder of each target, where Make keeps its flags. */
struct strings recorded_targets(struct arena *arena, const char *folder);

/* Whether a cache value and a recorded path name one program the way CMake compares them. */
bool recorded_matches(struct arena *arena, const struct config *config, const char *value,
		      const char *recorded);

bool switch_table_read(struct schema *schema, struct switch_table *table);

/* The options that make the next configure start from a new toolchain. */
struct strings switch_causes(struct arena *arena, const struct config *config);

/* Adds to `edits` and `rendering` everything that a change of toolchain needs. */
void switch_prepare(struct arena *arena, const struct config *config, struct strings causes,
		    struct changes *edits, struct rendering *rendering);

/* Whether an INTERNAL entry is a choice that the project hides for now, and not a result. */
bool switch_is_hidden_choice(const struct switch_table *table, const struct option *option);

/* As switch_prepare, for the sub-builds that have been configured. */
void switch_prepare_sub_builds(struct arena *arena, const struct config *config,
			       struct strings causes, struct rendering *rendering);

/*
 * Adds to `edits` the removal of each cached check that the staged flags invalidate. Returns how
 * many.
 */
size_t checks_drop_outdated(struct arena *arena, const struct config *config,
			    struct changes *edits);

/*
 * For a multi-config folder: all its configurations, and the one to build. For any other folder: an
 * empty list, and NULL.
 */
struct strings cmake_configurations(struct arena *arena, const struct config *config);
const char *cmake_configuration(struct arena *arena, const struct config *config);

/* Fills in the store's `generated_at` and `stopped_short`. */
void generated_read_times(struct arena *arena, struct store *store);

/* graph_*.c. The readers fill a graph that has its folder, file and tool. */
void graph_read_ninja(struct arena *arena, struct graph *graph);
void graph_read_makefiles(struct arena *arena, struct graph *graph);

/* These add to a command that has the tool and its number of jobs. */
void partial_build_ninja(struct arena *arena, const struct graph *graph,
			 struct partial_build *build);
void partial_build_make(struct arena *arena, const struct graph *graph,
			struct partial_build *build);

/* Adds to the store what the top CMakeLists.txt states. */
void script_read(struct arena *arena, struct store *store);

/* cmake_edit_changes for a -C script. */
bool preload_changes(struct arena *arena, const struct config *config, const char *cmake,
		     const char *script, struct changes *changes, struct error *error);

enum truth cmake_locate(struct arena *arena, const char *path, struct place *place,
			struct error *error);
struct toolchain cmake_toolchain(struct arena *arena, const struct config *config);
struct flag_groups cmake_compiler_flags(struct arena *arena, const struct config *config);
struct failed_command cmake_failed_command(struct arena *arena, const struct store *store,
					   const char *step);
struct generated cmake_generated(struct arena *arena, const struct config *config,
				 struct strings targets, const char *sought_flag);
struct graph cmake_graph(struct arena *arena, const struct config *config, struct strings targets);
void cmake_partial_build(struct arena *arena, const struct graph *graph,
			 struct partial_build *build);
void cmake_configure(struct arena *arena, const struct config *config, struct command *command);
long cmake_other_configure(struct arena *arena, const struct store *store);
struct index cmake_unread(struct arena *arena, const char *log);
struct step_result cmake_verify(struct arena *arena, const struct config *before,
				const struct config *after, const struct change *change,
				const struct index *unread);

extern const struct export_format *const cmake_formats[];

#endif
