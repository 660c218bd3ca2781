/*
 * A walk through a project's CMake scripts that runs nothing. It follows the conditions whose
 * values it knows, and enters the other branches as "uncertain". Only core/forecast includes this.
 */
#ifndef PTCONF_FORECAST_WALK_H
#define PTCONF_FORECAST_WALK_H

#include "core/forecast/variables.h"
#include "core/model/change.h"
#include "core/model/forecast.h"
#include "core/trace/listfile.h"

/* What all walks in one world share. */
struct library {
	struct arena *arena;
	struct index paths; /* of the scripts that were read */
	ARRAY_OF(struct listfile);
	struct strings empty_submodules; /* absolute */

	/* From presets/tables/forecast.yml. */
	struct changes known;
	const struct regex *other_systems, *opaque, *programs, *fetches, *changes_source;
	struct index inert, uses_files;
	struct strings prefixes, search_variables;
};

/* Why the current block runs. */
struct cause {
	bool is_uncertain;
	bool is_conditional;
	const char *option;       /* the nearest option in the conditions around it, or NULL */
	bool rests_on_undefined;  /* its own condition read a variable that nothing has set */
	const char *missing_path; /* its own condition found that this does not exist; or NULL */
};

/* What has happened so far that the walk could not follow. */
struct doubts {
	bool may_fetch;         /* a command may have downloaded sources */
	bool ran_script;        /* a program of the project may have changed the source */
	bool has_unseen_module; /* it may have set any variable that is undefined */
	bool has_unseen_code;   /* it may have changed any variable */
};

struct definition {
	const struct call *call;
	const char *file;
	long uncertain_steps; /* spent in it so far */
};

/* A word of a condition, after expansion. */
struct operand {
	const char *text;
	bool is_quoted;
};

struct walk {
	struct arena *arena; /* freed after the walk */
	struct library *library;
	const struct store *store;
	struct variables variables;
	struct forecast forecast;
	struct index declared_names; /* of `forecast.declared`, which is not sorted yet */
	struct index settled;        /* the options that are certain to be declared */

	struct index function_names;
	struct {
		ARRAY_OF(struct definition);
	} functions;
	struct index guarded; /* the scripts with include_guard() that have run */
	struct index fetched; /* in lower case: the packages that FetchContent may provide */
	struct index modules; /* the find modules that have run */

	const char *file;
	const struct call *call;
	struct cause cause;
	int depth;
	size_t projects;           /* the calls of project() so far */
	long steps, loop_deadline; /* the deadline is 0 outside loops */

	bool sees_this_machine; /* the libraries that the build needs are on this file system */
	struct strings made;    /* paths in the project that commands may have written */
	struct doubts doubts;
	/* While the find module of a required package runs: what to report if it fails. */
	const struct hazard *package;
	bool has_failed_search; /* that module looked for a file that is not there */
};

/* walk.c */

/* Walks a script in the current scope. Returns false if it has no calls. */
bool walk_script(struct walk *walk, const char *path);

/* Walks the CMakeLists.txt of a folder, in a new scope. */
bool walk_folder(struct walk *walk, const char *folder);

/* The value of a variable; "" if it is not defined. */
const char *walk_value(struct walk *walk, const char *name);
void walk_set(struct walk *walk, const char *name, const char *value);

/* The path made absolute against the current source folder. Links are not followed. */
const char *walk_path(struct walk *walk, const char *path);

/* FILE:LINE of the current call. */
const char *walk_place(const struct walk *walk);

/* Whether the current call is certain to be reached. */
bool walk_is_certain(const struct walk *walk);

/* Records a hazard at the current call. */
void walk_hazard(struct walk *walk, enum hazard_kind kind, const char *subject, bool is_certain);

/* conditions.c */

/* Evaluates the words of an if(), and notes in `cause` what the result rests on. */
enum truth walk_condition(struct walk *walk, struct strings words, struct cause *cause);

/* Each command gets at least one argument. A table ends with a zeroed row. */
struct walk_command {
	const char *name;
	void (*run)(struct walk *walk, struct strings arguments);
};

extern const struct walk_command value_commands[], option_commands[], script_commands[],
	find_commands[];

/* values.c */

/* For a command that the walk cannot follow: any variable that it names may be set. */
void walk_opaque(struct walk *walk, struct strings arguments);

/* The arguments from `first` up to but not including `end`, as one list. */
const char *walk_list(struct walk *walk, struct strings arguments, size_t first, size_t end);

/* options.c */

/* set(... CACHE TYPE HELP [FORCE]), where `at` is the position of CACHE. */
void walk_set_cache(struct walk *walk, struct strings arguments, size_t at);

/* finds.c */

/* Records that the find module of `walk->package` fails. */
void walk_note_missing_package(struct walk *walk);

/* scripts.c */

/* The project's own module of that name, from CMAKE_MODULE_PATH; or NULL. */
const char *walk_module(struct walk *walk, const char *name);

/* Notes that the current command may create the paths in the source that it names. */
void walk_note_made(struct walk *walk, struct strings arguments);

/* The same for a file that the command is known to write, which may exist already. */
void walk_note_written(struct walk *walk, const char *path);

/* Whether the configure may have created the path by now. */
bool walk_may_have_made(const struct walk *walk, const char *path);

/* Whether the path is unknown, or only a configure can tell what is there. */
bool walk_is_generated(const struct walk *walk, const char *path);

/* Records the empty submodules in which the arguments name files. */
void walk_note_files(struct walk *walk, struct strings arguments);

#endif
