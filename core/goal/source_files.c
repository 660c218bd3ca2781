#include "core/goal/source_files.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

#include "core/base/path.h"

/* The file that a command writes, as it is spelt; or NULL. */
static const char *output_of(const struct event *event)
{
	const char *const *words = event->arguments.items;

	if (event->arguments.count < 2)
		return NULL;
	if (text_equal(event->command, "configure_file"))
		return words[1];
	if (!text_equal(event->command, "file"))
		return NULL;
	if (text_is_one_of(words[0], "WRITE APPEND"))
		return words[1];
	return event->arguments.count > 2 && text_equal(words[1], "OUTPUT") ? words[2] : NULL;
}

/* A relative name is in the build folder, except that file(WRITE) starts from the source folder
 * being read. */
static const char *path_written_by(struct arena *arena, const struct event *event)
{
	const char *output = output_of(event);

	if (!output || *output == '/')
		return output;
	if (!text_is_one_of(event->arguments.items[0], "WRITE APPEND"))
		return NULL;
	while (event->caller && !text_equal(event->caller->command, "add_subdirectory"))
		event = event->caller;
	return path_join(arena, path_parent(arena, event->script->path), output);
}

struct source_files source_files_save(struct arena *arena, const struct trace *trace)
{
	const struct store *store = trace->store;
	struct source_files files = { 0 };
	struct index seen = { 0 };

	FOR_EACH(const struct event, event, *trace) {
		const char *path = store->source ? path_written_by(arena, event) : NULL;
		struct source_file file;
		struct stat status;

		if (!path || !path_is_below(path, store->source) ||
		    path_is_below(path, store->folder) || !index_add_once(arena, &seen, path) ||
		    stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
		    !file_read(arena, path, &file.image, &(struct error){ 0 }))
			continue;
		file.modified = status.st_mtim;
		PUSH(arena, &files, file);
	}
	return files;
}

void source_files_restore(struct arena *arena, const struct source_files *files)
{
	FOR_EACH(const struct source_file, file, *files) {
		const struct timespec times[] = { { .tv_nsec = UTIME_OMIT }, file->modified };
		struct error ignored;
		struct image now;

		if ((file_read(arena, file->image.path, &now, &ignored) &&
		     image_equal(&now, &file->image)) ||
		    file_write(&file->image, &ignored))
			utimensat(AT_FDCWD, file->image.path, times, 0);
	}
}

void source_files_replace(struct arena *arena, const struct source_files *files, const char *from,
			  const char *to)
{
	FOR_EACH(const struct source_file, file, *files) {
		struct image changed = image_of_text(
			file->image.path, text_replace(arena, file->image.bytes, from, to));

		if (strlen(file->image.bytes) == file->image.size &&
		    !image_equal(&changed, &file->image))
			file_write(&changed, &(struct error){ 0 });
	}
}
