/*
 * What the files of core/bazel/ share. Reading goes in three steps, each a pure function of the
 * one before: gather the lines, expand them into flags, present those as options. A change is
 * foreseen by editing the text of a file in memory and reading again.
 */
#ifndef PTCONF_BAZEL_INTERNAL_H
#define PTCONF_BAZEL_INTERNAL_H

#include "core/bazel/rc.h"
#include "core/bazel/table.h"
#include "core/rules/scenario.h"

#define WORKSPACE_RC ".bazelrc"
#define WORKSPACE_PREFIX "%workspace%/"
#define PLATFORM "linux" /* the config that --enable_platform_specific_config brings */

/* A file that has been asked for. Each is read from disk once. */
struct shelved {
	const char *path;
	const char *identity; /* the same for every path that leads to it */
	const struct rc_file *file;
};

struct shelf {
	struct arena *arena;
	ARRAY_OF(struct shelved);
};

/* What stays the same while changes are foreseen. */
struct site {
	struct place place;
	struct bazel_table table;
	struct shelf *shelf;
	struct options configs; /* every one that is defined, switched off */
};

/* The two files that ptconf may write, as they are or would be. `user` may be NULL. */
struct drafts {
	const struct rc_file *project, *user;
};

enum rank { RANK_ALWAYS, RANK_COMMON, RANK_BUILD, RANK_COUNT };

/* A line that `bazel build` may use. */
struct use {
	const struct rc_line *line;
	enum rank rank;
	const char *config; /* "" for a plain line */
	size_t visit;       /* which reading of a file it is from; one can be imported twice */
	size_t order;
};

struct uses {
	ARRAY_OF(struct use);
};

/* Where a word stands. A NULL line is the command line. */
struct spot {
	const struct rc_line *line;
	size_t index;
};

/* One mention of a flag. */
struct mention {
	struct change option; /* its name is NULL for a target, which `word` then holds */
	const char *word;
	struct spot spot, value_spot; /* the second has no line unless the value is a word apart */
	size_t parent;                /* the mention that brought it, plus one; 0 for none */
	size_t end;                   /* the first mention after it that it did not bring */
	bool is_half;     /* it is a compiler flag or its operand, and has the name of both */
	const char *slot; /* what a later flag shares if it overrides it; may be NULL */
	size_t winner;    /* the mention that overrides it, plus one; 0 for none */
};

/* All that `bazel build` makes of the files. */
struct rc_reading {
	const struct site *site;
	struct drafts drafts;
	struct strings imports; /* the identity of every file that is named, there or not */
	struct {
		ARRAY_OF(const struct rc_file *);
	} files;
	struct uses uses; /* sorted by config, rank and order */
	ARRAY_OF(struct mention);
	struct file_faults faults;
};

/* ptconf's part of the user's file: the lines from one marker to the other. */
struct block {
	const struct rc_line *begin, *end; /* NULL if there is none */
	const struct rc_line *damage;      /* a marker that has no partner, or NULL */
};

/* A store's native part. */
struct workspace_rc {
	struct rc_reading reading;

	/* These are empty unless it is only foreseen. */
	struct strings copied;  /* the configs that gave way to a copy */
	struct index displaced; /* those, and the changes that a later one took the place of */
};

static inline const struct rc_reading *reading_of(const struct store *store)
{
	return &((const struct workspace_rc *)store->native)->reading;
}

/* gather.c. The file has no bytes if it is missing, and is NULL if it cannot be used. */
const struct shelved *shelf_fetch(struct shelf *shelf, const char *path, struct error *error);
void gather_lines(struct arena *arena, struct rc_reading *reading);
struct uses uses_of_config(const struct rc_reading *reading, const char *config);
bool reading_imports(const struct rc_reading *reading, const char *path);

/* Fails if the drafts would take the files past a limit of shelf_fetch(). */
bool drafts_fit(struct arena *arena, const struct rc_reading *reading, struct error *error);

/* Whether this Bazel is that version or later. One of unknown version is taken to be. */
bool site_has(const struct site *site, const char *since);

/* expand.c */
struct rc_reading rc_read(struct arena *arena, const struct site *site, struct drafts drafts);
const struct mention *mention_parent(const struct rc_reading *reading,
				     const struct mention *mention);
const struct mention *mention_root(const struct rc_reading *reading, const struct mention *mention);

/* spelling.c. Fails, for a reason without a place, if Bazel would refuse the flag. */
bool spell_flag(struct arena *arena, const struct bazel_table *table, struct change *flag,
		struct error *error);
bool takes_value(const struct bazel_table *table, const char *base);
bool is_known_switch(const struct bazel_table *table, const char *base);
const char *slot_of(struct arena *arena, const struct bazel_table *table, const char *name,
		    enum option_type type);
bool bazel_normalise(struct arena *arena, const struct config *config, struct change *change,
		     struct error *error);

/* flaws.c */
void fault_add(struct arena *arena, struct rc_reading *reading, const struct rc_line *line,
	       struct file_fault fault);
void faults_find(struct arena *arena, struct rc_reading *reading);

/* configs.c */
struct options configs_describe(struct arena *arena, const struct rc_reading *reading);

/* options.c. Fills in the store's options, flags and flaws. */
void options_present(struct arena *arena, const struct rc_reading *reading, struct store *store);

/* block.c */
struct block block_find(const struct rc_file *file);
bool block_holds(struct block block, const struct rc_line *line);

/* removal.c. The mention in the user's file that would have to go for this one to go; NULL if none.
 */
const struct mention *mention_handle(const struct rc_reading *reading,
				     const struct mention *mention);

/* bazel.c. Finds the reading's flaws, and gives the store its options and files. */
void store_fill(struct arena *arena, struct rc_reading *reading, struct store *store);

/* foresee.c */
const struct store *bazel_predict(struct arena *arena, const struct store *store,
				  struct changes changes);

/* The other members of bazel_system. */
enum truth bazel_locate(struct arena *arena, const char *path, struct place *place,
			struct error *error);
struct toolchain bazel_toolchain(struct arena *arena, const struct config *config);
struct flag_groups bazel_compiler_flags(struct arena *arena, const struct config *config);
struct rendering bazel_render(struct arena *arena, const struct config *config);
struct changes bazel_chosen(struct arena *arena, const struct config *config, bool spelt_out);
struct step_result bazel_verify(struct arena *arena, const struct config *before,
				const struct config *after, const struct change *change,
				const struct index *unread);

/* Below the workspace: the flags of ptconf's command line, for a build that asks for them so. */
#define LAUNCH_FILE ".ptconf/launch.bazelrc"

struct image bazel_build_file(const struct scenario *scenario, const struct command *command);

extern const struct export_format *const bazel_formats[];

#endif
