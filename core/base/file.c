#include "core/base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/buffer.h"
#include "core/base/path.h"

#define TEMPORARY_MARK ".ptconf-"

enum { LONG_STREAM = 1 << 20, PIPE_WAIT_MS = 200 };

/* The owner of the file, or of the folder that it would be in, is the likeliest reason. */
static void hint_at_owner(struct error *error, const char *path)
{
	struct arena *scratch = arena_new();
	struct stat status;
	const char *culprit = path_parent(scratch, path);

	if (path_exists(path) && access(culprit, W_OK) == 0)
		culprit = path;
	if (stat(culprit, &status) == 0 && status.st_uid != geteuid())
		error_hint(error,
			   "%s belongs to %s, as after a build with sudo; use sudo again, or take "
			   "the folder back with chown -R",
			   culprit, status.st_uid ? "another user" : "root");
	arena_free(scratch);
}

void error_set_errno(struct error *error, const char *path, const char *action)
{
	int number = errno;

	error_set(error, path, 0, "cannot %s: %s", action, strerror(number));
	if (number == EACCES || number == EPERM)
		hint_at_owner(error, path);
}

void file_adopt(const char *path)
{
	struct arena *scratch = arena_new();
	struct stat folder;

	if (geteuid() == 0 && stat(path_parent(scratch, path), &folder) == 0 && folder.st_uid != 0)
		(void)!lchown(path, folder.st_uid, folder.st_gid);
	arena_free(scratch);
}

bool fail_too_large(struct error *error, const char *path, int mib)
{
	return fail_at(error, path, 0, "larger than the limit of %d MiB", mib);
}

/* A stream that turns out long gets all the room at once. Pages cost only when they are written. */
static bool read_stream(struct arena *arena, int fd, const char *path, struct image *image,
			struct error *error)
{
	const size_t limit = (size_t)FILE_LIMIT_MIB << 20;
	struct buffer contents = { .arena = arena };
	char chunk[16384];
	struct stat status = { 0 };

	if (fstat(fd, &status) == 0 && status.st_size > (off_t)limit)
		return fail_too_large(error, path, FILE_LIMIT_MIB);
	buffer_reserve(&contents, (size_t)status.st_size);
	for (ssize_t got; (got = read(fd, chunk, sizeof(chunk)));) {
		if (got < 0 && errno == EINTR)
			continue;
		if (got < 0)
			return fail_errno(error, path, "read");
		if (contents.size + (size_t)got > limit)
			return fail_too_large(error, path, FILE_LIMIT_MIB);
		if (contents.size > LONG_STREAM && contents.size + (size_t)got >= contents.capacity)
			buffer_reserve(&contents, limit);
		buffer_add(&contents, chunk, (size_t)got);
	}
	*image = (struct image){ arena_strdup(arena, path), buffer_text(&contents), contents.size };
	return true;
}

/* Opening a named pipe would wait for a writer for ever. One that is on its way has a moment. tee
 * tells a silent writer from none without taking a byte. */
static bool has_writer(int fd)
{
	struct pollfd waiting = { fd, POLLIN, 0 };
	int ends[2];

	if (poll(&waiting, 1, PIPE_WAIT_MS) > 0 || pipe2(ends, O_CLOEXEC) != 0)
		return true;

	bool has_one = tee(fd, ends[1], 1, SPLICE_F_NONBLOCK) != 0;

	close(ends[0]);
	close(ends[1]);
	return has_one;
}

int file_open(const char *path, struct error *error)
{
	int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
	struct stat status;

	if (fd < 0) {
		error_set_errno(error, path, "read");
		return -1;
	}
	if (fstat(fd, &status) == 0 && S_ISFIFO(status.st_mode) && !has_writer(fd)) {
		error_set(error, path, 0, "is a pipe that nothing writes to");
		close(fd);
		return -1;
	}
	fcntl(fd, F_SETFL, 0);
	return fd;
}

bool file_read(struct arena *arena, const char *path, struct image *image, struct error *error)
{
	int fd = file_open(path, error);
	bool ok = fd >= 0 && read_stream(arena, fd, path, image, error);

	if (fd >= 0)
		close(fd);
	return ok;
}

bool file_read_input(struct arena *arena, struct image *image, struct error *error)
{
	return read_stream(arena, STDIN_FILENO, STANDARD_INPUT, image, error);
}

bool file_read_optional(struct arena *arena, const char *path, struct image *image,
			struct error *error)
{
	if (path_exists(path) || (errno != ENOENT && errno != ENOTDIR))
		return file_read(arena, path, image, error);
	*image = (struct image){ .path = arena_strdup(arena, path) };
	return true;
}

const char *file_text(struct arena *arena, const char *path)
{
	struct image image;
	struct error ignored;

	return file_read(arena, path, &image, &ignored) ? image.bytes : NULL;
}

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
	/* Only root may give a file away; for anyone else it becomes their own. */
	if (fchown(fd, old.st_uid, old.st_gid) != 0 && errno != EPERM && errno != EINVAL)
		return false;
	return fchmod(fd, old.st_mode & 07777) == 0;
}

void folder_sync(const char *path)
{
	int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

	if (fd >= 0) {
		fsync(fd);
		close(fd);
	}
}

static bool replace(struct arena *arena, const struct image *image, const char *model, bool durable,
		    struct error *error)
{
	const char *path = text_or(path_resolve(arena, image->path), image->path);
	const char *temporary =
		arena_printf(arena, "%s" TEMPORARY_MARK "%ld", path, (long)getpid());

	unlink(temporary);

	int fd = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);

	if (fd < 0)
		return fail_errno(error, image->path, "write");
	if (!path_exists(model))
		file_adopt(temporary);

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

bool file_publish(const struct image *image, struct error *error)
{
	struct arena *scratch = arena_new();
	bool ok = replace(scratch, image, image->path, false, error);

	arena_free(scratch);
	return ok;
}

bool file_deliver(const struct image *image, struct error *error)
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

bool folder_create(const char *path, struct error *error)
{
	if (path_is_folder(path))
		return true;

	struct arena *scratch = arena_new();
	const char *parent = path_parent(scratch, path);
	bool has_parent = text_equal(parent, path) || folder_create(parent, error);

	arena_free(scratch);
	if (!has_parent)
		return false;
	if (mkdir(path, 0777) != 0)
		return errno == EEXIST || fail_errno(error, path, "create");
	file_adopt(path);
	return true;
}

const char *folder_create_scratch(struct arena *arena, const char *tmpdir, struct error *error)
{
	const char *parent = tmpdir && *tmpdir == '/' ? tmpdir : "/tmp";
	char *folder = arena_printf(arena, "%s/ptconf-XXXXXX", parent);

	if (mkdtemp(folder))
		return path_absolute(arena, folder);
	error_set(error, parent, 0, "cannot make a scratch folder: %s", strerror(errno));
	return NULL;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
	(void)status, (void)kind, (void)walk;
	remove(path);
	return 0;
}

void folder_remove(const char *path)
{
	nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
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
