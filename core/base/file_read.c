/* Reads whole files and streams, within the size limit. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/buffer.h"
#include "core/base/file.h"
#include "core/base/path.h"

enum { LONG_STREAM = 1 << 20, PIPE_WAIT_MS = 200 };

bool fail_too_large(struct error *error, const char *path, int mib)
{
	return fail_at(error, path, 0, "larger than the limit of %d MiB", mib);
}

/*
 * Once a stream outgrows LONG_STREAM, the buffer is grown to the limit in one step. That is cheap,
 * because pages use no memory until they are written.
 */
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

/*
 * Whether a named pipe has a writer; without one, a blocking open would wait for ever. A writer
 * that is still starting gets PIPE_WAIT_MS. After that, tee(2) tells a silent writer from no writer
 * without consuming a byte.
 */
static bool has_writer(int fd)
{
	struct pollfd waiting = { fd, POLLIN, 0 };
	int ends[2];

	if (poll(&waiting, 1, PIPE_WAIT_MS) > 0 || pipe2(ends, O_CLOEXEC) != 0)
		return true;

	bool is_connected = tee(fd, ends[1], 1, SPLICE_F_NONBLOCK) != 0;

	close(ends[0]);
	close(ends[1]);
	return is_connected;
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
