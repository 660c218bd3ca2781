/* A build folder or workspace: where it is, and what its files said when they were read. */
#ifndef PTCONF_STORE_H
#define PTCONF_STORE_H

#include "core/base/context.h"
#include "core/base/file.h"
#include "core/base/index.h"
#include "core/model/option.h"

#define JOURNAL_NAME ".ptconf"

/* The parts of the build tool's invocation that affect which options it reads. */
struct invocation {
	const struct context *context;
	struct strings configs, rc_files; /* --config and --bazelrc */
	const char *builder_path;       /* NULL if there is none, or the machine is not this one */
	const char *builder_version;    /* NULL if unknown */
	struct strings configure_words; /* for CMake: -Wdev and the like */
	/* The folder that relative paths in -D arguments refer to, or NULL. */
	const char *typed_in;
	bool is_elsewhere; /* the machine comes from a profile, so its programs are not here */
};

/* How strongly a build system claims a path, weakest first. */
enum claim {
	CLAIM_ENCLOSING, /* it lies somewhere below that system's root */
	/* It is a source folder of that system, which has not been run there. */
	CLAIM_UNUSED,
	CLAIM_USED, /* the system has been configured or run there */
	/* The user named one of that system's files, or its build folder. */
	CLAIM_NAMED,
};

/* What a build system must know of the project's own configure script. Paths are absolute. */
struct script_files {
	const char *name;
	struct strings paths; /* the files that it writes; the first holds flags */
	const char *expected; /* stands in for that file until the script has run */
	const char *launch;   /* if the script starts the build: ptconf's record of that command */
	const struct regex *decides; /* the options that its answers can set or remove */
};

/* Where a build is. */
struct place {
	const char *folder; /* absolute; need not exist yet */
	const char *file;   /* absolute; need not exist yet */
	const char *source; /* known only when the user named the source folder */
	const char *start;  /* where the build tool is run; NULL for the folder */
	enum claim claim;
	const struct invocation *invocation;
	/*
	 * If `file` is a stand-in for one that the project's own configure must create: the path of
	 * the real file. Else NULL.
	 */
	const char *awaited;
	const struct script_files *script; /* NULL if there is none, or it is not known yet */
	bool is_unexpected; /* ccmake would have built in the current folder instead */
};

enum file_fault_kind {
	FILE_FAULT_UNREADABLE, /* the files cannot be used at all */
	FILE_FAULT_IMPORT,
	FILE_FAULT_CONFIG_UNDEFINED,
	FILE_FAULT_CONFIG_CYCLE,
	FILE_FAULT_SYNTAX,
	FILE_FAULT_DROPPED,    /* a flag that this version does not take */
	FILE_FAULT_UNSPLIT,    /* several compiler flags in one argument */
	FILE_FAULT_IGNORED,    /* text that the tool ignores */
	FILE_FAULT_ENCODING,   /* the tool cannot read it; any write fixes that */
	FILE_FAULT_OVERRIDDEN, /* a later flag overrides a choice made in ptconf */
};

/* Something wrong with the files themselves, whatever the machine. */
struct file_fault {
	enum file_fault_kind kind;
	const char *text; /* has no line number, so that it stays the same after an edit */
	const char *file; /* NULL for the command line */
	int line;
	const char *flag;       /* the name of the option at fault, or NULL */
	struct strings instead; /* the flags that were probably meant */
};

struct file_faults {
	ARRAY_OF(struct file_fault);
};

struct store {
	const struct system *system;
	struct place place;              /* to read it again */
	const char *folder;              /* absolute; holds the journal */
	const char *file;                /* the file that holds the options */
	const char *source;              /* NULL if the files name none */
	const char *recorded_folder;     /* the folder's path as the files record it, or NULL */
	const char *project_name;        /* as the build system has it, or NULL */
	const char *min_tool_version;    /* the oldest cmake that the source accepts, or NULL */
	const char *pinned_tool_version; /* the exact Bazel version that it asks for, or NULL */
	const char *read_only;           /* why it cannot be changed, or NULL */
	bool configured;                 /* false before the first configure */
	long long generated_at; /* when the build files were written, as path_written_at() has it */
	bool stopped_short;     /* the last configure saved the options and generated nothing */
	bool awaits_new_toolchain; /* the toolchain has changed, and no configure has run since */
	bool needs_script; /* the options are as shown only once the project's script has run */
	const char *launched_with; /* the key of the answers behind the recorded command, or NULL */
	struct options options;
	struct strings top_options; /* those that the top script declares, in its order */
	struct options flags;       /* Every mention of a flag, in the order in which they apply. */
	struct file_faults faults;
	struct images files; /* those that a commit may write */
	struct index edited; /* in a predicted store: the changes that altered a file */
	const void *native;  /* the build system's private data */
};

#endif
