/* The results of the last configure run by ptconf that the cache does not show. */
#ifndef PTCONF_CONFIGURE_REPORT_H
#define PTCONF_CONFIGURE_REPORT_H

#include "core/model/store.h"

struct configure_report {
	const char *failure;       /* where and why it failed, or NULL */
	const char *failed_option; /* the switch that asked for the failing part, or NULL */
	bool is_traced;            /* if false, the overrides are unknown */
	bool has_no_cuda; /* No script that ran can enable CUDA, whatever the options are. */

	/* The overridden options: `value` is the value in effect, and `help` is FILE:LINE. */
	struct options overrides;
};

/* NULL if there is none, or the folder has been changed or configured since. */
const struct configure_report *configure_report_load(struct arena *arena, const char *journal,
						     const struct store *store);

/* `store` is the folder as the configure left it. A failure to save is ignored. */
void configure_report_save(struct arena *arena, const char *journal, const struct store *store,
			   const struct configure_report *report);

#endif
