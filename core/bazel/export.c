/* Exports for Bazel: lines of an rc file. */
#include "core/bazel/internal.h"

static const char *rc_line(struct arena *arena, const struct config *config,
			   const struct change *choice)
{
	(void)config;
	if (choice->scope != SCOPE_OPTION || !choice->value)
		return NULL;
	return arena_printf(arena, "build %s", rc_flag(arena, choice));
}

static const struct export_format rc_format = {
	.name = "bazelrc",
	.files = "\\.bazelrc(\\.\\w+)?$",
	.usage = "bazel --bazelrc=FILE build",
	.sets_build_variables = true,
	.line = rc_line,
};

const struct export_format *const bazel_formats[] = { &rc_format, NULL };
