/*
 * What a build system must provide. Everything above this interface (rules,
 * presets, plan, journal, screen) is the same for all of them.
 */
#ifndef PTCONF_SYSTEM_H
#define PTCONF_SYSTEM_H

#include "core/model/export_format.h"
#include "core/model/generated.h"

/* A program that this build uses, which is often not the one that PATH finds. */
struct selection {
	const char *path;             /* may be a bare name; NULL if nothing selects one */
	const char *option;           /* the option or variable that selects it */
	const char *family, *version; /* as the last configure recorded them, or NULL */
	bool downloaded;              /* the build fetches its own, so there is no path */
};

struct toolchain {
	struct selection c, cxx, nvcc, cuda_host;
	struct selection builder;    /* cmake or bazel itself */
	const char *configuration;   /* the one to build, in a folder that has several; else NULL */
	const char *runner_option;   /* names the make or ninja that it drives */
	const char *cross_processor; /* set if the build is declared to be a cross build */
	bool cuda_host_is_free;      /* no nvcc tests the host compiler's version */
	struct strings edited_outside; /* options that no longer say what the last configure used */
};

/* One option's worth of compiler flags: a line of them, or one that a Bazel flag carries. */
struct flag_source {
	const char *option; /* the option to write to change them */
	const char *name;   /* where they stand now: that option, or a variable that seeds it */
	const char *value;
	enum scope scope; /* SCOPE_ENV if `option` is a variable that the compiler itself reads */
};

/* The flags of one compiler command line, in order. The first source applies to every build type.
 */
struct flag_group {
	const char *language;
	struct selection compiler; /* for CUDA, nvcc */
	bool through_nvcc;
	bool for_host;       /* what it compiles runs during the build, and not on the target */
	const char *carrier; /* the flag that adds one to them, if each source is only one */
	ARRAY_OF(struct flag_source);
};

struct flag_groups {
	ARRAY_OF(struct flag_group);
};

/* What writing the staged changes comes to. Rendering one touches nothing. */
struct rendering {
	struct images files; /* one for each of the store's */
	bool new_toolchain;  /* results of the old one are dropped; a failed configure rolls back */
	size_t dropped_checks; /* how many cached results of checks the next configure redoes */
	bool rolls_back_if_unsaved; /* it rolls back if configure fails before it has saved anything
				     */
	struct strings forgotten;   /* visible options that the next configure finds afresh */
	struct changes reversal;    /* what undo must set because the old bytes do not say it */
	struct strings remarks;
	bool shows_lines;       /* the plan has the lines that come and go */
	struct rewrites others; /* files of sub-builds: written with the rest, and not undone */
	struct strings retire;  /* paths to move away before it */
	struct strings touch;   /* files to touch after it, so that everything is compiled again */
};

/* What became of a change. */
struct step_result {
	enum truth held;
	bool reverted;      /* the files no longer say what was written */
	const char *why;    /* if it did not hold, or why that is unknown */
	bool is_superseded; /* it had no effect, and the setting behind it is met without it */
	bool respelt;       /* it held, in other words: a full path for a name, TRUE for 1 */
};

/* How build systems differ. Code outside a system's own folder asks these, never its name. */
struct capabilities {
	bool has_configure_step; /* options take effect in a step that generates the build files */

	/*
	 * Its files alone decide the build. They are the record of the choices, a change can be
	 * verified by reading them back, and whatever stops the tool is wrong in those very files.
	 */
	bool files_decide;
	bool has_flags;   /* its options are command-line flags, whose order matters */
	bool has_configs; /* --config and --bazelrc apply */
	bool syntax_depends_on_version; /* of the build tool */
	bool finds_cuda_by_path;        /* its scripts look at PATH and CUDA_HOME */
	bool needs_more_detection;      /* of the tools that tables/tools.yml marks for_bazel */
};

/* What the screen says of it. */
struct system_words {
	const char *title;
	const char *nothing_yet;            /* in place of an empty list of options */
	const char *add_hint, *export_hint; /* under those two prompts */
};

struct scenario;

struct system {
	const char *name;
	const char *other_program; /* runs the build if there is no program of that name; or NULL */
	struct capabilities capabilities;
	struct system_words words;
	const struct export_format *const *formats; /* its own, ended by NULL */

	/* NO if the path is not this system's; UNKNOWN if it is, and the error says what is wrong.
	 */
	enum truth (*locate)(struct arena *arena, const char *path, struct place *place,
			     struct error *error);
	bool (*load)(struct arena *arena, const struct place *place, struct store *store,
		     struct error *error);

	struct toolchain (*toolchain)(struct arena *arena, const struct config *config);
	struct flag_groups (*compiler_flags)(struct arena *arena, const struct config *config);

	/*
	 * What a build of these targets runs; with none, the usual build. `sought_flag` may be
	 * NULL. It is slow on a large project, so it is not part of loading. NULL if nothing is
	 * generated.
	 */
	struct generated (*generated)(struct arena *arena, const struct config *config,
				      struct strings targets, const char *sought_flag);

	/* Puts a change in the system's own spelling. Fails if the files cannot hold it. */
	bool (*normalise)(struct arena *arena, const struct config *config, struct change *change,
			  struct error *error);

	/*
	 * The store as it would be read with the changes written. NULL unless `files_decide`.
	 */
	const struct store *(*predict)(struct arena *arena, const struct store *store,
				       struct changes changes);
	struct rendering (*render)(struct arena *arena, const struct config *config);

	/* Fails as `load` would once the rendering is written. */
	bool (*would_load)(struct arena *arena, const struct config *config,
			   const struct rendering *rendering, struct error *error);

	/*
	 * What the files record of a person's choices, where they are that record. With
	 * `spelt_out`, by additions alone. One that is `implied` is only a configure script's
	 * answer.
	 */
	struct changes (*chosen)(struct arena *arena, const struct config *config, bool spelt_out);

	/* For a system that has no such record: the defaults that the source states outright. */
	struct changes (*defaults)(struct arena *arena, const struct store *store);

	/*
	 * Adds the arguments and variables to a command that has the builder and the environment.
	 * This and the next three are NULL unless `has_configure_step`.
	 */
	void (*configure)(struct arena *arena, const struct config *config,
			  struct command *command);

	/* Has that command write a trace. Returns NULL, or why it cannot. The version may be NULL.
	 */
	const char *(*request_trace)(struct arena *arena, const struct config *config,
				     const char *version, const char *path,
				     struct command *command);

	/* To be called before a command with a trace runs. */
	void (*prepare_trace)(struct arena *arena, const char *path);

	/* Has the next configure record which line gave each flag to each target, or no longer. */
	void (*request_backtraces)(struct arena *arena, const char *folder, bool wanted);

	/* A file to write before a build command runs; it has no path if there is none. May be
	 * NULL. */
	struct image (*build_file)(const struct scenario *scenario, const struct command *command);

	/* A process of its own that is configuring the folder now, or 0. May be NULL. */
	long (*other_configure)(struct arena *arena, const struct store *store);

	/* The names that a configure's output says the project never read. NULL if there is no
	 * configure. */
	struct index (*unread)(struct arena *arena, const char *log);

	/* Judges one change from the states before it and after configure. `unread` may be NULL. */
	struct step_result (*verify)(struct arena *arena, const struct config *before,
				     const struct config *after, const struct change *change,
				     const struct index *unread);
};

/* In order of preference, and ended by NULL. workspace/domains.c defines it. */
extern const struct system *const all_systems[];

#define FOR_EACH_SYSTEM(each) for (const struct system *const *each = all_systems; *each; each++)

#endif
