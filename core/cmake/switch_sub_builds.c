/*
 * Changes the toolchain of ExternalProject sub-builds too. Given another compiler, a sub-build
 * would wipe its cache, and lose the other values on the same command line. Given another
 * generator, it would fail.
 */
#include "core/base/path.h"
#include "core/cmake/cmake.h"
#include "core/cmake/internal.h"

static void prepare(struct arena *arena, const struct config *outer, const struct store *store,
		    struct strings causes, struct rendering *rendering)
{
	struct config config = { .store = store, .env = outer->env };
	struct rendering own = { 0 };
	struct changes edits = { 0 };

	switch_prepare(arena, &config, causes, &edits, &own);
	switch_prepare_sub_builds(arena, &config, causes, &own);

	/* The outer build passes the new generator when it configures the sub-build again. */
	if (strings_has(causes, "CMAKE_GENERATOR"))
		changes_put(arena, &edits, (struct change){ .name = "CMAKE_GENERATOR" });
	PUSH(arena, &own.others,
	     (struct rewrite){ store->files.items[0],
			       cache_edit(arena, &cmake_folder_of(&config)->cache, edits) });
	FOR_EACH(const struct rewrite, file, own.others)
		PUSH(arena, &rendering->others, *file);
	FOR_EACH_STRING(path, own.retire)
		PUSH(arena, &rendering->retire, path);
	FOR_EACH_STRING(path, own.touch)
		PUSH(arena, &rendering->touch, path);
}

void switch_prepare_sub_builds(struct arena *arena, const struct config *config,
			       struct strings causes, struct rendering *rendering)
{
	struct config written = { .store = config->store, .kept = config->kept };
	struct generated generated = cmake_generated(arena, &written, (struct strings){ 0 }, NULL);
	const char *outer = text_or(path_resolve(arena, config->store->folder), "");
	struct index seen = { 0 };

	FOR_EACH(const struct sub_build, sub_build, generated.sub_builds) {
		const char *folder = path_resolve(arena, sub_build->folder);
		struct store *store = ARENA_NEW(arena, struct store);
		struct error ignored;

		/* Nothing outside the build folder is touched. */
		if (!path_is_below(folder, outer) || !index_add_once(arena, &seen, folder))
			continue;

		struct place place = { folder, path_join(arena, folder, CACHE_NAME) };

		if (cmake_system.load(arena, &place, store, &ignored) && store->configured)
			prepare(arena, config, store, causes, rendering);
	}
}
