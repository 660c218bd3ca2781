/* Which cmake or bazel will really run. A launcher may stand in front of a bazel. */
#ifndef PTCONF_TOOLCHAIN_BUILDER_H
#define PTCONF_TOOLCHAIN_BUILDER_H

#include "core/rules/scenario.h"

struct builder {
	const char *version; /* NULL if unknown */
	const char *origin;
	bool refuses_pin; /* a launcher that lacks the version which the workspace asks for */
};

struct builder builder_identify(const struct scenario *scenario);

#endif
