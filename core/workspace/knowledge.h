/* All that is independent of the build folder: tables, projects, rules, signatures and the host. */
#ifndef PTCONF_WORKSPACE_KNOWLEDGE_H
#define PTCONF_WORKSPACE_KNOWLEDGE_H

#include "core/change/preset.h"
#include "core/log/signature.h"
#include "core/log/stats.h"
#include "core/project/projects.h"

/* Lives in the context's arena. */
struct knowledge {
	const struct context *context;
	struct tables tables;
	struct projects projects;
	struct rules rules;           /* empty until they are asked for */
	struct signatures signatures; /* empty until they are asked for */

	struct log_patterns log_patterns; /* empty until they are asked for */
	struct machine host;
	struct detection *detection; /* NULL if the host is described by a file */
};

/* `machine` is the argument of --machine; with NULL, detection starts. */
bool knowledge_open(const struct context *context, const char *machine,
		    struct knowledge **knowledge, struct error *error);

/* Ends the probes that are still running. `knowledge` may be NULL. */
void knowledge_close(struct knowledge *knowledge);

/* Loads the rules. That takes half of the start-up time, so the screen paints first. */
bool knowledge_want_rules(struct knowledge *knowledge, struct error *error);

/* Makes detection look for Bazel and Python too. Call it before the first step of detection. */
void knowledge_want_bazel(struct knowledge *knowledge);

/* Loads the signatures, which are needed only to read a log. */
bool knowledge_want_signatures(struct knowledge *knowledge, struct error *error);

/*
 * Fails if one of the user's patterns exceeded its matching limit, which makes findings unreliable.
 */
bool knowledge_check_patterns(const struct knowledge *knowledge, struct error *error);

/* Waits for every probe. Returns whether there was any. */
bool knowledge_wait(struct knowledge *knowledge);

/* Detects all that a profile can hold, and returns the profile as YAML. */
const char *knowledge_detect(struct knowledge *knowledge);

/* See library_list. */
struct presets knowledge_presets(const struct knowledge *knowledge);

/* NULL, with an error that names the nearest id, if there is no such rule. */
const struct rule *knowledge_rule(const struct knowledge *knowledge, const char *id,
				  struct error *error);

/* The facts that users' files may name. */
struct facts knowledge_facts(const struct knowledge *knowledge);

const struct log_patterns *knowledge_log_patterns(struct knowledge *knowledge) NEVER_NULL;

/* Whether a line of a log is an error, a warning or neither. */
enum line_kind knowledge_line_kind(struct knowledge *knowledge, const char *line);

#endif
