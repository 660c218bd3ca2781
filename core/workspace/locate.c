#include "core/workspace/locate.h"

#include <errno.h>
#include <string.h>

#include "core/base/path.h"

enum { DECISIVE = 2 * CLAIM_NAMED };

/* A project file that recognises the tree outweighs CLAIM_USED, but not CLAIM_NAMED. */
static int weight_of(struct arena *arena, const struct projects *projects,
		     const struct system *system, const struct place *place)
{
	const struct store unread = { .system = system, .source = place->source };

	if (place->claim == CLAIM_NAMED)
		return DECISIVE;
	if (place->claim != CLAIM_ENCLOSING &&
	    !projects_recognise(arena, projects, &unread)->is_default)
		return CLAIM_NAMED;
	return (int)place->claim;
}

bool locate(struct arena *arena, const struct projects *projects, const char *path,
	    const struct system **system, struct place *place, struct error *error)
{
	int best = -1;

	if (!path) {
		*system = all_systems[0];
		*place = (struct place){ "/dev/null", "/dev/null/CMakeCache.txt" };
		return true;
	}
	if (!path_exists(path))
		return fail_at(error, path, 0, "%s",
			       errno == ENOENT ? "no such file or folder" : strerror(errno));
	FOR_EACH_SYSTEM(candidate) {
		struct place found;
		enum truth claims = (*candidate)->locate(arena, path, &found, error);

		if (claims == UNKNOWN)
			return false;

		int weight = claims == YES ? weight_of(arena, projects, *candidate, &found) : -1;

		if (weight > best) {
			best = weight;
			*system = *candidate;
			*place = found;
		}
		if (best == DECISIVE)
			break;
	}
	if (best >= 0)
		return true;
	error_set(error, path, 0,
		  "holds neither a CMakeCache.txt nor a CMakeLists.txt, and is in no Bazel "
		  "workspace");
	if (path_is_folder(path_join(arena, path, JOURNAL_NAME)))
		return fail_hinting(error,
				    "name the source with -S and this folder with -B, and the "
				    "journal's choices are restored");
	return fail_hinting(error, "give a CMake build or source folder, or a Bazel workspace");
}
