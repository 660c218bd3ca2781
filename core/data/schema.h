/*
 * Typed reading of a YAML tree. Only the first error is recorded, and every function takes a NULL
 * node as "not given", so a loader can read straight through and test `failed` once at the end.
 */
#ifndef PTCONF_DATA_SCHEMA_H
#define PTCONF_DATA_SCHEMA_H

#include "core/base/context.h"
#include "core/base/regex.h"
#include "core/data/yaml.h"

/* The `ptconf:` number that this release writes, and the newest that it reads. */
#define FORMAT_VERSION 1

struct schema {
	struct arena *arena;
	struct error *error;
	bool failed;
	struct error *overrun; /* passed to regex_compile_watched(); may be NULL */
	struct arena *tree; /* for the nodes, if nothing that is read keeps one; NULL for `arena` */
	bool defers; /* what a built-in file has may be checked or compiled at its first use */
};

/* A schema that reads into the context's arena. */
struct schema schema_for(const struct context *context, struct error *error);

/* Whether reading the file of this node may be put off. A user's file is always checked at once. */
bool schema_may_defer(const struct schema *schema, const struct node *node);

/* Calls `read` for each file. It must keep no node, because they are freed after each. */
bool schema_read_files(struct schema *schema, struct images files,
		       void (*read)(struct schema *, const struct image *, void *data), void *data);

/* The arena for what is needed only while the file is read. */
static inline struct arena *schema_scratch(const struct schema *schema)
{
	return schema->tree ? schema->tree : schema->arena;
}

/* Parses a file and checks its version. NULL on failure. */
const struct node *schema_parse(struct schema *schema, const struct image *file);

/* As schema_parse, for a file whose top level is a map of `ptconf` and the given keys. */
const struct node *schema_open(struct schema *schema, const struct image *file, const char *keys);

void schema_fail(struct schema *schema, const struct node *node, const char *format, ...)
	PRINTF_LIKE(3, 4);

void schema_fail_hinting(struct schema *schema, const struct node *node, const char *message,
			 const char *hint);

/* Fails with "unknown WHAT 'name'" and the nearest of the known names. */
void schema_fail_unknown(struct schema *schema, const struct node *node, const char *what,
			 const char *name, struct strings known);

/*
 * Returns the node if it is a map, else NULL. Fails if the map has a key that is not among the
 * space-separated `keys`.
 */
const struct node *schema_map(struct schema *schema, const struct node *node, const char *keys);

/* The value under a key that must be there. */
const struct node *schema_require(struct schema *schema, const struct node *map, const char *key);

/* The values of a map with keys of any name, and the items of a list. */
struct nodes schema_entries(struct schema *schema, const struct node *node);
struct nodes schema_items(struct schema *schema, const struct node *node);

const char *schema_text(struct schema *schema, const struct node *node);
const char *schema_version(struct schema *schema, const struct node *node);
enum truth schema_truth(struct schema *schema, const struct node *node);
const struct regex *schema_regex(struct schema *schema, const struct node *node);

/* As schema_regex, for a pattern that the caller has built from the node's text. */
const struct regex *schema_pattern(struct schema *schema, const struct node *node,
				   const char *pattern);

/* The text under a key that must be there; "" if it is not. */
const char *schema_required_text(struct schema *schema, const struct node *map, const char *key);

/* A list of texts. A lone text is a list of one. */
struct strings schema_strings(struct schema *schema, const struct node *node);

/* -1 if not given. */
long schema_count(struct schema *schema, const struct node *node);

/* The position of the node's text among the blank-separated words; 0 if not given. */
int schema_choice(struct schema *schema, const struct node *node, const char *words);

/* The items under a key of a built-in table's map, which may be NULL. */
struct strings table_strings(struct arena *arena, const struct node *map, const char *key);

/* The first of them, or NULL. */
const char *table_text(struct arena *arena, const struct node *map, const char *key);

#endif
