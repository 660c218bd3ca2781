/* The members of the object that --json prints. Scripts depend on their names. */
#ifndef PTCONF_REPORT_H
#define PTCONF_REPORT_H

#include "core/cmake/project_presets.h"
#include "core/workspace.h"
#include "tui/cli/json.h"

/* Opens the object on stdout; json_end_object closes it. */
struct json report_begin(void);

void report_folder(struct json *json, const struct inquiry *inquiry);
void report_options(struct json *json, const struct store *store);
void report_verdict(struct json *json, const struct config *config, const struct verdict *verdict);
void report_plan(struct json *json, const struct plan *plan);
void report_outcome(struct json *json, const struct outcome *outcome);
void report_export(struct json *json, const struct export_request *request,
		   const struct export *export);

/* The members of a finding's object, which the caller opens and closes. */
void report_finding(struct json *json, const struct config *config, const struct finding *finding);
void report_diagnosis(struct json *json, const struct config *config,
		      const struct diagnosis *diagnosis);
void report_build(struct json *json, const struct build *build, const char *log);
void report_machine(struct json *json, const struct machine *machine);
void report_facts(struct json *json, struct strings names);
void report_presets(struct json *json, const struct presets *presets,
		    const struct project_presets *own);
void report_rule(struct json *json, const char *key, const struct rule *rule,
		 struct evidence_list evidence);

#endif
