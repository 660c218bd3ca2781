/* --why: where an option is declared, read and overridden, and where a compiler flag comes from. */
#ifndef PTCONF_WHY_H
#define PTCONF_WHY_H

#include "core/rules/scenario.h"

struct why_line {
	/*
	 * For an option: declared, read, set or overridden. For a flag: target, added, written,
	 * control, fix or "no fix".
	 */
	const char *kind;
	const char *place; /* FILE:LINE, or NULL */
	const char *text;
};

/* It lives in the scenario's arena. */
struct why {
	ARRAY_OF(struct why_line);
	const char *unchecked; /* why it is incomplete, or NULL */
};

/* For CMake it configures a scratch folder, and fails only if that cannot be done or is stopped. */
bool why_explain(const struct scenario *scenario, const char *subject,
		 const struct observer *observer, struct why *why, struct error *error);

#endif
