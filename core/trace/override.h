/* Options that a project overrides with a plain set(), which the cache does not show. */
#ifndef PTCONF_TRACE_OVERRIDE_H
#define PTCONF_TRACE_OVERRIDE_H

#include "core/trace/trace.h"

/*
 * The set() that leaves the project with another value than the cache's, or NULL. A value that is
 * put back, appended to or only respelt is not overridden, and neither is one such as AUTO that
 * asks the project to choose.
 */
const struct event *override_find(struct arena *arena, const struct trace *trace,
				  const struct option *option);

#endif
