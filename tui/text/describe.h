/* Findings, rules and plans in words. The command line and the screen say the same things. */
#ifndef PTCONF_DESCRIBE_H
#define PTCONF_DESCRIBE_H

#include "core/workspace/workspace.h"
#include "tui/text/page.h"

enum style severity_style(enum severity severity);

/* A letter for the severity, so that colour is never its only sign. */
const char *severity_letter(enum severity severity);

/* "2 errors, 1 warning", or "no problems". */
const char *describe_counts(struct arena *arena, const struct findings *findings);

/* The fix's summary, followed by its cost. */
const char *describe_fix(struct arena *arena, const struct fix *fix);

/* The value itself, or "(unset)" or "(empty)". */
const char *describe_value(const char *value);

/* Shown as the fix of a finding that needs a search. */
#define SEARCH_FIX "look for the option behind it, by trial configures in a scratch folder"

void describe_finding(struct page *page, const struct scenario *scenario,
		      const struct finding *finding);
void describe_findings(struct page *page, const struct scenario *scenario,
		       const struct findings *findings);
void describe_unchecked(struct page *page, const struct findings *findings);
void describe_unchecked_briefly(struct page *page, const struct findings *findings);

/* With a workspace, each condition is shown with its present value. `workspace` may be NULL. */
void describe_rule(struct page *page, const struct rule *rule, struct workspace *workspace,
		   const char *subject);

/*
 * The hardware, the tools that the build uses and those that are installed, with where each fact
 * comes from.
 */
void describe_machine(struct page *page, const struct overview *overview);

/* "GCC 12.2.0". The version may be NULL. */
const char *describe_tool(struct arena *arena, const char *kind, const char *version);

/* A plan's steps, and what its settings resolve to. */
void describe_changes(struct page *page, const struct plan *plan);

/* What will be written, and the remarks on it. */
void describe_plan(struct page *page, const struct plan *plan);

/* A command and where it runs. */
void describe_command(struct page *page, const char *what, const struct command *command);

/* What held and what did not. The failure, if any, is left to the caller. */
void describe_outcome(struct page *page, const struct outcome *outcome);

/* The settings that the build does not meet, or that could not be checked. */
void describe_goals(struct page *page, const struct goal_results *goals);

/* The brief form is one paragraph, without the lists and the origins. */
void describe_summary(struct page *page, const struct summary *summary);
void describe_summary_briefly(struct page *page, const struct summary *summary);
void describe_summary_changes(struct page *page, const struct summary_changes *changes);
void describe_why(struct page *page, const char *subject, const struct why *why);

/* Where an export was written, unless `path` is NULL, and what it leaves out. */
void describe_export(struct page *page, const struct export *export, const char *path);

/* "[####----] 50%  6/12  1:05, about 1:05 left", with a bar of that many columns. */
const char *describe_progress(struct arena *arena, const struct build *build, int bar_columns);

/* Jobs, memory, warnings and errors. */
const char *describe_load(struct arena *arena, const struct build *build);

/* One sentence on the build's state. */
const char *describe_build(struct arena *arena, const struct build *build);
enum style build_style(const struct build *build);

/*
 * One sentence on what a rehearsal has tried; a brief one suits the message line. It never says
 * that the build will succeed.
 */
const char *describe_reach(struct arena *arena, const struct rehearsal_result *result,
			   bool is_brief);

/* That sentence, and what could not be tried. `result` may be NULL. */
void describe_rehearsal(struct page *page, const struct rehearsal_result *result);

/* Each ends with a line that has the verdict. */
void describe_audit(struct page *page, const struct scenario *scenario, const struct audit *audit);
void describe_test_run(struct page *page, const struct scenario *scenario,
		       const struct test_run *run);

void describe_diagnosis(struct page *page, const struct scenario *scenario,
			const struct diagnosis *diagnosis);

#endif
