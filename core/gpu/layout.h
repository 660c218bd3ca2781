/* The folders of an installed CUDA toolkit. */
#ifndef PTCONF_GPU_LAYOUT_H
#define PTCONF_GPU_LAYOUT_H

#include "core/base/text.h"

/* The two folders differ in a conda environment, which keeps CUDA's own files under targets/. */
struct layout {
	const char *prefix; /* has bin/nvcc */
	const char *root;   /* has CUDA's headers in include/; the prefix if they are not found */
};

/* `nvcc` is an absolute path, and need not exist. */
struct layout layout_of(struct arena *arena, const char *nvcc);

bool layout_is_split(struct layout layout);

/* Whether the folder, or its include/, has CUDA's headers. */
bool layout_has_headers(struct arena *arena, const char *folder);

/*
 * The folder that holds this toolkit and nothing else. NULL if the toolkit shares its folders with
 * other software, as under /usr.
 */
const char *layout_own_folder(struct arena *arena, const char *nvcc);

/* Whether `path` is the folder or is below it, by name or with links followed. Both may be NULL. */
bool layout_contains(struct arena *arena, const char *folder, const char *path);

#endif
