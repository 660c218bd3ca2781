/* Working out a build's summary, from the generated commands where there are any. */
#ifndef PTCONF_WORKSPACE_SUMMARY_H
#define PTCONF_WORKSPACE_SUMMARY_H

#include "core/model/summary.h"
#include "core/rules/scenario.h"

struct summary summary_make(const struct scenario *scenario);

#endif
