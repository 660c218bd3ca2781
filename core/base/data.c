#include "core/base/data.h"

#include <stdlib.h>
#include <string.h>

#include "core/base/path.h"

const struct image *data_builtin(const char *name)
{
	for (const struct image *file = embedded_files; file->path; file++)
		if (text_equal(text_after(file->path, "presets/"), name))
			return file;
	abort();
}

struct images data_builtin_folder(struct arena *arena, const char *folder)
{
	const char *prefix = arena_printf(arena, "presets/%s%s", folder, *folder ? "/" : "");
	struct images files = { 0 };

	for (const struct image *file = embedded_files; file->path; file++)
		if (text_after(file->path, prefix) == path_base(file->path))
			PUSH(arena, &files, *file);
	return files;
}

static const char *user_folder(const struct context *context)
{
	const char *config = env_get(context->env, "XDG_CONFIG_HOME");
	const char *home = env_get(context->env, "HOME");

	if (config && *config == '/')
		return path_join(context->arena, config, "ptconf");
	return is_empty(home) ? NULL : path_join(context->arena, home, ".config/ptconf");
}

static bool is_yaml(const char *name)
{
	return *name != '.' && (text_ends(name, ".yml") || text_ends(name, ".yaml"));
}

static bool collect_folder(struct arena *arena, const char *folder, struct images *files,
			   struct error *error)
{
	struct strings names = path_list(arena, folder);

	FOR_EACH_STRING(name, names) {
		struct image file;

		if (!is_yaml(name))
			continue;
		if (!file_read(arena, path_join(arena, folder, name), &file, error))
			return false;
		PUSH(arena, files, file);
	}
	return true;
}

bool data_collect(const struct context *context, const char *folder, struct images *files,
		  struct error *error)
{
	struct arena *arena = context->arena;
	const char *own = user_folder(context);

	*files = data_builtin_folder(arena, folder);
	return !own || collect_folder(arena, path_join(arena, own, folder), files, error);
}

const char *data_name(struct arena *arena, const char *path)
{
	const char *name = path_base(path);

	return is_yaml(name) ? arena_copy(arena, name, (size_t)(strrchr(name, '.') - name)) : name;
}
