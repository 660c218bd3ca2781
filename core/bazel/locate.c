/* Finds the workspace from the path that the user gave. */
#include <string.h>

#include "core/base/path.h"
#include "core/bazel/internal.h"

static bool has_file(struct arena *arena, const char *folder, const char *name)
{
	const char *path = path_join(arena, folder, name);

	return path_exists(path) && !path_is_folder(path);
}

static bool has_any_file(struct arena *arena, const char *folder, struct strings names)
{
	FOR_EACH_STRING(name, names)
		if (has_file(arena, folder, name))
			return true;
	return false;
}

static const char *root_above(struct arena *arena, const struct bazel_table *table,
			      const char *folder)
{
	while (!has_any_file(arena, folder, table->markers)) {
		if (text_equal(folder, "/"))
			return NULL;
		folder = path_parent(arena, folder);
	}
	return folder;
}

static enum claim claim_on(struct arena *arena, const struct bazel_table *table, const char *root,
			   const char *folder)
{
	if (!text_equal(root, folder))
		return CLAIM_ENCLOSING;
	return strings_has(path_list(arena, root), "bazel-out") ||
			       has_any_file(arena, root, table->user_files)
		       ? CLAIM_USED
		       : CLAIM_UNUSED;
}

/* An rc file outside any workspace can still be inspected. */
enum truth bazel_locate(struct arena *arena, const char *path, struct place *place,
			struct error *error)
{
	bool is_file = !path_is_folder(path);
	const char *name = path_base(path),
		   *folder = path_resolve(arena, is_file ? path_parent(arena, path) : path);
	struct bazel_table table;

	if (!bazel_table_load(arena, &table, error))
		return UNKNOWN;

	bool is_rc = is_file && (strstr(name, "bazelrc") || text_ends(name, ".rc"));

	if (!folder || (is_file && !is_rc && !strings_has(table.markers, name)))
		return NO;

	const char *root = root_above(arena, &table, folder);

	if (!root && !is_file && !has_file(arena, folder, WORKSPACE_RC))
		return NO;
	root = text_or(root, folder);
	*place = (struct place){
		.folder = root,
		.file = is_rc ? path_join(arena, folder, name)
			      : path_join(arena, root, WORKSPACE_RC),
		.source = root,
		.start = is_file ? root : folder,
		.claim = is_file ? CLAIM_NAMED : claim_on(arena, &table, root, folder),
	};
	return YES;
}
