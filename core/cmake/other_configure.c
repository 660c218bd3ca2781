/*
 * Finds a cmake process that is configuring the folder. CMake takes no lock, so this scans /proc.
 */
#include <string.h>

#include "core/base/path.h"
#include "core/cmake/internal.h"

static struct strings words_of(struct arena *arena, const char *process)
{
	struct strings words = { 0 };
	struct image line;
	struct error ignored;

	if (!file_read(arena, path_join(arena, process, "cmdline"), &line, &ignored))
		return words;
	for (size_t at = 0; at < line.size; at += strlen(line.bytes + at) + 1)
		PUSH(arena, &words, line.bytes + at);
	return words;
}

static bool saves_no_cache(const char *word)
{
	static const char *const modes[] = {
		"--build", "--install", "--version", "-E", "-N", "-P"
	};

	FOR_EACH_ROW(const char *const, mode, modes)
		if (text_equal(word, *mode))
			return true;
	return false;
}

/*
 * The folder that a cmake process configures: its -B, else an argument that has a cache, else its
 * current folder. NULL if the process does not configure.
 */
static const char *folder_configured(struct arena *arena, const char *process)
{
	struct strings words = words_of(arena, process);
	const char *start = path_join(arena, process, "cwd"), *folder = start;
	bool is_named = false;

	for (size_t i = 1; i < words.count; i++) {
		const char *word = words.items[i], *rest = text_after(word, "-B");

		if (saves_no_cache(word))
			return NULL;
		if (rest && !*rest && i + 1 < words.count)
			rest = words.items[++i];
		if (rest)
			folder = path_join(arena, start, rest + (*rest == '='));
		else if (!is_named &&
			 path_exists(path_join(arena, path_join(arena, start, word), CACHE_NAME)))
			folder = path_join(arena, start, word);
		is_named |= rest != NULL;
	}
	return words.count ? folder : NULL;
}

long cmake_other_configure(struct arena *arena, const struct store *store)
{
	struct strings names = path_list(arena, "/proc");
	long pid;

	FOR_EACH_STRING(name, names) {
		const char *process = path_join(arena, "/proc", name);

		if (!text_to_count(name, &pid) ||
		    !text_equal(file_text(arena, path_join(arena, process, "comm")), "cmake\n"))
			continue;

		const char *folder = folder_configured(arena, process);

		if (folder && path_same(folder, store->folder))
			return pid;
	}
	return 0;
}
