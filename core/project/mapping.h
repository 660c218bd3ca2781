/* What a project calls a portable setting: the options and variables that stand for it. */
#ifndef PTCONF_PROJECT_MAPPING_H
#define PTCONF_PROJECT_MAPPING_H

#include "core/rules/setting.h"

/*
 * The keys that every setting takes. A setting with more has a struct that begins with this one.
 * An option may be written NAME:TYPE, for when it has to be added.
 */
struct mapping {
	const struct setting *setting;
	bool is_given;                      /* else the project file leaves it to another */
	struct strings options, if_present; /* always set; set only where they exist */
	struct strings env, env_if_present; /* the same for variables */
	struct strings names;               /* every option and variable that it sets, by any key */
};

struct mappings {
	ARRAY_OF(const struct mapping *);
};

/*
 * Reads the `settings` of a project file. A key that belongs to another setting is ignored, and
 * adds a warning.
 */
struct mappings mappings_read(struct schema *schema, const struct node *node,
			      struct strings *warnings);

/* For a setting's own reader: a list of options that the setting sets. */
struct strings mapping_read_names(struct schema *schema, const struct node *node,
				  struct mapping *mapping);

bool mapping_names(const struct mapping *mapping, const char *name);

/* Whether any of the options is on; UNKNOWN if none exists. */
enum truth mapping_switch(struct arena *arena, const struct config *config, struct strings options);

/* Sets the options. Those that do not exist are skipped, unless `add`. A NULL value unsets. */
void set_options(const struct request *request, struct strings names, const char *value, bool add);

/* Sets the options and variables of the common keys. Returns true. */
bool set_mapped(const struct request *request, const struct mapping *mapping, const char *value);

#endif
