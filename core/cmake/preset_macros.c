#include "core/cmake/preset_macros.h"

#include <string.h>
#include <sys/utsname.h>

#include "core/base/buffer.h"
#include "core/base/context.h"
#include "core/base/path.h"

/* They bound variables that are defined by each other, in a circle or a pyramid. */
enum { MOST_LOOKUPS = 2000, LONGEST_VALUE = 1 << 17 };

static const char *system_name(struct arena *arena)
{
	struct utsname system;

	return uname(&system) == 0 ? arena_strdup(arena, system.sysname) : "";
}

static const char *builtin(const struct macros *macros, const char *name)
{
	struct arena *arena = macros->schema->arena;
	const char *const values[][2] = {
		{ "sourceDir", macros->source },
		{ "sourceParentDir", path_parent(arena, macros->source) },
		{ "sourceDirName", path_base(macros->source) },
		{ "presetName", macros->preset },
		{ "generator", macros->generator },
		{ "hostSystemName", system_name(arena) },
		{ "fileDir", path_parent(arena, macros->file) },
		{ "dollar", "$" },
		{ "pathListSep", ":" },
	};

	for (size_t i = 0; i < COUNT_OF(values); i++)
		if (text_equal(values[i][0], name))
			return values[i][1];
	return NULL;
}

static const char *variable(struct macros *macros, const char *name, bool of_parent)
{
	FOR_EACH(const struct node, own, macros->environment) {
		if (of_parent || own->kind == NODE_NULL || !text_equal(own->key, name))
			continue;
		if (macros->lookups++ < MOST_LOOKUPS)
			return text_or(macros_expand(macros, own), "");
		schema_fail_hinting(macros->schema, own, "a variable is defined by itself",
				    "$penv{} gives the value that it had before");
	}
	return text_or(env_get(macros->env, name), "");
}

static const char *value_of(struct macros *macros, const char *space, const char *name)
{
	if (!*space)
		return builtin(macros, name);
	return text_equal(space, "vendor") ? NULL : variable(macros, name, *space == 'p');
}

const char *macros_expand(struct macros *macros, const struct node *node)
{
	struct schema *schema = macros->schema;
	struct buffer out = { .arena = schema->arena };
	const char *text = schema_text(schema, node);

	for (const char *at = text; at && *at && !schema->failed; at++) {
		if (!text_starts(at, "${") && !text_starts(at, "$env{") &&
		    !text_starts(at, "$penv{") && !text_starts(at, "$vendor{")) {
			buffer_putc(&out, *at);
			continue;
		}

		size_t open = strcspn(at, "{"), close = strcspn(at, "}");
		const char *value =
			at[close] ? value_of(macros, arena_copy(out.arena, at + 1, open - 1),
					     arena_copy(out.arena, at + open + 1, close - open - 1))
				  : NULL;

		if (!value)
			schema_fail(schema, node, "cannot expand '%.*s'", (int)close + 1, at);
		else if (out.size + strlen(value) > LONGEST_VALUE)
			schema_fail(schema, node, "expands to more than %d bytes", LONGEST_VALUE);
		else
			buffer_puts(&out, value);
		at += at[close] ? close : 0;
	}
	return text ? buffer_text(&out) : NULL;
}

static const char *operand(struct macros *macros, const struct node *condition, const char *key)
{
	return text_or(macros_expand(macros, schema_require(macros->schema, condition, key)), "");
}

static bool is_in_list(struct macros *macros, const struct node *condition)
{
	struct nodes items = schema_items(macros->schema, node_get(condition, "list"));

	FOR_EACH(const struct node, item, items)
		if (text_equal(macros_expand(macros, item), operand(macros, condition, "string")))
			return true;
	return false;
}

static bool matches(struct macros *macros, const struct node *condition)
{
	struct node pattern = *condition;

	pattern.kind = NODE_TEXT;
	pattern.text = operand(macros, condition, "regex");
	return regex_matches(schema_regex(macros->schema, &pattern),
			     operand(macros, condition, "string"));
}

static bool any_is(struct macros *macros, const struct node *condition, bool wanted)
{
	struct nodes items = schema_items(macros->schema, node_get(condition, "conditions"));

	FOR_EACH(const struct node, item, items)
		if (macros_condition_holds(macros, item) == wanted)
			return true;
	return false;
}

bool macros_condition_holds(struct macros *macros, const struct node *condition)
{
	enum { CONST, EQUALS, DIFFERS, IN, NOT_IN, MATCHES, MISMATCHES, ANY, ALL, NOT };
	struct schema *schema = macros->schema;

	if (!condition || condition->kind != NODE_MAP)
		return schema_truth(schema, condition) != NO;

	int type = schema_choice(schema, schema_require(schema, condition, "type"),
				 "const equals notEquals inList notInList matches notMatches anyOf "
				 "allOf not");

	switch (type) {
	case CONST:
		return schema_truth(schema, node_get(condition, "value")) == YES;
	case EQUALS:
	case DIFFERS:
		return text_equal(operand(macros, condition, "lhs"),
				  operand(macros, condition, "rhs")) == (type == EQUALS);
	case IN:
	case NOT_IN:
		return is_in_list(macros, condition) == (type == IN);
	case MATCHES:
	case MISMATCHES:
		return matches(macros, condition) == (type == MATCHES);
	case NOT:
		return !macros_condition_holds(macros, node_get(condition, "condition"));
	default:
		return any_is(macros, condition, type == ANY) == (type == ANY);
	}
}
