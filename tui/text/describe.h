/* Findings, rules and plans in words. The command line and the screen say the same things. */
#ifndef PTCONF_DESCRIBE_H
#define PTCONF_DESCRIBE_H

#include "core/workspace/workspace.h"
#include "tui/text/page.h"

enum style severity_style(enum severity severity);

/* So that colour is never the only sign of it. */
const char *severity_letter(enum severity severity);

/* "2 errors, 1 warning", or "no problems". */
const char *describe_counts(struct arena *arena, const struct findings *findings);

/* The summary, and what it costs. */
const char *describe_fix(struct arena *arena, const struct fix *fix);

/* "(unset)" and "(empty)" for what would not show. */
const char *describe_value(const char *value);

/* What the search behind a finding does, as its fix. */
#define SEARCH_FIX "look for the option behind it, by trial configures in a scratch folder"

void describe_finding(struct page *page, const struct scenario *scenario,
		      const struct finding *finding);
void describe_findings(struct page *page, const struct scenario *scenario,
		       const struct findings *findings);
void describe_unchecked(struct page *page, const struct findings *findings);

/* With an inquiry, each condition is shown with its present value. It may be NULL. */
void describe_rule(struct page *page, const struct rule *rule, struct workspace *workspace,
		   const char *subject);

/* The hardware, the tools that the build uses and those that are installed, with where each fact
 * comes from. */
void describe_machine(struct page *page, const struct overview *overview);

/* "GCC 12.2.0". The version may be NULL. */
const char *describe_tool(struct arena *arena, const char *kind, const char *version);

/* A plan's steps, and what its settings come to. */
void describe_changes(struct page *page, const struct plan *plan);

/* What will be written, and the remarks on it. */
void describe_plan(struct page *page, const struct plan *plan);

/* A command and where it runs. */
void describe_command(struct page *page, const char *what, const struct command *command);

/* What held and what did not. The failure, if any, is left to the caller. */
void describe_outcome(struct page *page, const struct outcome *outcome);

/* The settings that the build does not meet, or that could not be checked. */
void describe_goals(struct page *page, const struct goal_results *goals);

/* The second is one paragraph, without the lists and the origins. */
void describe_summary(struct page *page, const struct summary *summary);
void describe_summary_briefly(struct page *page, const struct summary *summary);
void describe_summary_changes(struct page *page, const struct summary_changes *changes);
void describe_why(struct page *page, const char *subject, const struct why *why);

/* Where an export went, unless the path is NULL, and what it lacks. */
void describe_export(struct page *page, const struct export *export, const char *path);

/* "[####----] 50%  6/12  1:05, about 1:05 left", with a bar of that many columns. */
const char *describe_progress(struct arena *arena, const struct build *build, int bar_columns);

/* Jobs, memory, warnings and errors. */
const char *describe_load(struct arena *arena, const struct build *build);

/* One sentence on its state. */
const char *describe_build(struct arena *arena, const struct build *build);
enum style build_style(const struct build *build);

void describe_diagnosis(struct page *page, const struct scenario *scenario,
			const struct diagnosis *diagnosis);

#endif
