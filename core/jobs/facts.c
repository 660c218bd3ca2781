/* Facts about launchers and the number of jobs. */
#include <string.h>

#include "core/base/path.h"
#include "core/cpu/options.h"
#include "core/jobs/jobs.h"
#include "core/jobs/launcher.h"
#include "core/jobs/settings.h"
#include "core/toolchain/flags.h"

enum { DEFAULT_SLOTS = 4, LOCAL_SLOTS = 2 };

static struct value launchers(const struct scenario *scenario)
{
	return value_list(scenario->arena, launchers_in_use(scenario), NULL);
}

/* Ninja and Make search for a launcher as the shell does, in the build's environment. */
static struct value missing_launchers(const struct scenario *scenario)
{
	struct changes programs = launcher_programs(scenario);
	struct strings names = { 0 };

	if (programs.count && !scenario->world->detection)
		return (struct value){ 0 };
	FOR_EACH(const struct change, program, programs)
		if (!launcher_exists(scenario, program->value))
			PUSH(scenario->arena, &names, program->name);
	return value_list(scenario->arena, names, NULL);
}

static struct value native_options(const struct scenario *scenario)
{
	struct strings names = { 0 }, options = cpu_options_active(scenario);

	FOR_EACH(const struct flag_group, group, *flag_groups_of(scenario))
		FOR_EACH(const struct flag_source, source, *group)
			if (regex_find(scenario->arena, "(?:^|\\s)-m(?:arch|cpu|tune)=native\\b",
				       source->value) &&
			    (!group->carrier ||
			     value_is_true(config_option(&scenario->config, source->name))))
				strings_add_once(scenario->arena, &names, source->name);
	FOR_EACH_STRING(option, options)
		if (strstr(cpu_option_entry(scenario, option)->flags, "=native"))
			PUSH(scenario->arena, &names, option);
	return value_list(scenario->arena, names, NULL);
}

/*
 * distcc's list of hosts: DISTCC_HOSTS, else the first of distcc's hosts files that exists. NULL if
 * the files would be needed but the host comes from a profile.
 */
static const char *distcc_host_list(const struct scenario *scenario)
{
	struct arena *arena = scenario->arena;
	const struct config *config = &scenario->config;
	const char *home = path_join(arena, text_or(config_env(config, "HOME"), "/"), ".distcc");
	const char *listed = config_env(config, "DISTCC_HOSTS");

	if (listed || !scenario->world->detection)
		return listed;
	listed = file_text(
		arena, path_join(arena, text_or(config_env(config, "DISTCC_DIR"), home), "hosts"));
	return text_or(listed, text_or(file_text(arena, "/etc/distcc/hosts"), ""));
}

/*
 * Adds up the slots of entries of the form HOST[/SLOTS][,OPTION]... The total is unknown with
 * +zeroconf, which finds its hosts only at run time.
 */
static struct value slots(const struct scenario *scenario)
{
	struct arena *arena = scenario->arena;
	const char *list = distcc_host_list(scenario);
	struct strings lines = text_split(arena, list, "\n");
	long count = 0, own;

	FOR_EACH_STRING(line, lines) {
		struct strings hosts =
			text_split(arena, arena_copy(arena, line, strcspn(line, "#")), BLANKS);

		FOR_EACH_STRING(host, hosts) {
			if (*host == '+')
				return (struct value){ 0 };
			if (text_to_count(regex_find(arena, "^[^-][^/,]*/(\\d{1,4})\\b", host),
					  &own))
				count += own;
			else if (*host != '-')
				count +=
					text_equal(host, "localhost") ? LOCAL_SLOTS : DEFAULT_SLOTS;
		}
	}
	return value_count(arena, list ? count : -1, "distcc's hosts");
}

static struct value count(const struct scenario *scenario)
{
	return value_count(scenario->arena, jobs_count(scenario), jobs_wanted(scenario).origin);
}

static struct value options(const struct scenario *scenario)
{
	struct value wanted = jobs_wanted(scenario);
	struct strings names = jobs_mapping(scenario)->common.env;

	names = names.count ? names : jobs_mapping(scenario)->common.options;
	names.count = names.count ? 1 : 0;
	if (strings_has(jobs_mapping(scenario)->common.env, wanted.origin))
		names = text_split(scenario->arena, wanted.origin, " ");
	return value_list(scenario->arena, names, NULL);
}

static struct value fitting(const struct scenario *scenario)
{
	return value_count(scenario->arena, jobs_fitting(scenario), "memory and swap");
}

static struct value fewer_jobs(const struct scenario *scenario)
{
	long count = jobs_count(scenario);

	return value_count(scenario->arena, count > 1 ? count / 2 : -1, NULL);
}

static struct value safe(const struct scenario *scenario)
{
	return value_count(scenario->arena, jobs_safe(scenario), NULL);
}

static struct value per_job(const struct scenario *scenario)
{
	long mib = jobs_memory_mib(scenario);

	return value_count(scenario->arena, mib < 0 ? -1 : (mib + 1023) / 1024, "project file");
}

const struct fact job_facts[] = {
	{ "build.launchers", FACT_LIST, launchers,
	  "The programs that the compiler is run through, such as ccache" },
	{ "build.missing_launchers", FACT_LIST, missing_launchers,
	  "The options and variables that name a launcher which is not installed" },
	{ "build.native_options", FACT_LIST, native_options,
	  "The options that select the CPU of the compiling machine, as -march=native does" },
	{ "distcc.slots", FACT_VERSION, slots,
	  "The number of jobs that distcc's hosts accept at once" },
	{ "jobs.count", FACT_VERSION, count, "The number of jobs that ptconf would build with" },
	{ "jobs.options", FACT_LIST, options, "The variable or flag that sets the number of jobs" },
	{ "jobs.fitting", FACT_VERSION, fitting,
	  "The largest number of jobs that fits in memory and swap" },
	{ "jobs.fewer", FACT_VERSION, fewer_jobs,
	  "Half of jobs.count; unknown if jobs.count is 1" },
	{ "jobs.safe", FACT_VERSION, safe, "The number of jobs that `jobs: auto` gives" },
	{ "jobs.gib_each", FACT_VERSION, per_job,
	  "The memory in GiB that one job may take, including nvcc's threads" },
	{ 0 },
};
