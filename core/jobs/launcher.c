#include "core/jobs/launcher.h"

#include <string.h>

#include "core/base/path.h"
#include "core/gpu/cuda.h"
#include "core/jobs/settings.h"

struct strings launcher_options(const struct inquiry *inquiry, bool with_cuda)
{
	const struct launcher_mapping *mapping = launcher_mapping(inquiry);
	const struct strings lists[] = { mapping->c_options, mapping->common.options,
					 mapping->cuda_options };
	const bool wanted[] = { inquiry->toolchain.c.path, inquiry->toolchain.cxx.path,
				with_cuda && cuda_is_used(inquiry) };
	struct strings options = { 0 };

	for (size_t i = 0; i < COUNT_OF(lists); i++)
		FOR_EACH_STRING(option, lists[i])
			if (wanted[i])
				PUSH(inquiry->arena, &options, option);
	return options;
}

/* The rest of an option's list are the launcher's arguments. */
struct changes launcher_programs(const struct inquiry *inquiry)
{
	struct arena *arena = inquiry->arena;
	struct strings options = launcher_options(inquiry, true),
		       prefix = text_split(arena, config_env(&inquiry->config, CCACHE_PREFIX),
					   BLANKS);
	struct changes programs = { 0 };
	bool has_ccache = false;

	FOR_EACH_STRING(option, options) {
		struct change program = change_of_option(arena, option, NULL);
		const char *value = config_option(&inquiry->config, program.name);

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

struct strings launchers_in_use(const struct inquiry *inquiry)
{
	struct changes programs = launcher_programs(inquiry);
	struct strings names = { 0 };

	FOR_EACH(const struct change, program, programs)
		strings_add_once(inquiry->arena, &names, path_base(program->value));
	return names;
}

/* One with a relative path or a generator expression is given the benefit of the doubt. */
bool launcher_exists(const struct inquiry *inquiry, const char *program)
{
	return (*program != '/' && strpbrk(program, "/$=")) ||
	       config_which(inquiry->arena, &inquiry->config, program);
}
