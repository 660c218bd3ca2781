#include "core/data/schema.h"

#include <string.h>

#include "core/base/version.h"
#include "core/data/files.h"

struct schema schema_for(const struct context *context, struct error *error)
{
	return (struct schema){ context->arena, error, .overrun = context->overrun,
				.defers = !context->checks_builtin };
}

bool schema_may_defer(const struct schema *schema, const struct node *node)
{
	return schema->defers && data_is_builtin(node->file);
}

bool schema_read_files(struct schema *schema, struct images files,
		       void (*read)(struct schema *, const struct image *, void *data), void *data)
{
	FOR_EACH(const struct image, file, files) {
		schema->tree = arena_new();
		read(schema, file, data);
		arena_free(schema->tree);
	}
	schema->tree = NULL;
	return !schema->failed;
}

void schema_fail(struct schema *schema, const struct node *node, const char *format, ...)
{
	va_list args;

	if (schema->failed)
		return;
	schema->failed = true;
	va_start(args, format);
	error_set(schema->error, node->file, node->line, "%s",
		  arena_vprintf(schema->arena, format, args));
	va_end(args);
}

void schema_fail_hinting(struct schema *schema, const struct node *node, const char *message,
			 const char *hint)
{
	if (schema->failed)
		return;
	schema_fail(schema, node, "%s", message);
	error_hint(schema->error, "%s", hint);
}

void schema_fail_unknown(struct schema *schema, const struct node *node, const char *what,
			 const char *name, struct strings known)
{
	enum { MOST_WORTH_LISTING = 16 };

	if (schema->failed)
		return;
	schema_fail(schema, node, "unknown %s '%s'", what, name);
	if (!error_suggest(schema->error, name, known) && known.count <= MOST_WORTH_LISTING)
		error_hint(schema->error, "expected one of: %s",
			   strings_join(schema->arena, known, ", "));
}

static bool is_given(const struct node *node)
{
	return node && node->kind != NODE_NULL;
}

static bool expect(struct schema *schema, const struct node *node, enum node_kind kind)
{
	static const char *const names[] = { [NODE_TEXT] = "a single value",
					     [NODE_LIST] = "a list",
					     [NODE_MAP] = "key: value pairs" };

	if (!is_given(node))
		return false;
	if (node->kind != kind && node->key)
		schema_fail(schema, node, "'%s' takes %s, not %s", node->key, names[kind],
			    names[node->kind]);
	else if (node->kind != kind)
		schema_fail(schema, node, "expected %s, not %s", names[kind], names[node->kind]);
	return node->kind == kind;
}

static bool repeats_a_key(const struct node *map, const struct node *child)
{
	for (const struct node *earlier = map->children.items; earlier < child; earlier++)
		if (text_equal_nocase(earlier->key, child->key))
			return true;
	return false;
}

static bool is_known_key(const struct schema *schema, const char *key, const char *keys)
{
	return !strchr(key, ' ') && (text_is_one_of(key, keys) ||
				     text_is_one_of(text_lower(schema_scratch(schema), key), keys));
}

const struct node *schema_map(struct schema *schema, const struct node *node, const char *keys)
{
	if (!expect(schema, node, NODE_MAP))
		return NULL;
	FOR_EACH(const struct node, child, node->children) {
		if (schema->failed)
			break;
		if (!is_known_key(schema, child->key, keys))
			schema_fail_unknown(schema, child, "key", child->key,
					    text_split(schema->arena, keys, " "));
		else if (repeats_a_key(node, child))
			schema_fail_hinting(
				schema, child,
				arena_printf(schema->arena, "duplicate key '%s'", child->key),
				"keys here ignore case, so these two are the same; remove one");
	}
	return node;
}

const struct node *schema_parse(struct schema *schema, const struct image *file)
{
	const struct node *root;

	if (schema->failed ||
	    !data_parse(schema->arena, schema_scratch(schema), file, &root, schema->error)) {
		schema->failed = true;
		return NULL;
	}

	/* The version is checked first, because a newer format would explain any unknown key. */
	const struct node *version = node_get(root, "ptconf");
	long number = schema_count(schema, version);

	if (number > FORMAT_VERSION || number == 0) {
		schema_fail(schema, version, "format version %ld; this ptconf reads version %d",
			    number, FORMAT_VERSION);
		error_hint(schema->error, "%s",
			   number ? "a later ptconf wrote it, so upgrade; the number is the "
				    "format's, not the file's own"
				  : "versions start at 1");
	}
	return schema->failed ? NULL : root;
}

