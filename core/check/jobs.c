#include "core/check/jobs.h"

#include "core/check/project.h"

/* Left for the linker, the build tool and the rest of the machine. */
enum { RESERVE_PERCENT = 10 };

struct value jobs_wanted(const struct inquiry *inquiry)
{
	const struct config *config = &inquiry->config;
	const char *chosen = config_get(config, SCOPE_SETTING, "jobs");
	long count;

	if (inquiry->world->jobs)
		return value_count(inquiry->arena, inquiry->world->jobs, "--jobs");
	if (chosen)
		return value_text(chosen, "jobs");
	FOR_EACH_STRING(name, inquiry->world->project->mappings[SETTING_JOBS].env)
		if (text_to_count(config_env(config, name), &count) && count > 0)
			return value_count(inquiry->arena, count, name);
	return value_text("auto", NULL);
}

long jobs_appetite_mib(const struct inquiry *inquiry)
{
	FOR_EACH(const struct appetite, appetite, inquiry->world->project->appetites)
		if (conditions_hold(inquiry, appetite->when) == YES)
			return appetite->mib;
	return -1;
}

long jobs_safe(const struct inquiry *inquiry)
{
	const struct machine *host = inquiry->world->host;
	long appetite = jobs_appetite_mib(inquiry);

	if (host->memory_mib < 0 || appetite <= 0)
		return host->cores;

	long fitting = (host->memory_mib - host->memory_mib / 100 * RESERVE_PERCENT) / appetite;

	if (host->cores > 0 && host->cores < fitting)
		return host->cores;
	return fitting > 0 ? fitting : 1;
}

long jobs_count(const struct inquiry *inquiry)
{
	long count;

	return text_to_count(jobs_wanted(inquiry).text, &count) ? count : jobs_safe(inquiry);
}
