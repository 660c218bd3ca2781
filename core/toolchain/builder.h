/*
 * Finds the version of cmake or bazel that will really run. The bazel on PATH may be a launcher,
 * such as Bazelisk, that runs another version.
 */
#ifndef PTCONF_TOOLCHAIN_BUILDER_H
#define PTCONF_TOOLCHAIN_BUILDER_H

#include "core/rules/scenario.h"

struct builder {
	const char *version; /* NULL if unknown */
	const char *origin;
	bool refuses_pin; /* bazel is a launcher that lacks the version in .bazelversion */
};

struct builder builder_identify(const struct scenario *scenario);

#endif
