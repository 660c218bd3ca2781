/* A kind of file in which choices can be exported. Each build system brings its own. */
#ifndef PTCONF_MODEL_EXPORT_FORMAT_H
#define PTCONF_MODEL_EXPORT_FORMAT_H

#include "core/model/config.h"

#define EXPORT_MARK "Exported by ptconf"

struct export_format {
	const char *name;
	const char *files;         /* a pattern for the file names that select this format */
	const char *usage;         /* how the file is used, for its first line */
	bool sets_build_variables; /* its environment variables apply to the build too */

	/* One choice, quoted so that its value stays text. NULL if the format cannot hold it. */
	const char *(*line)(struct arena *arena, const struct config *config,
			    const struct change *choice);

	/* For a format that is not a list of lines with # comments: the whole file. Else NULL. */
	const char *(*document)(struct arena *arena, const struct config *config,
				struct changes choices, struct strings comments);

	/* With `document`: whether a file is an earlier export, and so may be replaced. */
	bool (*recognises)(struct arena *arena, const struct image *file);
};

#endif
