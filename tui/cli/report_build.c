#include "tui/cli/report.h"

static void report_quote(struct json *json, const struct quote *quote)
{
	json_count(json, "line", quote->line > 0 ? quote->line : -1);
	json_text(json, "text", quote->text);
}

void report_diagnosis(struct json *json, const struct config *config,
		      const struct diagnosis *diagnosis)
{
	if (diagnosis->first_error.text) {
		json_object(json, "first_error");
		report_quote(json, &diagnosis->first_error);
		json_end_object(json);
	} else {
		json_text(json, "first_error", NULL);
	}
	json_array(json, "findings");
	FOR_EACH(const struct cause, cause, *diagnosis) {
		json_object(json, NULL);
		report_finding(json, config, &cause->finding);
		report_quote(json, &cause->quote);
		json_end_object(json);
	}
	json_end_array(json);
}

static void report_progress(struct json *json, const struct build *build)
{
	const struct tally *tally = &build->tally;
	bool has_steps = tally->total > 0 && !tally->in_percent;

	json_count(json, "done", has_steps ? tally->done : -1);
	json_count(json, "total", has_steps ? tally->total : -1);
	json_count(json, "percent",
		   tally->total > 0 ? (long)(tally->done * 100LL / tally->total) : -1);
	json_count(json, "started", build->started);
	json_count(json, "elapsed", build->elapsed);
	json_count(json, "remaining", build->remaining);
	json_count(json, "warnings", tally->warnings);
	json_count(json, "errors", tally->errors);
}

void report_build(struct json *json, const struct build *build, const char *log)
{
	json_object(json, "build");
	json_text(json, "state", build_state_name(build->state));
	json_text(json, "reason", build->reason);
	json_text(json, "command", build->state == BUILD_NONE ? NULL : build->command);
	json_text(json, "log", build->state == BUILD_NONE ? NULL : log);
	report_progress(json, build);
	json_count(json, "jobs", build->jobs);
	json_count(json, "first_jobs", build->first_jobs);
	json_count(json, "memory_mib", build->memory_mib);
	json_count(json, "peak_mib", build->peak_mib);
	json_count(json, "limit_mib", build->limit_mib);
	json_bool(json, "memory_is_tight", build->memory_is_tight);
	json_strings(json, "wheels", build->wheels);
	json_end_object(json);
}
