#include "core/jobs/jobs.h"

#include <stdlib.h>

#include "core/gpu/archs.h"
#include "core/jobs/settings.h"
#include "core/project/project.h"

/* Left for the linker, the build tool and the rest of the machine. */
enum { RESERVE_PERCENT = 10 };

enum { MOST_JOBS = 100000 };

enum { MOST_THREADS = 16 }; /* more than any toolkit has architectures */

/* A number, "auto", or HOST_CPUS with a factor or a difference. -1 if it is none of them. */
static long count_of_flag(const struct inquiry *inquiry, const char *value)
{
	long cores = inquiry->world->host->cores;
	const char *rest = text_or(text_after(value, "HOST_CPUS"), text_after(value, "auto"));
	double count = rest ? (double)cores : strtod(value, NULL);

	if (rest && *rest == '*')
		count *= strtod(rest + 1, NULL);
	else if (rest && *rest == '-')
		count -= strtod(rest + 1, NULL);
	return count >= 0.5 && count < MOST_JOBS ? (long)(count + 0.5) : -1;
}

/* Bazel starts no more compilers than it believes there are cores, whatever --jobs says. */
static struct value wanted_by_flags(const struct inquiry *inquiry,
				    const struct jobs_mapping *mapping)
{
	const char *flag = mapping->common.options.items[0], *cap = "auto";

	FOR_EACH_STRING(name, mapping->overridden_by)
		if (!is_empty(config_option(&inquiry->config, name)))
			return value_text("auto", name);
	FOR_EACH_STRING(name, mapping->capped_by)
		cap = text_or(config_option(&inquiry->config, name), cap);

	long most = count_of_flag(inquiry, cap),
	     count = count_of_flag(inquiry, text_or(config_option(&inquiry->config, flag), "auto"));

	return value_count(inquiry->arena, most > 0 && most < count ? most : count, flag);
}

struct value jobs_wanted(const struct inquiry *inquiry)
{
	const struct config *config = &inquiry->config;
	const char *chosen = config_get(config, SCOPE_SETTING, "jobs");
	long count;

	if (inquiry->world->jobs)
		return value_count(inquiry->arena, inquiry->world->jobs, "--jobs");
	if (jobs_mapping(inquiry)->common.options.count)
		return wanted_by_flags(inquiry, jobs_mapping(inquiry));
	if (chosen)
		return value_text(chosen, "jobs");
	FOR_EACH_STRING(name, jobs_mapping(inquiry)->common.env)
		if (text_to_count(config_env(config, name), &count) && count > 0)
			return value_count(inquiry->arena, count, name);
	return value_text("auto", NULL);
}

/* nvcc compiles that many architectures of one file at once. Zero means one for each core. */
static long nvcc_threads(const struct inquiry *inquiry)
{
	const char *words = strings_join(inquiry->arena, cuda_nvcc_words(inquiry), " ");
	const char *given = regex_find(
		inquiry->arena, "^(?:.* )?(?:--threads[= ]|-t[= ]?)(\\d{1,4})(?: |$)", words);
	long threads = 1, archs = (long)archs_in_effect(inquiry).count;

	if (!text_to_count(given, &threads) &&
	    !text_to_count(config_option(&inquiry->config, "NVCC_THREADS"), &threads))
		text_to_count(config_env(&inquiry->config, "NVCC_THREADS"), &threads);
	if (threads == 0)
		threads = inquiry->world->host->cores;
	if (archs && archs < threads)
		return archs;
	return threads < 1 ? 1 : threads < MOST_THREADS ? threads : MOST_THREADS;
}

long jobs_appetite_mib(const struct inquiry *inquiry)
{
	FOR_EACH(const struct appetite, appetite, inquiry->world->project->appetites)
		if (conditions_hold(inquiry, appetite->when) == YES)
			return appetite->mib * (cuda_is_used(inquiry) ? nvcc_threads(inquiry) : 1);
	return -1;
}

long jobs_fitting(const struct inquiry *inquiry)
{
	const struct machine *host = inquiry->world->host;
	long appetite = jobs_appetite_mib(inquiry);

	if (host->memory_mib < 0 || appetite <= 0)
		return -1;

	long fitting = (host->memory_mib + (host->swap_mib > 0 ? host->swap_mib : 0)) / appetite;

	return fitting > 0 ? fitting : 1;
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

bool jobs_are_automatic(const struct inquiry *inquiry)
{
	struct strings flags = jobs_mapping(inquiry)->common.options;

	if (flags.count && !inquiry->world->jobs)
		return text_equal(text_or(config_option(&inquiry->config, flags.items[0]), "auto"),
				  "auto");
	return text_equal(jobs_wanted(inquiry).text, "auto");
}

long jobs_count(const struct inquiry *inquiry)
{
	long count;

	return text_to_count(jobs_wanted(inquiry).text, &count) ? count : jobs_safe(inquiry);
}
