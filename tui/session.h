/* One run of the program, as the command line and the screen both see it. */
#ifndef PTCONF_SESSION_H
#define PTCONF_SESSION_H

#include "core/workspace/workspace.h"
#include "tui/args.h"
#include "tui/status.h"

struct session {
	struct arena *arena; /* lasts as long as the program */
	const struct args *args;
	struct knowledge *knowledge;
	struct workspace *workspace; /* NULL until a folder is open */
};

bool session_open_folder(struct session *session, struct error *error);

/* The same, but if no path was given and this is no build folder, a workspace of none. */
bool session_open_anything(struct session *session, struct error *error);

/* 3, 4, 1 or 0, for a commit that has just been made. */
enum status session_status(const struct session *session, const struct outcome *outcome);

#endif
