#include "core/change/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/base/path.h"
#include "core/change/preset.h"

#define AWAITING "awaits-configure"

bool journal_load(struct arena *arena, const struct isas *isas, const char *build_folder,
		  struct journal *journal, struct error *error)
{
	struct preset preset;

	*journal = (struct journal){ .folder = path_join(arena, build_folder, ".ptconf") };
	journal->awaits_configure = path_exists(path_join(arena, journal->folder, AWAITING));
	if (!file_read_optional(arena, path_join(arena, journal->folder, "choices.yml"),
				&journal->choices_file, error) ||
	    !file_read_optional(arena, path_join(arena, journal->folder, "target.yml"),
				&journal->target_file, error))
		return false;
	if (!journal->choices_file.bytes)
		return true;
	if (!preset_parse(arena, isas, &journal->choices_file, &preset, error))
		return false;
	journal->choices = preset_wishes(arena, &preset, NULL, NULL);
	return true;
}

struct image journal_choices_image(struct arena *arena, const struct journal *journal,
				   struct changes choices)
{
	return image_of_text(journal->choices_file.path,
			     choices.count ? preset_text(arena, choices) : NULL);
}

bool journal_set_awaiting(struct arena *arena, const struct journal *journal, bool awaiting,
			  struct error *error)
{
	struct image marker =
		image_of_text(path_join(arena, journal->folder, AWAITING), awaiting ? "" : NULL);

	return file_write(&marker, error);
}

static bool create(struct arena *arena, const struct journal *journal, struct error *error)
{
	struct image ignore = image_of_text(path_join(arena, journal->folder, ".gitignore"), "*\n");

	if (!folder_create(path_parent(arena, journal->folder), error) ||
	    !folder_create(journal->folder, error))
		return false;
	return path_exists(ignore.path) || file_write(&ignore, error);
}

bool journal_lock(struct arena *arena, const struct journal *journal, int *lock,
		  struct error *error)
{
	const char *path = path_join(arena, journal->folder, "lock");

	if (!create(arena, journal, error))
		return false;
	*lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
	if (*lock < 0)
		return fail_at(error, path, 0, "cannot open: %s", strerror(errno));

	/* Some cluster file systems have no locks. The check for a changed file still guards there.
	 */
	if (flock(*lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
		return true;
	close(*lock);
	error_set(error, path_parent(arena, journal->folder), 0,
		  "another ptconf is changing or building this folder");
	return fail_hinting(error, "try again when it has finished");
}
