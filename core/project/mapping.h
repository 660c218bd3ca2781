/* What a project calls a portable setting: the options and variables that stand for it. */
#ifndef PTCONF_PROJECT_MAPPING_H
#define PTCONF_PROJECT_MAPPING_H

#include "core/rules/setting.h"

/*
 * The keys that every setting takes in a project file. A setting with more keys has its own struct,
 * which begins with this one. An option may be written as NAME:TYPE; the type is used if the option
 * has to be added.
 */
struct mapping {
	const struct setting *setting;
	bool is_given; /* false if the project file omits the setting, which is then inherited */
	struct strings options, if_present; /* set always; set only if they exist */
	struct strings env, env_if_present; /* likewise, for environment variables */
	struct strings names;               /* every option and variable that any key names */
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

/* For a setting's read_mapping(): reads a list of options, and also adds them to mapping->names. */
struct strings mapping_read_names(struct schema *schema, const struct node *node,
				  struct mapping *mapping);

/* Whether the setting sets the option or variable of that name. */
bool mapping_has_name(const struct mapping *mapping, const char *name);

/* Whether any of the options is on; UNKNOWN if none exists. */
enum truth mapping_switch(struct arena *arena, const struct config *config, struct strings options);

/*
 * Sets the options to `value`, or unsets them if `value` is NULL. An option that does not exist is
 * skipped, unless `add` is true.
 */
void set_options(const struct request *request, struct strings names, const char *value, bool add);

/* Sets the options and variables that the keys of `struct mapping` name. Returns true. */
bool set_mapped(const struct request *request, const struct mapping *mapping, const char *value);

#endif
