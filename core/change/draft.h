/*
 * Edits that are not written yet, kept as a preset in the user's state folder. Each screen has a
 * file of its own, since one whose connection has died may linger beside its successor.
 */
#ifndef PTCONF_DRAFT_H
#define PTCONF_DRAFT_H

#include "core/base/context.h"
#include "core/base/error.h"
#include "core/model/change.h"

/* The file for this process. NULL if the user has no home. */
const char *draft_path(const struct context *context, const char *build_folder);

/* Those that other screens have left, newest first. */
struct strings drafts_left(const struct context *context, const char *build_folder);

/* With no edits, removes the file. */
bool draft_save(const char *path, struct changes edits, struct error *error);

#endif
