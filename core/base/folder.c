/* Creates, syncs and removes folders. */
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/file.h"
#include "core/base/path.h"

void folder_sync(const char *path)
{
	int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

	if (fd >= 0) {
		fsync(fd);
		close(fd);
	}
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
	file_give_to_folder_owner(path);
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
