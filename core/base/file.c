/* What reading and writing files share: errors, ownership, and comparing images. */
#include "core/base/file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/path.h"

/* Permission is most often denied because another user owns the file or its folder. */
static void hint_at_owner(struct error *error, const char *path)
{
	struct arena *scratch = arena_new();
	struct stat status;
	const char *denied = path_parent(scratch, path);

	if (path_exists(path) && access(denied, W_OK) == 0)
		denied = path;
	if (stat(denied, &status) == 0 && status.st_uid != geteuid())
		error_hint(error,
			   "%s belongs to %s, as after a build with sudo; use sudo again, or take "
			   "the folder back with chown -R",
			   denied, status.st_uid ? "another user" : "root");
	arena_free(scratch);
}

void error_set_errno(struct error *error, const char *path, const char *action)
{
	int number = errno;

	error_set(error, path, 0, "cannot %s: %s", action, strerror(number));
	if (number == EACCES || number == EPERM)
		hint_at_owner(error, path);
}

void file_give_to_folder_owner(const char *path)
{
	struct arena *scratch = arena_new();
	struct stat folder;

	if (geteuid() == 0 && stat(path_parent(scratch, path), &folder) == 0 && folder.st_uid != 0)
		(void)!lchown(path, folder.st_uid, folder.st_gid);
	arena_free(scratch);
}

struct image image_of_text(const char *path, const char *text)
{
	return (struct image){ path, text, text ? strlen(text) : 0 };
}

bool image_equal(const struct image *a, const struct image *b)
{
	if (!a->bytes || !b->bytes)
		return a->bytes == b->bytes;
	return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}

/* 64-bit FNV-1a. Journals store it, so it must not change. */
const char *image_digest(struct arena *arena, const struct image *image)
{
	uint64_t hash = 0xcbf29ce484222325U;

	if (!image->bytes)
		return "absent";
	for (size_t i = 0; i < image->size; i++)
		hash = (hash ^ (unsigned char)image->bytes[i]) * 0x100000001b3U;
	return arena_printf(arena, "%016" PRIx64, hash);
}
