/* Exports a build's choices, in a form that means the same on a teammate's machine. */
#ifndef PTCONF_EXPORT_H
#define PTCONF_EXPORT_H

#include "core/rules/scenario.h"

/* Why a choice is left out of an export. */
enum reason {
	LEFT_LOCAL,
	LEFT_PARTLY_LOCAL, /* only the flags with a path in them are left out */
	LEFT_BY_FORMAT,
	LEFT_UNNAMED, /* a variable that the project file does not name */
	LEFT_SECRET,
	REASON_COUNT,
};

/* The text for users. A list of names follows it. */
static inline const char *reason_text(enum reason reason)
{
	static const char *const texts[] = {
		[LEFT_LOCAL] = "Left out, as paths of one machine",
		[LEFT_PARTLY_LOCAL] = "Flags that contain local paths are left out of",
		[LEFT_BY_FORMAT] = "Left out, as this format cannot hold them",
		[LEFT_UNNAMED] = "Left out, as variables that the project file does not name",
		[LEFT_SECRET] = "Left out, as they may be secrets",
	};

	return texts[reason];
}

struct export_request {
	const struct export_format *format;
	const char *path; /* NULL if the export is not written to a file */
	bool force;       /* replace the file even if it is not an earlier export */
};

/* An export lives in the scenario's arena. */
struct export
{
	struct changes choices;
	struct strings left_out[REASON_COUNT]; /* names, never values */
	const char *text;
};

/*
 * Sets the request's format to the one called `name` or, if that is NULL, to the one that the
 * request's path implies. Fails if the format belongs to another build system.
 */
bool export_choose_format(const struct scenario *scenario, const char *name,
			  struct export_request *request, struct error *error);

/* Fails if the file cannot be written, or may not be replaced. */
bool export_can_write(struct arena *arena, const struct export_request *request,
		      struct error *error);

/* Whether the path is a file that is neither empty nor an earlier export. */
bool export_would_destroy(const char *path);

/* The choices that an export starts from, before any is left out or replaced by a setting. */
struct changes export_choices(const struct scenario *scenario);

/*
 * Makes the export, staged changes included. `found` is the result of defaults_compare(). If it is
 * NULL, choices made outside ptconf are guessed from the known defaults.
 */
struct export export_make(const struct scenario *scenario, const struct export_request *request,
			  const struct changes *found);

/*
 * Finds the options that differ from a scratch configure of the same source with the same
 * toolchain. The configure runs in a temporary folder. It is repeated with the options found so
 * far, because one choice can make further options appear.
 */
bool defaults_compare(const struct scenario *scenario, const struct observer *observer,
		      struct changes *found, struct error *error);

#endif
