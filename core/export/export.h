/* What was chosen for a build, in a form that means the same on a teammate's machine. */
#ifndef PTCONF_EXPORT_H
#define PTCONF_EXPORT_H

#include "core/rules/scenario.h"

enum reason {
	LEFT_LOCAL,
	LEFT_PARTLY_LOCAL, /* only the flags with a path in them are left out */
	LEFT_BY_FORMAT,
	LEFT_UNNAMED, /* a variable that the project file does not name */
	LEFT_SECRET,
	REASON_COUNT,
};

/* For people, to be followed by names. */
static inline const char *reason_text(enum reason reason)
{
	static const char *const texts[] = {
		[LEFT_LOCAL] = "Left out, as paths of one machine",
		[LEFT_PARTLY_LOCAL] = "Flags with such paths are left out of",
		[LEFT_BY_FORMAT] = "Left out, as this format cannot hold them",
		[LEFT_UNNAMED] = "Left out, as variables that the project file does not name",
		[LEFT_SECRET] = "Left out, as they may be secrets",
	};

	return texts[reason];
}

struct export_request {
	const struct export_format *format;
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

/*
 * Sets the request's format: the one of that name, or for NULL the one that its path asks for.
 * Fails if the format belongs to another build system.
 */
bool export_choose_format(const struct scenario *scenario, const char *name,
			  struct export_request *request, struct error *error);

/* Fails if the file cannot be written, or may not be replaced. */
bool export_can_write(struct arena *arena, const struct export_request *request,
		      struct error *error);

/* Whether the path names a file that holds something, and not an earlier export. */
bool export_would_destroy(const char *path);

/* What it would be made of, with nothing left out and no settings in their place. */
struct changes export_choices(const struct scenario *scenario);

/*
 * Staged changes are included. `found` is what defaults_compare gave; with NULL, the choices that
 * were made outside ptconf are told by the defaults that are known.
 */
struct export export_make(const struct scenario *scenario, const struct export_request *request,
			  const struct changes *found);

/*
 * The options that differ from a scratch configure of the same source with the same toolchain. It
 * runs in a temporary folder, and again with what it finds, since a choice can bring options to
 * light.
 */
bool defaults_compare(const struct scenario *scenario, const struct observer *observer,
		      struct changes *found, struct error *error);

#endif
