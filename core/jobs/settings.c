#include "core/jobs/settings.h"

#include "core/jobs/jobs.h"
#include "core/project/project.h"

const struct jobs_mapping *jobs_mapping(const struct scenario *scenario)
{
	return (const struct jobs_mapping *)project_mapping(scenario->world->project,
							    &jobs_setting);
}

static void read_mapping(struct schema *schema, const struct node *map, struct mapping *common)
{
	struct jobs_mapping *mapping = (struct jobs_mapping *)common;

	mapping->capped_by = schema_strings(schema, node_get(map, "capped_by"));
	mapping->overridden_by = schema_strings(schema, node_get(map, "overridden_by"));
}

/*
 * A flag applies to every build, even without ptconf, so auto sets it only if there are too many
 * jobs.
 */
static bool set_jobs_flag(const struct request *request)
{
	long safe = jobs_safe(request->scenario);

	if (!request_is_auto(request))
		return set_mapped(request, &jobs_mapping(request->scenario)->common,
				  request->value);
	return safe < 0 || jobs_count(request->scenario) <= safe ||
	       set_mapped(request, &jobs_mapping(request->scenario)->common,
			  arena_printf(request->scenario->arena, "%ld", safe));
}

/*
 * If the project has no flag for jobs, the value is kept as a setting. For auto, the number is then
 * computed at each build from the host's memory.
 */
static bool resolve_jobs(const struct request *request)
{
	struct change change = { .scope = SCOPE_SETTING,
				 .name = "jobs",
				 .value = request_is_auto(request) ? "auto" : request->value };

	if (jobs_mapping(request->scenario)->common.options.count)
		return set_jobs_flag(request);
	if (!request_is_auto(request) || !text_equal(jobs_wanted(request->scenario).text, "auto"))
		changes_put(request->scenario->arena, &request->out->changes, change);
	return true;
}

static const char *describe_jobs(const struct scenario *scenario)
{
	long count = jobs_count(scenario);

	return count > 0 ? arena_printf(scenario->arena, "%ld", count) : "the build tool's default";
}

const struct setting jobs_setting = {
	.name = "jobs",
	.form = "^(auto|[1-9]\\d{0,4})$",
	.form_in_words = "auto or a number above zero",
	.resolve = resolve_jobs,
	.describe = describe_jobs,
	.read = jobs_wanted,
	.mapping_keys = "capped_by overridden_by",
	.mapping_size = sizeof(struct jobs_mapping),
	.read_mapping = read_mapping,
};
