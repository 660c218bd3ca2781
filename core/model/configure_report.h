/* What ptconf learnt from the last configure that it ran, and the cache does not show. */
#ifndef PTCONF_CONFIGURE_REPORT_H
#define PTCONF_CONFIGURE_REPORT_H

#include "core/model/store.h"

struct configure_report {
	const char *failure;       /* where and why it failed, or NULL */
	const char *failed_option; /* the switch that asked for the failing part, or NULL */
	bool is_traced;            /* else the overrides are unknown */
	bool has_no_cuda;          /* no script that ran takes up CUDA, whatever the options */

	/* The options that the project overrides: the value in effect and, as `help`, the place. */
	struct options overrides;
};

/* NULL if there is none, or the folder has been changed or configured since. */
const struct configure_report *configure_report_load(struct arena *arena, const char *journal,
						     const struct store *store);

/* For the store as the configure left it. A report that cannot be kept is only missed. */
void configure_report_save(struct arena *arena, const char *journal, const struct store *store,
			   const struct configure_report *report);

#endif
