/* An export is made in four steps: find the choices, make them portable, sift them, write them. */
#ifndef PTCONF_EXPORT_INTERNAL_H
#define PTCONF_EXPORT_INTERNAL_H

#include "core/export/export.h"

extern const struct export_format preset_format, env_format;

/* choices.c. The options that the journal or the cache itself shows to be chosen. */
struct changes choices_recorded(const struct scenario *scenario);

/* Those that differ from the defaults which the project file or the source states. */
struct changes choices_guessed(const struct scenario *scenario, bool compilers_only);

/* Every choice, as it is on this machine. */
struct changes choices_find(const struct scenario *scenario, const struct changes *found,
			    bool spelt_out);

/* Whether the project file names the variable. */
bool variable_is_named(const struct scenario *scenario, const char *name);

/* portable.c. Puts settings in the place of the choices that they stand for. */
struct changes choices_as_settings(const struct scenario *scenario, struct changes choices);

/* sift.c. Fills in the export's choices with those that may leave this machine. */
void choices_filter(const struct scenario *scenario, struct changes choices, struct export *export);
void export_leave_out(struct arena *arena, struct export *export, enum reason reason,
		      const struct change *choice);

/* formats.c. Moves what the format cannot hold to the list of what is left out, and fills in the
 * text. */
void export_render(const struct scenario *scenario, const struct export_request *request,
		   struct export *export);

#endif
