#include "core/base/context.h"

#include <string.h>

#include "core/base/path.h"

struct context context_new(struct arena *arena, char *const *environment)
{
	struct context context = { .arena = arena,
				   .root = "",
				   .overrun = ARENA_NEW(arena, struct error) };

	for (; *environment; environment++)
		PUSH(arena, &context.env, *environment);
	return context;
}

const char *context_path(const struct context *context, const char *path)
{
	return arena_printf(context->arena, "%s%s", context->root, path);
}

static const char *value_if_named(const char *assignment, const char *name)
{
	const char *rest = text_after(assignment, name);

	return rest && *rest == '=' ? rest + 1 : NULL;
}

const char *env_get(struct strings env, const char *name)
{
	FOR_EACH_STRING(assignment, env) {
		const char *value = value_if_named(assignment, name);

		if (value)
			return value;
	}
	return NULL;
}

struct strings env_with(struct arena *arena, struct strings env, const char *name,
			const char *value)
{
	struct strings copy = { 0 };

	FOR_EACH_STRING(assignment, env)
		if (!value_if_named(assignment, name))
			PUSH(arena, &copy, assignment);
	if (value)
		PUSH(arena, &copy, arena_printf(arena, "%s=%s", name, value));
	return copy;
}

struct strings env_path(struct arena *arena, struct strings env)
{
	struct strings listed =
		text_split(arena, text_or(env_get(env, "PATH"), "/usr/bin:/bin"), ":");
	struct strings folders = { 0 };

	FOR_EACH_STRING(folder, listed)
		if (*folder == '/')
			strings_add_once(arena, &folders, folder);
	return folders;
}

const char *env_which(struct arena *arena, struct strings env, const char *name)
{
	if (strchr(name, '/'))
		return path_is_program(name) ? name : NULL;

	struct strings folders = env_path(arena, env);

	FOR_EACH_STRING(folder, folders) {
		const char *path = path_join(arena, folder, name);

		if (path_is_program(path))
			return path;
	}
	return NULL;
}
