/* Portable settings: what is wanted, turned into one project's names on one machine. */
#ifndef PTCONF_RULES_SETTING_H
#define PTCONF_RULES_SETTING_H

#include "core/data/schema.h"
#include "core/rules/fact.h"

/* In the order in which they are resolved: each may depend on those above it. */
enum setting_id {
	SETTING_COMPILER,
	SETTING_CPU,
	SETTING_CUDA,
	SETTING_CUDA_ARCHS,
	SETTING_CUDA_TOOLKIT,
	SETTING_CUDA_HOST_COMPILER,
	SETTING_LAUNCHER,
	SETTING_DISTCC_HOSTS,
	SETTING_DISK_CACHE,
	SETTING_REMOTE_CACHE,
	SETTING_JOBS,
	SETTING_COUNT,
};

const char *setting_name(enum setting_id id);
bool setting_exists(const char *name);

/* The setting of that name. An unknown name fails the schema. */
enum setting_id setting_require(struct schema *schema, const struct node *node, const char *name);

/* Reads a `settings` map into changes, in the order above, and checks each value's form. */
void settings_read(struct schema *schema, const struct node *node, const struct isas *isas,
		   struct changes *changes);

/* What the configuration now says of a setting. */
struct value setting_value(const struct inquiry *inquiry, const char *name);

/* The same for people: what a setting has come to on this machine. */
const char *setting_state(const struct inquiry *inquiry, const char *name);

/* Concrete changes, and what could not be done. It all lives in the inquiry's arena. */
struct resolution {
	struct changes changes;
	struct changes open; /* the wishes that a configure may yet give more to do */
	struct strings remarks;
};

/*
 * Turns wishes into concrete changes, one after another: settings are mapped,
 * and an if_present option that does not exist is left open. Adds to resolution.
 */
bool changes_resolve(const struct inquiry *inquiry, struct changes wishes,
		     struct resolution *resolution, struct error *error);

#endif
