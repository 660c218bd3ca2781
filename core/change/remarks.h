/* Remarks on a plan: things that the user should know, but that are no reason to refuse it. */
#ifndef PTCONF_REMARKS_H
#define PTCONF_REMARKS_H

#include "core/change/plan.h"
#include "core/rules/rule.h"

void remarks_add(const struct scenario *scenario, const struct rules *rules, struct plan *plan);

#endif
