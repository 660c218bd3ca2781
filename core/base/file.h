/* Reads whole files within a size limit, and replaces them atomically. */
#ifndef PTCONF_FILE_H
#define PTCONF_FILE_H

#include "core/base/error.h"

#define FILE_LIMIT_MIB 64

/* The longest line that a cache or an rc file may have. */
#define LINE_LIMIT_MIB 1
#define LINE_LIMIT ((size_t)LINE_LIMIT_MIB << 20)

/* A file's path and its contents, either as read or as they are to be written. */
struct image {
	const char *path;
	const char *bytes; /* followed by a NUL; NULL if there is no such file */
	size_t size;
};

struct images {
	ARRAY_OF(struct image);
};

/* A file as it was read, and as it is to be. */
struct rewrite {
	struct image before, after;
};

struct rewrites {
	ARRAY_OF(struct rewrite);
};

/*
 * Sets "cannot ACTION: what errno says". If permission was denied and another user owns the file or
 * its folder, the hint says so.
 */
void error_set_errno(struct error *error, const char *path, const char *action);
#define fail_errno(error, path, action) (error_set_errno(error, path, action), false)

/*
 * If ptconf runs as root, gives the file to the owner of its folder, so that this user can go on
 * without sudo.
 */
void file_give_to_folder_owner(const char *path);

bool fail_too_large(struct error *error, const char *path, int mib);

/* A descriptor to read from, or -1. */
int file_open(const char *path, struct error *error);

bool file_read(struct arena *arena, const char *path, struct image *image, struct error *error);

/* Reads standard input to its end. The image's path is STANDARD_INPUT. */
#define STANDARD_INPUT "standard input"
bool file_read_input(struct arena *arena, struct image *image, struct error *error);

/* As file_read, but a missing file is an image with no bytes. */
bool file_read_optional(struct arena *arena, const char *path, struct image *image,
			struct error *error);

/* The file's text, or NULL on any failure. For files whose absence only means "unknown". */
const char *file_text(struct arena *arena, const char *path);

/*
 * Makes the file match the image, through a temporary file, fsync and rename. It writes through
 * symbolic links, and keeps the file's mode and, if permitted, its owner. On failure the old file
 * is untouched. An image with no bytes removes the file.
 */
bool file_write(const struct image *image, struct error *error);

/*
 * As file_write, with the mode and owner of the file `model`, so that a copy of a private file is
 * private too.
 */
bool file_write_like(const struct image *image, const char *model, struct error *error);

/* file_write, unless the file already matches. */
bool file_ensure(const struct image *image, struct error *error);

/* As file_write, but without fsync. For files that change every second. */
bool file_write_unsynced(const struct image *image, struct error *error);

/* file_write, but a device or a pipe is written to and not replaced. */
bool file_write_or_stream(const struct image *image, struct error *error);

bool file_write_all(int fd, const char *bytes, size_t size);
bool file_move(const char *from, const char *to, struct error *error);

/*
 * Removes the temporary files that were left behind when a write of `path` was killed. No write of
 * `path` may be in progress.
 */
void file_sweep(const char *path);

/*
 * Makes the renames in a folder durable. Failure is ignored: some file systems cannot sync a
 * folder, and the renames have happened anyway.
 */
void folder_sync(const char *path);

/* Creates the folder and its parents. Succeeds if the folder is already there. */
bool folder_create(const char *path, struct error *error);

/* A new private folder below TMPDIR, for the caller to remove. NULL on failure. */
const char *folder_create_scratch(struct arena *arena, const char *tmpdir, struct error *error);

/* Removes a tree without following links. Whatever cannot be removed is skipped. */
void folder_remove(const char *path);

struct image image_of_text(const char *path, const char *text);
bool image_equal(const struct image *a, const struct image *b);

/* A short fingerprint that tells edits apart. It is no defence against forgery. */
const char *image_digest(struct arena *arena, const struct image *image);

#endif
