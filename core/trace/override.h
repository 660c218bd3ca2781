/* Options that a project overrides with a plain set(), which the cache does not show. */
#ifndef PTCONF_TRACE_OVERRIDE_H
#define PTCONF_TRACE_OVERRIDE_H

#include "core/trace/trace.h"

/*
 * The set() that leaves the project with a value other than the cache's, or NULL. A value is not
 * overridden if it is restored, appended to or only spelt differently, nor if it asks the project
 * to choose, as AUTO does.
 */
const struct event *override_find(struct arena *arena, const struct trace *trace,
				  const struct option *option);

#endif
