/* The Python environment of a build: where it is, and what it lacks. */
#ifndef PTCONF_TOOLCHAIN_PYTHON_H
#define PTCONF_TOOLCHAIN_PYTHON_H

#include "core/rules/scenario.h"

struct python_environment {
	const char *prefix; /* NULL while the interpreter has not answered */
	bool is_isolated;   /* a venv or a conda environment */
	bool has_headers;
	/* Of the requirements that were asked about, as they were written. */
	struct strings absent, outdated;
};

/* Whether the project's build runs setup.py or pip, and so uses the Python's own packages. */
bool python_runs_setup(const struct scenario *scenario);

/* Whether the build makes a Python package, with an installed Python. */
bool python_builds_package(const struct scenario *scenario);

/*
 * The build requirements that the source lists, in pip's syntax. *file is set to the list's name.
 */
struct strings python_requirements(const struct scenario *scenario, const char **file);

/* A requirement's name, in lower case and with hyphens. */
const char *requirement_name(struct arena *arena, const char *requirement);

/* Asks that interpreter, without blocking. It imports nothing from the source. */
struct python_environment python_environment(const struct scenario *scenario, const char *python,
					     struct strings requirements);

#endif
