/*
 * Saves unwritten edits as a preset in the user's state folder. Each ptconf screen has its own
 * file, because one whose terminal was disconnected may still be running when the next starts.
 */
#ifndef PTCONF_WORKSPACE_DRAFT_H
#define PTCONF_WORKSPACE_DRAFT_H

#include "core/workspace/knowledge.h"

/* The file for this process. NULL if the user has no home. */
const char *draft_path(const struct context *context, const char *build_folder);

/* The paths of the drafts that other screens have left, newest first. */
struct strings drafts_left(const struct context *context, const char *build_folder);

/* With no edits, removes the file. */
bool draft_save(const char *path, struct changes edits, struct error *error);

/* What the file holds for these edits; NULL if there are none. */
const char *draft_text(struct arena *arena, struct changes edits);

/* The preset lives in the context's arena. */
bool draft_load(const struct knowledge *knowledge, const char *path, struct preset *preset,
		struct error *error);

#endif
