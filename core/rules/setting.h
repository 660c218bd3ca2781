/* Portable settings, and how they are resolved into one project's options on one machine. */
#ifndef PTCONF_RULES_SETTING_H
#define PTCONF_RULES_SETTING_H

#include "core/data/schema.h"
#include "core/rules/fact.h"

/*
 * The result of resolving wishes: concrete changes, and remarks on what could not be done. It lives
 * in the scenario's arena.
 */
struct resolution {
	struct changes changes;
	struct changes open; /* the wishes to resolve again after the next configure */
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

/*
 * A portable setting. Each domain defines its own. A member may be NULL only if its comment says
 * so.
 */
struct setting {
	const char *name;
	const char *form, *form_in_words; /* a regex for valid values, and its description */

	/*
	 * Converts other spellings of a value to the usual one. If NULL, setting_normalise() is
	 * used.
	 */
	const char *(*normalise)(struct arena *arena, const char *given);

	/* Fails the schema for a value that matches `form` but is still invalid. May be NULL. */
	void (*validate)(struct schema *schema, const struct node *node, const struct isas *isas,
			 const char *value);

	/* Adds the changes that the requested value stands for to request->out. */
	bool (*resolve)(const struct request *request);

	/* Describes the setting's state to the user, from the config and not the request. */
	const char *(*describe)(const struct scenario *scenario);

	/* The setting's value in a rule's condition. If NULL, the value is unknown. */
	struct value (*read)(const struct scenario *scenario);

	/*
	 * The setting's extra keys in a project file, the size of the struct that holds them, and
	 * their reader. May be NULL.
	 */
	const char *mapping_keys;
	size_t mapping_size;
	mapping_reader *read_mapping;
};

/* All settings in the order of resolution, ended by NULL. Defined in core/workspace/domains.c. */
extern const struct setting *const all_settings[];

#define FOR_EACH_SETTING(each) for (const struct setting *const *each = all_settings; *each; each++)

/* NULL for an unknown name. */
const struct setting *setting_find(const char *name);

/* Like setting_find(), but an unknown name also fails the schema. */
const struct setting *setting_require(struct schema *schema, const struct node *node,
				      const char *name);

/* Converts a value to lower case, and its spaces to hyphens. A path is returned unchanged. */
const char *setting_normalise(struct arena *arena, const char *given);

/* Reads a `settings` map into changes, in the order of all_settings, and checks each value. */
void settings_read(struct schema *schema, const struct node *node, const struct isas *isas,
		   struct changes *changes);

bool request_is_auto(const struct request *request);

/* Adds a remark to the plan that says why the setting was not applied. Returns true. */
bool request_skip(const struct request *request, const char *why);

/*
 * Turns wishes into concrete changes, in order, and adds them to `resolution`. A setting becomes
 * the project's options. A wish for an if_present option that does not exist yet goes to
 * resolution->open.
 */
bool changes_resolve(const struct scenario *scenario, struct changes wishes,
		     struct resolution *resolution, struct error *error);

#endif