const struct node *schema_open(struct schema *schema, const struct image *file, const char *keys)
{
	const struct node *root = schema_parse(schema, file);

	schema_map(schema, root, arena_printf(schema->arena, "ptconf %s", keys));
	return schema->failed ? NULL : root;
}

const struct node *schema_require(struct schema *schema, const struct node *map, const char *key)
{
	const struct node *value = node_get(map, key);

	if (map && !value)
		schema_fail(schema, map, "'%s' is missing", key);
	return value;
}

struct nodes schema_entries(struct schema *schema, const struct node *node)
{
	return expect(schema, node, NODE_MAP) ? node->children : (struct nodes){ 0 };
}

struct nodes schema_items(struct schema *schema, const struct node *node)
{
	if (!expect(schema, node, NODE_LIST))
		return (struct nodes){ 0 };
	FOR_EACH(const struct node, item, node->children)
		if (!is_given(item))
			schema_fail(schema, item, "a list item is empty");
	return schema->failed ? (struct nodes){ 0 } : node->children;
}

const char *schema_text(struct schema *schema, const struct node *node)
{
	return expect(schema, node, NODE_TEXT) ? node->text : NULL;
}

const char *schema_required_text(struct schema *schema, const struct node *map, const char *key)
{
	return text_or(schema_text(schema, schema_require(schema, map, key)), "");
}

const char *schema_version(struct schema *schema, const struct node *node)
{
	const char *text = schema_text(schema, node);

	if (text && !version_is_valid(text))
		schema_fail(schema, node, "'%s' is not a version number", text);
	return text;
}

enum truth schema_truth(struct schema *schema, const struct node *node)
{
	static const char *const spellings[][2] = {
		{ "false", "true" }, { "no", "yes" }, { "off", "on" }, { "n", "y" }, { "0", "1" }
	};
	const char *text = schema_text(schema, node);

	if (!text)
		return UNKNOWN;
	for (size_t i = 0; i < COUNT_OF(spellings); i++)
		for (size_t value = 0; value < 2; value++)
			if (text_equal_nocase(text, spellings[i][value]))
				return truth_of(value);
	schema_fail(schema, node, "'%s' is neither true nor false", text);
	return UNKNOWN;
}

const struct regex *schema_pattern(struct schema *schema, const struct node *node,
				   const char *pattern)
{
	if (schema_may_defer(schema, node))
		return regex_deferred(schema->arena, pattern);

	struct error why;
	const struct regex *regex =
		data_is_builtin(node->file)
			? regex_compile(schema->arena, pattern, &why)
			: regex_compile_watched(schema->arena, pattern, node->file, node->line,
						schema->overrun, &why);

	if (!regex)
		schema_fail(schema, node, "%s", why.message);
	return regex;
}

const struct regex *schema_regex(struct schema *schema, const struct node *node)
{
	const char *pattern = schema_text(schema, node);

	return pattern ? schema_pattern(schema, node, pattern) : NULL;
}

struct strings schema_strings(struct schema *schema, const struct node *node)
{
	struct strings list = { 0 };

	if (node && node->kind == NODE_TEXT) {
		RESERVE(schema->arena, &list, 1);
		PUSH(schema->arena, &list, node->text);
		return list;
	}

	struct nodes items = schema_items(schema, node);

	if (items.count)
		RESERVE(schema->arena, &list, items.count);
	FOR_EACH(const struct node, item, items)
		PUSH(schema->arena, &list, text_or(schema_text(schema, item), ""));
	return list;
}

long schema_count(struct schema *schema, const struct node *node)
{
	const char *text = schema_text(schema, node);
	long count = -1;

	if (text && !text_to_count(text, &count))
		schema_fail(schema, node, "'%s' is not a whole number", text);
	return count;
}

int schema_choice(struct schema *schema, const struct node *node, const char *words)
{
	const char *text = schema_text(schema, node);

	if (!text)
		return 0;

	struct strings choices = text_split(schema->arena, words, " ");

	for (size_t i = 0; i < choices.count; i++)
		if (text_equal_nocase(text, choices.items[i]))
			return (int)i;
	schema_fail_unknown(schema, node, text_or(node->key, "value"), text, choices);
	return 0;
}

struct strings table_strings(struct arena *arena, const struct node *map, const char *key)
{
	return schema_strings(&(struct schema){ arena, &(struct error){ 0 } }, node_get(map, key));
}

const char *table_text(struct arena *arena, const struct node *map, const char *key)
{
	struct strings items = table_strings(arena, map, key);

	return items.count ? items.items[0] : NULL;
}
