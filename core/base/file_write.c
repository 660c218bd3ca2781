/* Replaces files atomically, through a temporary file beside each. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/file.h"
#include "core/base/path.h"

#define TEMPORARY_MARK ".ptconf-"

bool file_write_all(int fd, const char *bytes, size_t size)
{
	while (size) {
		ssize_t written = write(fd, bytes, size);

		if (written < 0 && errno == EINTR)
			continue;
		if (written < 0)
			return false;
		bytes += written;
		size -= (size_t)written;
	}
	return true;
}

static bool inherit_permissions(int fd, const char *path)
{
	struct stat old;

	if (stat(path, &old) != 0)
		return true;
	/* Only root may change the owner. Any other user becomes the new file's owner. */
	if (fchown(fd, old.st_uid, old.st_gid) != 0 && errno != EPERM && errno != EINVAL)
		return false;
	return fchmod(fd, old.st_mode & 07777) == 0;
}

static bool is_dangling(const char *path)
{
	struct stat status;

	return lstat(path, &status) == 0 && stat(path, &status) != 0;
}

static bool replace(struct arena *arena, const struct image *image, const char *model, bool durable,
		    struct error *error)
{
	const char *path = text_or(path_resolve(arena, image->path), image->path);
	const char *temporary =
		arena_printf(arena, "%s" TEMPORARY_MARK "%ld", path, (long)getpid());

	if (is_dangling(image->path))
		return fail_at(
			error, image->path, 0,
			"is a symbolic link to nothing; create that file, or remove the link");
	unlink(temporary);

	int fd = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);

	if (fd < 0)
		return fail_errno(error, image->path, "write");
	if (!path_exists(model))
		file_give_to_folder_owner(temporary);

	bool ok = inherit_permissions(fd, model) && file_write_all(fd, image->bytes, image->size) &&
		  (!durable || fsync(fd) == 0);

	if (close(fd) != 0 || !ok || rename(temporary, path) != 0) {
		error_set_errno(error, image->path, "write");
		unlink(temporary);
		return false;
	}
	if (durable)
		folder_sync(path_parent(arena, path));
	return true;
}

bool file_write(const struct image *image, struct error *error)
{
	return file_write_like(image, image->path, error);
}

bool file_write_like(const struct image *image, const char *model, struct error *error)
{
	if (!image->bytes)
		return unlink(image->path) == 0 || errno == ENOENT ||
		       fail_errno(error, image->path, "remove");

	struct arena *scratch = arena_new();
	bool ok = replace(scratch, image, model, true, error);

	arena_free(scratch);
	return ok;
}

bool file_write_unsynced(const struct image *image, struct error *error)
{
	struct arena *scratch = arena_new();
	bool ok = replace(scratch, image, image->path, false, error);

	arena_free(scratch);
	return ok;
}

bool file_write_or_stream(const struct image *image, struct error *error)
{
	if (!path_exists(image->path) || path_is_regular(image->path))
		return file_write(image, error);

	int fd = open(image->path, O_WRONLY | O_CLOEXEC);
	bool ok = (fd >= 0 && file_write_all(fd, image->bytes, image->size)) ||
		  fail_errno(error, image->path, "write");

	if (fd >= 0)
		close(fd);
	return ok;
}

bool file_ensure(const struct image *image, struct error *error)
{
	struct arena *scratch = arena_new();
	struct image now;
	bool matches =
		file_read_optional(scratch, image->path, &now, error) && image_equal(&now, image);

	arena_free(scratch);
	return matches || file_write(image, error);
}

bool file_move(const char *from, const char *to, struct error *error)
{
	return rename(from, to) == 0 || fail_errno(error, from, "move");
}

void file_sweep(const char *path)
{
	struct arena *scratch = arena_new();
	const char *real = text_or(path_resolve(scratch, path), path),
		   *folder = path_parent(scratch, real);
	const char *prefix = arena_printf(scratch, "%s" TEMPORARY_MARK, path_base(real));
	struct strings names = path_list(scratch, folder);
	long pid;

	FOR_EACH_STRING(name, names)
		if (text_to_count(text_after(name, prefix), &pid))
			unlink(path_join(scratch, folder, name));
	arena_free(scratch);
}
