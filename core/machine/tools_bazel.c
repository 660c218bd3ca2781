/* Identifies Bazel and Python, for which --version is not enough. */
#include <string.h>
#include <sys/stat.h>

#include "core/base/file.h"
#include "core/base/path.h"
#include "core/machine/detection.h"

/* The real Bazel, which bundles Java, is larger than any launcher. */
enum { LARGEST_LAUNCHER = 24 << 20 };

bool python_describe(struct detection *detection, const struct program *python, struct tool *tool)
{
	const char *words[] = { python->path, "-c", "import numpy; print(numpy.__version__)" };
	const struct answer *answer =
		probes_ask(detection->probes,
			   &(struct question){ { words, COUNT_OF(words), 0 }, .env = python->env });

	if (answer && answer->kind == ANSWER_ACCEPTED)
		tool->numpy = regex_find(detection->context->arena, "(?m)^\\d+(?:\\.\\d+)+",
					 answer->output);
	else if (answer && strstr(answer->output, "No module named"))
		tool->numpy = NO_NUMPY;
	return answer != NULL;
}

static bool contains(const struct image *file, const char *text)
{
	return file->bytes && memmem(file->bytes, file->size, text, strlen(text));
}

static const char *launcher_in(const char *path)
{
	struct arena *scratch = arena_new();
	struct image file = { 0 };
	struct error ignored;
	struct stat status;

	if (stat(path, &status) == 0 && status.st_size < LARGEST_LAUNCHER)
		file_read(scratch, path, &file, &ignored);

	const char *launcher =
		contains(&file, "BAZELISK_") ||
				strstr(text_or(path_resolve(scratch, path), ""), "bazelisk")
			? "bazelisk"
		: contains(&file, ".bazelversion") && text_starts(file.bytes, "#!") ? "script"
										    : NULL;

	arena_free(scratch);
	return launcher;
}

/* Debian's Bazel reports no version, but its launcher script runs a file such as bazel-4. */
static const char *version_by_name(struct arena *arena, const struct program *script)
{
	struct strings programs = path_glob(arena, arena_printf(arena, "%s-[0-9]*", script->path));

	return programs.count == 1
		       ? regex_find(arena, "-(\\d+(?:\\.\\d+)*)[^/]*$", programs.items[0])
		       : NULL;
}

/*
 * Releases as old as the one for TensorFlow 1.15 have no --version. They need the `version`
 * command, which makes them unpack themselves.
 */
static const struct answer *ask_version(struct detection *detection, const struct program *bazel)
{
	const struct answer *answer =
		probes_ask_words(detection->probes, bazel->env, bazel->path, "--version");

	if (answer && strstr(answer->output, "Unknown startup option"))
		return probes_ask_words(detection->probes, bazel->env, bazel->path,
					"--batch --bazelrc=/dev/null version");
	return answer;
}

/* Bazelisk is never run: to answer, it would download a Bazel. */
bool bazel_identify(struct detection *detection, const struct tool_kind *kind,
		    struct program *bazel)
{
	struct arena *arena = detection->context->arena;
	struct tool tool = { .kind = kind->name, .launcher = launcher_in(bazel->path) };

	if (!text_equal(tool.launcher, "bazelisk")) {
		const struct answer *answer = ask_version(detection, bazel);

		if (!answer)
			return false;
		tool.version = regex_capture(arena, kind->version, answer->output);
	}
	if (text_equal(tool.version, "no_version"))
		tool.version = tool.launcher ? version_by_name(arena, bazel) : NULL;
	PUSH(arena, &tool.paths, bazel->path);
	bazel->tool = memcpy(ARENA_NEW(arena, struct tool), &tool, sizeof(tool));
	return true;
}
