#include "core/gpu/layout.h"

#include <string.h>
#include <sys/utsname.h>

#include "core/base/path.h"

#define RUNTIME_HEADER "cuda_runtime.h"

bool layout_has_headers(struct arena *arena, const char *folder)
{
	return path_exists(path_join(arena, folder, "include/" RUNTIME_HEADER)) ||
	       path_exists(path_join(arena, folder, RUNTIME_HEADER));
}

/* A toolkit may also have targets for cross builds. NVIDIA calls Arm servers sbsa. */
static const char *native_target(struct arena *arena, const char *prefix)
{
	const char *targets = path_join(arena, prefix, "targets"), *found = NULL;
	struct strings names = path_list(arena, targets);
	struct utsname host = { 0 };

	uname(&host);
	FOR_EACH_STRING(name, names) {
		const char *folder = path_join(arena, targets, name);

		if (layout_has_headers(arena, folder) &&
		    (!found || text_starts(name, host.machine)))
			found = folder;
	}
	return found;
}

struct layout layout_of(struct arena *arena, const char *nvcc)
{
	const char *prefix = path_parent(arena, path_parent(arena, nvcc));

	if (layout_has_headers(arena, prefix))
		return (struct layout){ prefix, prefix };
	return (struct layout){ prefix, text_or(native_target(arena, prefix), prefix) };
}

bool layout_is_split(struct layout layout)
{
	return !text_equal(layout.prefix, layout.root);
}

/* A toolkit that is gone can be told only by the name of its folder. */
const char *layout_own_folder(struct arena *arena, const char *nvcc)
{
	if (!nvcc || *nvcc != '/' || !text_ends(nvcc, "/bin/nvcc"))
		return NULL;

	struct layout layout = layout_of(arena, nvcc);

	if (layout_is_split(layout))
		return layout.root;
	if (path_exists(path_join(arena, layout.prefix, "conda-meta")))
		return NULL;
	return text_starts(path_base(layout.prefix), "cuda") ||
			       (path_exists(arena_printf(arena, "%s.profile", nvcc)) &&
				!text_is_one_of(layout.prefix, "/ /usr /usr/local"))
		       ? layout.prefix
		       : NULL;
}

static bool is_below(const char *folder, const char *path)
{
	const char *rest = folder ? text_after(path, folder) : NULL;

	return rest && (!*rest || *rest == '/');
}

bool layout_contains(struct arena *arena, const char *folder, const char *path)
{
	if (!folder || !path || *path != '/' || strchr(path, ';'))
		return false;
	return is_below(folder, path) ||
	       is_below(path_resolve(arena, folder), text_or(path_resolve(arena, path), path));
}
