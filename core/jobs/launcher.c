#include "core/jobs/launcher.h"

#include <string.h>

#include "core/base/path.h"
#include "core/gpu/cuda.h"
#include "core/jobs/settings.h"

struct strings launcher_options(const struct scenario *scenario, bool with_cuda)
{
	const struct launcher_mapping *mapping = launcher_mapping(scenario);
	const struct strings lists[] = { mapping->c_options, mapping->common.options,
					 mapping->cuda_options };
	const bool wanted[] = { scenario->toolchain.c.path, scenario->toolchain.cxx.path,
				with_cuda && cuda_is_used(scenario) };
	struct strings options = { 0 };

	for (size_t i = 0; i < COUNT_OF(lists); i++)
		FOR_EACH_STRING(option, lists[i])
			if (wanted[i])
				PUSH(scenario->arena, &options, option);
	return options;
}

/* The first item of an option's list is the program; the other items are its arguments. */
struct changes launcher_programs(const struct scenario *scenario)
{
	struct arena *arena = scenario->arena;
	struct strings options = launcher_options(scenario, true),
		       prefix = text_split(arena, config_env(&scenario->config, CCACHE_PREFIX),
					   BLANKS);
	struct changes programs = { 0 };
	bool has_ccache = false;

	FOR_EACH_STRING(option, options) {
		struct change program = change_of_option(arena, option, NULL);
		const char *value = config_option(&scenario->config, program.name);

		if (!value_is_found(value))
			continue;
		program.value = arena_copy(arena, value, strcspn(value, "; "));
		has_ccache |= text_equal(path_base(program.value), "ccache");
		PUSH(arena, &programs, program);
	}
	if (has_ccache && prefix.count)
		PUSH(arena, &programs,
		     (struct change){ SCOPE_ENV, CCACHE_PREFIX, prefix.items[0] });
	return programs;
}

struct strings launchers_in_use(const struct scenario *scenario)
{
	struct changes programs = launcher_programs(scenario);
	struct strings names = { 0 };

	FOR_EACH(const struct change, program, programs)
		strings_add_once(scenario->arena, &names, path_base(program->value));
	return names;
}

/* A relative path or a generator expression cannot be checked, so it is assumed to exist. */
bool launcher_exists(const struct scenario *scenario, const char *program)
{
	return (*program != '/' && strpbrk(program, "/$=")) ||
	       config_which(scenario->arena, &scenario->config, program);
}
