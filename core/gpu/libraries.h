/*
 * Libraries such as cuDNN and NCCL, which are installed apart from the toolkit but built for one
 * major release of CUDA.
 */
#ifndef PTCONF_GPU_LIBRARIES_H
#define PTCONF_GPU_LIBRARIES_H

#include "core/gpu/cuda.h"
#include "core/rules/setting.h"

/* One installed copy of a library. */
struct library_copy {
	const char *file;    /* NULL if there is no such copy */
	const char *include; /* the folder with its header; NULL if not known */
};

/* The entry of the table with this title, or NULL. */
const struct cuda_library *library_find(const struct scenario *scenario, const char *title);

/* The copy that an option points to, unless the library is switched off. */
struct library_copy library_in_use(const struct scenario *scenario,
				   const struct cuda_library *library);

/* The options that point to the library's file, and then those that point to its header. */
struct strings library_options(const struct scenario *scenario, const struct cuda_library *library);

/* The library's switches whose value is `on`. */
struct strings library_switches(const struct scenario *scenario, const struct cuda_library *library,
				bool on);

/*
 * The major release of CUDA that the file was built for, with the file that says so as its origin.
 * The library is only read, never loaded.
 */
struct value library_cuda(const struct scenario *scenario, const struct cuda_library *library,
			  const char *file);

/* An installed copy that was built for this toolkit's release: its own, if it has one. */
struct library_copy library_for_toolkit(const struct scenario *scenario,
					const struct cuda_library *library, const char *nvcc);

/* The value that points one of library_options() to the copy. */
const char *library_option_value(const struct scenario *scenario,
				 const struct cuda_library *library, const char *option,
				 struct library_copy copy);

/* Adds the changes that give the build a copy of each library that suits the toolkit. */
void libraries_follow_toolkit(const struct request *request, const char *nvcc);

#endif
