#include "core/jobs/jobs.h"

#include <stdlib.h>

#include "core/gpu/archs.h"
#include "core/jobs/settings.h"
#include "core/project/project.h"

/* The share of memory that is left for the linker, the build tool and the rest of the machine. */
enum { RESERVE_PERCENT = 10 };

enum { MOST_JOBS = 100000 };

enum { MOST_THREADS = 16 }; /* more than any toolkit has architectures */

/*
 * Evaluates a Bazel count: a number, "auto" or HOST_CPUS, the last two with an optional *FACTOR or
 * -NUMBER. Returns -1 for anything else.
 */
static long count_of_flag(const struct scenario *scenario, const char *value)
{
	long cores = scenario->world->host->cores;
	const char *rest = text_or(text_after(value, "HOST_CPUS"), text_after(value, "auto"));
	double count = rest ? (double)cores : strtod(value, NULL);

	if (rest && *rest == '*')
		count *= strtod(rest + 1, NULL);
	else if (rest && *rest == '-')
		count -= strtod(rest + 1, NULL);
	return count >= 0.5 && count < MOST_JOBS ? (long)(count + 0.5) : -1;
}

/* Bazel starts no more compilers than it believes there are cores, whatever --jobs says. */
static struct value wanted_by_flags(const struct scenario *scenario,
				    const struct jobs_mapping *mapping)
{
	const char *flag = mapping->common.options.items[0], *cap = "auto";

	FOR_EACH_STRING(name, mapping->overridden_by)
		if (!is_empty(config_option(&scenario->config, name)))
			return value_text("auto", name);
	FOR_EACH_STRING(name, mapping->capped_by)
		cap = text_or(config_option(&scenario->config, name), cap);

	long most = count_of_flag(scenario, cap),
	     count = count_of_flag(scenario,
				   text_or(config_option(&scenario->config, flag), "auto"));

	return value_count(scenario->arena, most > 0 && most < count ? most : count, flag);
}

struct value jobs_wanted(const struct scenario *scenario)
{
	const struct config *config = &scenario->config;
	const char *chosen = config_get(config, SCOPE_SETTING, "jobs");
	long count;

	if (scenario->world->jobs)
		return value_count(scenario->arena, scenario->world->jobs, "--jobs");
	if (jobs_mapping(scenario)->common.options.count)
		return wanted_by_flags(scenario, jobs_mapping(scenario));
	if (chosen)
		return value_text(chosen, "jobs");
	FOR_EACH_STRING(name, jobs_mapping(scenario)->common.env)
		if (text_to_count(config_env(config, name), &count) && count > 0)
			return value_count(scenario->arena, count, name);
	return value_text("auto", NULL);
}

/* How many architectures of one file nvcc compiles at once. --threads 0 means one for each core. */
static long nvcc_threads(const struct scenario *scenario)
{
	const char *words = strings_join(scenario->arena, cuda_nvcc_words(scenario), " ");
	const char *given = regex_find(
		scenario->arena, "^(?:.* )?(?:--threads[= ]|-t[= ]?)(\\d{1,4})(?: |$)", words);
	long threads = 1, archs = (long)archs_in_effect(scenario).count;

	if (!text_to_count(given, &threads) &&
	    !text_to_count(config_option(&scenario->config, "NVCC_THREADS"), &threads))
		text_to_count(config_env(&scenario->config, "NVCC_THREADS"), &threads);
	if (threads == 0)
		threads = scenario->world->host->cores;
	if (archs && archs < threads)
		return archs;
	return threads < 1 ? 1 : threads < MOST_THREADS ? threads : MOST_THREADS;
}

long jobs_memory_mib(const struct scenario *scenario)
{
	FOR_EACH(const struct job_memory, per_job, scenario->world->project->memory_per_job)
		if (conditions_hold(scenario, per_job->when) == YES)
			return per_job->mib * (cuda_is_used(scenario) ? nvcc_threads(scenario) : 1);
	return -1;
}

long jobs_fitting(const struct scenario *scenario)
{
	const struct machine *host = scenario->world->host;
	long per_job = jobs_memory_mib(scenario);

	if (host->memory_mib < 0 || per_job <= 0)
		return -1;

	long fitting = (host->memory_mib + (host->swap_mib > 0 ? host->swap_mib : 0)) / per_job;

	return fitting > 0 ? fitting : 1;
}

long jobs_safe(const struct scenario *scenario)
{
	const struct machine *host = scenario->world->host;
	long per_job = jobs_memory_mib(scenario);

	if (host->memory_mib < 0 || per_job <= 0)
		return host->cores;

	long fitting = (host->memory_mib - host->memory_mib / 100 * RESERVE_PERCENT) / per_job;

	if (host->cores > 0 && host->cores < fitting)
		return host->cores;
	return fitting > 0 ? fitting : 1;
}

bool jobs_are_automatic(const struct scenario *scenario)
{
	struct strings flags = jobs_mapping(scenario)->common.options;

	if (flags.count && !scenario->world->jobs)
		return text_equal(text_or(config_option(&scenario->config, flags.items[0]), "auto"),
				  "auto");
	return text_equal(jobs_wanted(scenario).text, "auto");
}

long jobs_count(const struct scenario *scenario)
{
	long count;

	return text_to_count(jobs_wanted(scenario).text, &count) ? count : jobs_safe(scenario);
}
