/* Finds which CUDA a library was built for, from its own bytes or from its conda package. */
#include <string.h>
#include <unistd.h>

#include "core/base/file.h"
#include "core/base/path.h"
#include "core/gpu/libraries.h"

/* A library's strings come before its kernels, which take hundreds of megabytes. */
enum { MOST_BYTES = 16 << 20, BLOCK = 1 << 16, OVERLAP = 128 };

/* The number after the marker, if the block holds all of it. */
static const char *number_in_block(struct arena *arena, const char *block, size_t size,
				   const char *marker)
{
	const char *end = block + size;

	for (const char *at = block;
	     (at = memmem(at, (size_t)(end - at), marker, strlen(marker)));) {
		at += strlen(marker);

		size_t length = strspn(at, DIGITS);

		if (length && at + length < end)
			return arena_copy(arena, at, length);
	}
	return NULL;
}

static const char *number_in_file(struct arena *arena, const char *path, struct strings markers)
{
	struct error ignored;
	int fd = path_is_regular(path) ? file_open(path, &ignored) : -1;
	const char *number = NULL;
	char block[BLOCK + OVERLAP + 1];

	if (fd < 0)
		return NULL;
	for (off_t offset = 0; !number && offset < MOST_BYTES; offset += BLOCK) {
		ssize_t size = pread(fd, block, sizeof(block) - 1, offset);

		if (size <= 0)
			break;
		block[size] = '\0';
		FOR_EACH_STRING(marker, markers)
			number = number ? number
					: number_in_block(arena, block, (size_t)size, marker);
	}
	close(fd);
	return number;
}

/* Parts are looked up by the library's soname, since a folder may hold several versions. */
static struct value from_bytes(struct arena *arena, const struct cuda_library *library,
			       const char *file)
{
	const char *suffix = regex_find(arena, "\\.so(?:\\.\\d+)?", path_base(file));
	struct strings paths = { 0 };

	FOR_EACH_STRING(part, library->parts)
		if (suffix)
			PUSH(arena, &paths,
			     arena_printf(arena, "%s/%s%s", path_parent(arena, file), part,
					  suffix));
	PUSH(arena, &paths, file);
	FOR_EACH_STRING(path, paths) {
		const char *number = number_in_file(arena, path, library->markers);

		if (number)
			return value_text(number, path);
	}
	return (struct value){ 0 };
}

static struct value from_conda(struct arena *arena, const struct cuda_library *library,
			       const char *file)
{
	const char *records =
		path_join(arena, path_parent(arena, path_parent(arena, file)), "conda-meta");
	const char *pattern = arena_printf(arena, "^(?:lib)?%s-\\d.*\\.json$", library->name);
	const struct regex *own = regex_of(arena, pattern);
	struct strings names = path_list(arena, records);

	FOR_EACH_STRING(name, names) {
		const char *path = path_join(arena, records, name);
		const char *number =
			regex_matches(own, name)
				? regex_find(arena,
					     "\"(?:cuda-version|cudatoolkit) (?:>=|==?)?(\\d+)",
					     file_text(arena, path))
				: NULL;

		if (number)
			return value_text(number, path);
	}
	return (struct value){ 0 };
}

struct release {
	const char *file;
	struct value cuda;
};

/* The files that have been read, so that the rules can ask again at no cost. */
struct releases {
	ARRAY_OF(struct release);
};

struct value library_cuda(const struct scenario *scenario, const struct cuda_library *library,
			  const char *file)
{
	struct arena *arena = scenario->world->memos->arena;
	const char *real = scenario->world->detection ? path_resolve(scenario->arena, file) : NULL;
	void **slot = memo_slot(scenario->world->memos, "releases of CUDA libraries");
	struct releases *known = *slot = *slot ? *slot : ARENA_NEW(arena, struct releases);

	if (!real)
		return (struct value){ 0 };
	FOR_EACH(const struct release, release, *known)
		if (text_equal(release->file, real))
			return release->cuda;
	real = arena_strdup(arena, real);

	struct value found = from_bytes(arena, library, real);

	PUSH(arena, known,
	     (struct release){ real, found.text ? found : from_conda(arena, library, real) });
	return LAST(*known)->cuda;
}
