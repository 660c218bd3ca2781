/* .ptconf/ in the build folder: the choices as a preset, the stored target, the lock and the logs.
 */
#ifndef PTCONF_JOURNAL_H
#define PTCONF_JOURNAL_H

#include "core/base/file.h"
#include "core/machine/isa.h"
#include "core/model/change.h"
#include "core/model/store.h"

struct journal {
	const char *folder;
	struct image choices_file, pending_file, goals_file,
		target_file; /* without bytes if absent */
	struct changes choices;
	struct changes
		pending;      /* wishes of presets, to be resolved again after the next configure */
	struct changes goals; /* the settings that later configures are still held against */
	struct changes redeclared; /* what configure gave to options that were unset */
	bool awaits_configure;     /* something was written that no configure has accepted yet */
};

/* Only reads. A folder with no journal has an empty one. */
bool journal_load(struct arena *arena, const struct isas *isas, const char *build_folder,
		  struct journal *journal, struct error *error);

/* What one of its files should hold for these choices. */
struct image journal_image(struct arena *arena, const struct image *file, struct changes choices);

bool journal_add_refound(struct arena *arena, const struct journal *journal,
			 struct changes redeclared, struct error *error);

/* Where the options wait that the project's own first configure must not find. */
const char *journal_stand_in(struct arena *arena, const struct journal *journal,
			     const struct store *store);

const char *configure_log_path(struct arena *arena, const char *journal);

/* It is there only while a commit runs. */
const char *configure_trace_path(struct arena *arena, const char *journal);

/* The marker behind `awaits_configure`. */
struct image journal_awaiting(struct arena *arena, const char *journal, bool awaiting);

/* Creates the journal if need be and takes its lock, without waiting. Closing *lock releases it. */
bool journal_lock(struct arena *arena, const struct journal *journal, int *lock,
		  struct error *error);

#endif
