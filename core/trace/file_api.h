/* CMake's file API, which tells for many flags the very line that gave them to a target. */
#ifndef PTCONF_TRACE_FILE_API_H
#define PTCONF_TRACE_FILE_API_H

#include "core/model/store.h"

struct script_line {
	const char *path; /* absolute; NULL if unknown */
	int line;
};

/* Has the next configure of the folder answer, or no longer. A failure only means no answer. */
void file_api_ask(struct arena *arena, const char *folder, bool wanted);

/* CMake names no line for the flags that come from a variable, such as CMAKE_C_FLAGS. */
struct script_line file_api_flag_line(struct arena *arena, const struct store *store,
				      const char *target, const char *flag);

#endif
