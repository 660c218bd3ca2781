/* A build folder or workspace: where it is, and what its files said when they were read. */
#ifndef PTCONF_STORE_H
#define PTCONF_STORE_H

#include "core/base/context.h"
#include "core/base/file.h"
#include "core/base/index.h"
#include "core/model/option.h"

#define JOURNAL_NAME ".ptconf"

/* How the build tool will be run, as far as that changes what it reads. */
struct invocation {
	const struct context *context;
	struct strings configs, rc_files; /* --config and --bazelrc */
	const char *builder_path;       /* NULL if there is none, or the machine is not this one */
	const char *builder_version;    /* NULL if unknown */
	struct strings configure_words; /* for CMake: -Wdev and the like */
	const char *typed_in;           /* the folder against which a -D meant its paths, or NULL */
};

/* How surely a path is a build system's, weakest first. */
enum claim {
	CLAIM_ENCLOSING, /* it lies somewhere below that system's root */
	CLAIM_UNUSED,
	CLAIM_USED, /* the system has been configured or run there */
	CLAIM_NAMED,
};

/* Where a build is. */
struct place {
	const char *folder; /* absolute; need not exist yet */
	const char *file;   /* likewise */
	const char *source; /* known only when the user named the source folder */
	const char *start;  /* where the build tool is run; NULL for the folder */
	enum claim claim;
	const struct invocation *invocation;
	const char *awaited; /* if `file` only stands in for one that the project must make: that */
	bool is_unexpected;  /* ccmake would have taken the current folder */
};

enum file_fault_kind {
	FILE_FAULT_UNREADABLE, /* nothing of use can be made of the files */
	FILE_FAULT_IMPORT,
	FILE_FAULT_CONFIG_UNDEFINED,
	FILE_FAULT_CONFIG_CYCLE,
	FILE_FAULT_SYNTAX,
	FILE_FAULT_DROPPED,    /* a flag that this version does not take */
	FILE_FAULT_UNSPLIT,    /* several compiler flags in one argument */
	FILE_FAULT_IGNORED,    /* text that the tool passes over */
	FILE_FAULT_ENCODING,   /* the tool cannot read it, and any write mends that */
	FILE_FAULT_OVERRIDDEN, /* a choice made in ptconf that something later beats */
};

/* Something wrong with the files themselves, whatever the machine. */
struct file_fault {
	enum file_fault_kind kind;
	const char *text; /* has no line number in it, so that it is the same after an edit */
	const char *file; /* NULL for the command line */
	int line;
	const char *flag;       /* the name of the option at fault, or NULL */
	struct strings instead; /* the flags that it was meant as */
};

struct file_faults {
	ARRAY_OF(struct file_fault);
};

struct store {
	const struct system *system;
	struct place place;          /* to read it again */
	const char *folder;          /* absolute; holds the journal */
	const char *file;            /* the file that holds the options */
	const char *source;          /* NULL if the files name none */
	const char *recorded_folder; /* where the files believe they are; NULL if they do not say */
	const char *project_name;    /* as the build system has it, or NULL */
	const char *min_tool_version;    /* the oldest cmake that the source accepts, or NULL */
	const char *pinned_tool_version; /* the very bazel that it asks for, or NULL */
	const char *read_only;           /* why it can only be looked at, or NULL */
	bool configured;                 /* false before the first configure */
	long long generated_at; /* when the build files were written, as path_written_at() has it */
	bool stopped_short;     /* the last configure saved the options and generated nothing */
	bool awaits_new_toolchain; /* for a new toolchain, which no configure has seen yet */
	struct options options;
	struct index predicted_options; /* before the first configure: options that the source will
					   declare */
	struct options flags;           /* every mention of one, in the order in which they apply */
	struct file_faults faults;
	struct images files; /* those that a commit may write */
	struct index edited; /* if it is only foreseen: the changes that altered a file */
	const void *native;  /* the system's own */
};

#endif
