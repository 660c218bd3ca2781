/* What was chosen for a build, in a form that means the same on a teammate's machine. */
#ifndef PTCONF_EXPORT_H
#define PTCONF_EXPORT_H

#include "core/rules/inquiry.h"

enum format { FORMAT_PRESET, FORMAT_CMAKE, FORMAT_CMAKE_PRESETS, FORMAT_ENV, FORMAT_BAZELRC };

bool format_parse(struct arena *arena, const char *name, enum format *format, struct error *error);
const char *format_name(enum format format);

/* The one that a file's name asks for: x.cmake, CMakeUserPresets.json, x.sh, x.bazelrc. */
enum format format_of_path(struct arena *arena, const char *path);

enum reason {
	LEFT_LOCAL,
	LEFT_PARTLY_LOCAL, /* only the flags with a path in them are left out */
	LEFT_BY_FORMAT,
	LEFT_UNNAMED, /* a variable that the project file does not name */
	LEFT_SECRET,
	REASON_COUNT,
};

/* For people, to be followed by names. */
const char *reason_text(enum reason reason);

struct export_request {
	enum format format;
	const char *path; /* NULL if it goes to no file */
	bool force;       /* replace a file that is no earlier export */
};

/* It all lives in the inquiry's arena. */
struct export
{
	struct changes choices;
	struct strings left_out[REASON_COUNT]; /* names, never values */
	const char *text;
};

/* Fails if the format is not this build system's, or the file may not be replaced. */
bool export_is_possible(const struct inquiry *inquiry, const struct export_request *request,
			struct error *error);

/* Whether the path names a file that holds something, and not an earlier export. */
bool export_would_destroy(const char *path);

/* What it would be made of, with nothing left out and no settings in their place. */
struct changes export_choices(const struct inquiry *inquiry);

/*
 * Staged changes are included. `found` is what defaults_compare gave; with NULL, the choices that
 * were made outside ptconf are told by the defaults that are known.
 */
struct export export_make(const struct inquiry *inquiry, const struct export_request *request,
			  const struct changes *found);

/*
 * The options that differ from a scratch configure of the same source with the same toolchain. It
 * runs in a temporary folder, and again with what it finds, since a choice can bring options to
 * light.
 */
bool defaults_compare(const struct inquiry *inquiry, const struct observer *observer,
		      struct changes *found, struct error *error);

#endif
