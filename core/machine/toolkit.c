/*
 * Reads the limits of a CUDA toolkit from the toolkit itself, which covers patches and releases
 * that the tables lack. Also reads the version of cuDNN.
 */
#include "core/base/file.h"
#include "core/base/path.h"
#include "core/base/version.h"
#include "core/machine/detection.h"

/* Tries NVIDIA's and Debian's layout, then conda's. */
static const char *read_host_config(struct arena *arena, const char *bin)
{
	const char *header =
		file_text(arena, path_join(arena, bin, "../include/crt/host_config.h"));
	struct strings others =
		path_glob(arena, path_join(arena, bin, "../targets/*/include/crt/host_config.h"));

	return header || !others.count ? header : file_text(arena, others.items[0]);
}

/*
 * The patterns are strict, because comments after #endif repeat the conditions, and other lines
 * test for special versions of Clang.
 */
static void read_limits(struct arena *arena, const char *header, struct tool *tool)
{
	const char *refused_clang =
		regex_find(arena, "(?m)^\\s*#\\s*if \\(__clang_major__ >= (\\d+)\\)", header);

	tool->max_gcc =
		text_or(regex_find(arena, "(?m)^\\s*#\\s*if __GNUC__ > (\\d+)", header), NO_LIMIT);
	if (refused_clang)
		tool->max_clang = arena_printf(arena, "%ld", version_major(refused_clang) - 1);
}

static struct strings parse_archs(struct arena *arena, const char *listing)
{
	struct strings lines = text_split(arena, listing, BLANKS), archs = { 0 };

	FOR_EACH_STRING(line, lines)
		if (text_starts(line, "compute_"))
			PUSH(arena, &archs, text_after(line, "compute_"));
	return archs;
}

bool toolkit_describe(struct detection *detection, struct program *nvcc, struct tool *tool)
{
	struct arena *arena = detection->context->arena;
	const struct answer *archs =
		probes_ask_words(detection->probes, nvcc->env, nvcc->file, "--list-gpu-arch");

	if (!archs)
		return false;

	const char *header = read_host_config(arena, nvcc->home);

	/* An nvcc with no headers beside it is a wrapper. A dry run shows the real folder. */
	if (!header) {
		const struct answer *dry_run = probes_ask_words(
			detection->probes, nvcc->env, nvcc->file, "--dryrun -E -x cu /dev/null");

		if (!dry_run)
			return false;

		const char *here = regex_find(arena, "(?m)^#\\$ _HERE_=(/.*)$", dry_run->output);

		nvcc->home = text_or(here ? path_resolve(arena, here) : NULL, nvcc->home);
		header = read_host_config(arena, nvcc->home);
	}
	if (header)
		read_limits(arena, header, tool);
	if (archs->kind == ANSWER_ACCEPTED)
		tool->archs = parse_archs(arena, archs->output);

	/* nvcc finds its headers by its own path, so a link from another folder would break it. */
	const char *own = path_join(arena, nvcc->home, "nvcc");

	if (path_is_program(own))
		strings_add_once(arena, &tool->paths, own);
	return true;
}

/* Since cuDNN 8, the version numbers are in a separate header. */
bool cudnn_in_folder(struct arena *arena, const char *folder, struct tool *tool)
{
	static const char *const headers[] = { "cudnn_version.h", "cudnn_version_v9.h",
					       "cudnn_version_v8.h", "cudnn.h" };

	FOR_EACH_ROW(const char *const, name, headers) {
		const char *path = path_join(arena, folder, *name),
			   *header = file_text(arena, path);
		const char *major = regex_find(arena, "#define CUDNN_MAJOR (\\d+)", header);
		const char *minor = regex_find(arena, "#define CUDNN_MINOR (\\d+)", header);

		if (!major || !minor)
			continue;
		*tool = (struct tool){ .kind = "cudnn",
				       .version = arena_printf(
					       arena, "%s.%s.%s", major, minor,
					       text_or(regex_find(arena,
								  "#define CUDNN_PATCHLEVEL (\\d+)",
								  header),
						       "0")) };
		PUSH(arena, &tool->paths, path);
		return true;
	}
	return false;
}
