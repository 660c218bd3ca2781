/* Foresees a CMake configure by reading the project's scripts. None of them is run. */
#ifndef PTCONF_FORECAST_H
#define PTCONF_FORECAST_H

#include "core/rules/scenario.h"

/* The forecast for a scenario's options and environment. It lives as long as the world. */
const struct forecast *forecast_of(const struct scenario *scenario) NEVER_NULL;

/*
 * The hazards of the next configure. In a folder that is configured and up to date, these are only
 * the hazards that the staged changes add: the last configure has disproved the others.
 */
struct hazards forecast_hazards(const struct scenario *scenario);

/*
 * The cached results of checks that the staged changes make the scripts skip. Left in the cache,
 * they would go on saying that the check had passed.
 */
struct strings forecast_skipped_checks(const struct scenario *scenario);

#endif
