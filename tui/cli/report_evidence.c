/* What the generated commands and the trace show, as JSON. */
#include "tui/cli/report.h"

json_t *summary_json(const struct summary *summary)
{
	json_t *rows = json_array();

	FOR_EACH(const struct summary_row, row, *summary)
		json_push(rows, json_pack("{so so so}", "name", json_text(row->name), "value",
					  json_text(row->value), "origin", json_text(row->origin)));
	return rows;
}

json_t *why_json(const char *subject, const struct why *why)
{
	json_t *lines = json_array();

	FOR_EACH(const struct why_line, line, *why)
		json_push(lines, json_pack("{so so so}", "kind", json_text(line->kind), "place",
					   json_text(line->place), "text", json_text(line->text)));
	return json_pack("{so so so}", "subject", json_text(subject), "lines", lines, "not_checked",
			 json_text(why->unchecked));
}

void report_effects(json_t *json, const struct outcome *outcome)
{
	json_t *goals = json_array(), *lost = json_array(), *changes = json_array();

	FOR_EACH(const struct goal_result, goal, outcome->goals)
		json_push(goals, json_pack("{so so so so}", "name", json_text(goal->name), "wanted",
					   json_text(goal->wanted), "met", json_truth(goal->met),
					   "reason", json_text(goal->why)));
	FOR_EACH(const struct lost_feature, feature, outcome->lost)
		json_push(lost, json_pack("{so so sb}", "name", json_text(feature->name), "reason",
					  json_text(feature->why), "by_toolchain",
					  feature->by_toolchain));
	FOR_EACH(const struct summary_change, change, outcome->summary_changes)
		json_push(changes, json_pack("{so so so}", "name", json_text(change->name), "from",
					     json_text(change->from), "to", json_text(change->to)));
	json_put(json, "goals", goals);
	json_put(json, "searched", json_strings(outcome->reasons));
	json_put(json, "lost", lost);
	json_put(json, "summary_changes", changes);
}
