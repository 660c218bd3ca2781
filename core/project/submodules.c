#include "core/project/submodules.h"

#include "core/base/encoding.h"
#include "core/base/path.h"
#include "core/base/regex.h"

/* A link could lead back to the folder that it is in. */
enum { DEEPEST_NESTING = 4 };

/* An interrupted `git submodule update` leaves a folder that holds only .git. */
static bool is_empty_folder(struct arena *arena, const char *folder)
{
	return path_list(arena, folder).count == path_exists(path_join(arena, folder, ".git"));
}

static void collect(struct arena *arena, const char *folder, int depth, struct submodules *found)
{
	const char *path = path_join(arena, folder, ".gitmodules");
	struct strings names = regex_capture_all(
		arena,
		regex_of(arena, "(?m)^[ \\t]*path[ \\t]*=[ \\t]*\"?(?:\\./)?(.+?)/?\"?\\s*$"),
		file_decoded_text(arena, path));

	FOR_EACH_STRING(name, names) {
		const char *submodule = path_join(arena, folder, name);
		bool is_filled = !is_empty_folder(arena, submodule);

		found->has_filled |= is_filled;
		if (!is_filled)
			PUSH(arena, &found->empty, submodule);
		if (!is_filled && depth == 1)
			PUSH(arena, &found->empty_at_top, submodule);
		if (is_filled && depth < DEEPEST_NESTING && !path_same(submodule, folder))
			collect(arena, submodule, depth + 1, found);
	}
}

const struct submodules *submodules_of(const struct scenario *scenario)
{
	struct arena *arena = scenario->world->memos->arena;
	void **slot = memo_slot(scenario->world->memos, "submodules");

	if (*slot)
		return *slot;
	*slot = ARENA_NEW(arena, struct submodules);
	if (scenario->config.store->source)
		collect(arena, scenario->config.store->source, 1, *slot);
	return *slot;
}
