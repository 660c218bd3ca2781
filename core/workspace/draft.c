#include "core/workspace/draft.h"

#include <time.h>
#include <unistd.h>

#include "core/base/path.h"
#include "core/data/files.h"

static const char *folder_for(const struct context *context, const char *build_folder)
{
	struct image name = image_of_text(NULL, build_folder);

	return data_state_path(context, path_join(context->arena, "unwritten",
						  image_digest(context->arena, &name)));
}

const char *draft_path(const struct context *context, const char *build_folder)
{
	const char *folder = folder_for(context, build_folder);

	return folder ? arena_printf(context->arena, "%s/%lld-%ld.yml", folder,
				     (long long)time(NULL), (long)getpid())
		      : NULL;
}

struct strings drafts_left(const struct context *context, const char *build_folder)
{
	const char *folder = folder_for(context, build_folder);
	struct strings paths = { 0 }, newest_first = { 0 };

	if (folder)
		data_list(context->arena, folder, &paths);
	for (size_t i = paths.count; i-- > 0;)
		PUSH(context->arena, &newest_first, paths.items[i]);
	return newest_first;
}

bool draft_save(const char *path, struct changes edits, struct error *error)
{
	struct arena *scratch = arena_new();
	struct image file = image_of_text(path, preset_text(scratch, edits));
	bool ok = !edits.count || data_keep_state(&file, error);

	if (!edits.count && path && unlink(path) == 0)
		rmdir(path_parent(scratch, path));
	arena_free(scratch);
	return ok;
}

const char *draft_text(struct arena *arena, struct changes edits)
{
	return edits.count ? preset_text(arena, edits) : NULL;
}

bool draft_load(const struct knowledge *knowledge, const char *path, struct preset *preset,
		struct error *error)
{
	struct arena *arena = knowledge->context->arena;
	struct image file;

	return file_read(arena, path, &file, error) &&
	       preset_parse(arena, &knowledge->tables.isas, &file, preset, error);
}
