/* CMake's file API, which for many flags names the exact line that gave them to a target. */
#ifndef PTCONF_TRACE_FILE_API_H
#define PTCONF_TRACE_FILE_API_H

#include "core/model/store.h"

struct script_line {
	const char *path; /* absolute; NULL if unknown */
	int line;
};

/*
 * Creates or removes the query that makes the folder's next configure write a reply. A failure is
 * ignored, and only means that there is no reply.
 */
void file_api_ask(struct arena *arena, const char *folder, bool wanted);

/*
 * The line that gave the flag to the target. Unknown for a flag that comes from a variable such as
 * CMAKE_C_FLAGS.
 */
struct script_line file_api_flag_line(struct arena *arena, const struct store *store,
				      const char *target, const char *flag);

#endif
