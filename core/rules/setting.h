/* A portable setting says what is wanted, and becomes one project's options on one machine. */
#ifndef PTCONF_RULES_SETTING_H
#define PTCONF_RULES_SETTING_H

#include "core/data/schema.h"
#include "core/rules/fact.h"

/* Concrete changes, and what could not be done. It all lives in the inquiry's arena. */
struct resolution {
	struct changes changes;
	struct changes open; /* the wishes that a configure may yet give more to do */
	struct strings remarks;
};

/* One setting that is being resolved. */
struct request {
	const struct scenario *scenario;
	const char *value;
	struct resolution *out;
	struct error *error;
};

struct mapping;

typedef void mapping_reader(struct schema *schema, const struct node *map, struct mapping *common);

/* Each domain defines its own. Members that may be NULL say so. */
struct setting {
	const char *name;
	const char *form, *form_in_words; /* a pattern for its values, and the same for people */

	/* Accepts other spellings of a value. If NULL, setting_normalise() does. */
	const char *(*normalise)(struct arena *arena, const char *given);

	/* Fails the schema for a value that has the form and is still wrong. May be NULL. */
	void (*validate)(struct schema *schema, const struct node *node, const struct isas *isas,
			 const char *value);

	/* Adds the changes that the value comes to. */
	bool (*resolve)(const struct request *request);

	/* For people: what it has come to, read from the configuration and not from the request. */
	const char *(*describe)(const struct scenario *scenario);

	/* Its value in a condition. If NULL, that is unknown. */
	struct value (*read)(const struct scenario *scenario);

	/* Its own keys in a project file, and the struct that they are read into. May be NULL. */
	const char *mapping_keys;
	size_t mapping_size;
	mapping_reader *read_mapping;
};

/* In the order in which they are resolved, and ended by NULL. workspace/domains.c defines it. */
extern const struct setting *const all_settings[];

#define FOR_EACH_SETTING(each) for (const struct setting *const *each = all_settings; *each; each++)

/* NULL for an unknown name. */
const struct setting *setting_find(const char *name);

/* The same, but an unknown name also fails the schema. */
const struct setting *setting_require(struct schema *schema, const struct node *node,
				      const char *name);

/* Lower case, with hyphens for blanks. A path stays as it is. */
const char *setting_normalise(struct arena *arena, const char *given);

/* Reads a `settings` map into changes, in the order of all_settings, and checks each value. */
void settings_read(struct schema *schema, const struct node *node, const struct isas *isas,
		   struct changes *changes);

bool request_is_auto(const struct request *request);

/* Leaves the setting as it is, and says why in the plan. Returns true. */
bool request_skip(const struct request *request, const char *why);

/*
 * Turns wishes into concrete changes, one after another: settings are mapped,
 * and an if_present option that does not exist is left open. Adds to resolution.
 */
bool changes_resolve(const struct scenario *scenario, struct changes wishes,
		     struct resolution *resolution, struct error *error);

#endif
