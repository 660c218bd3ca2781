#include "core/forecast/variables.h"

#include "core/base/buffer.h"

/* No script can name this variable. */
#define ALL_ARE_OPEN "{all}"

/* A script that doubles a value in a loop must not exhaust the memory. */
enum { LONGEST_VALUE = 16 << 10 };

struct variable *variable_named(struct variables *variables, const char *name)
{
	size_t at = index_last(&variables->names, name);

	if (at != NO_POSITION)
		return variables->items[at];

	struct variable *variable = ARENA_NEW(variables->arena, struct variable);

	variable->name = name;
	variable->values[SLOT_CACHE] = variables->initial(variables->data, name);
	variable->is_opaque = regex_matches(variables->opaque, name);
	index_add(variables->arena, &variables->names, name);
	PUSH(variables->arena, variables, variable);
	return variable;
}

static bool has_open_prefix(const struct variables *variables, const char *name)
{
	const char *upper = text_upper(variables->arena, name);

	for (const char *end = upper; *end && (end = strchr(end + 1, '_'));)
		if (index_has(&variables->prefixes,
			      arena_copy(variables->arena, upper, (size_t)(end - upper))))
			return true;
	return false;
}

const char *variable_get(struct variables *variables, const char *name)
{
	if (!is_known(name))
		return UNKNOWN_TEXT;

	const struct variable *variable = variable_named(variables, name);
	const char *value = text_or(variable->values[SLOT_NORMAL], variable->values[SLOT_CACHE]);

	if (value || text_starts(name, "ENV{"))
		return value;
	return variable->is_opaque || has_open_prefix(variables, name) ||
			       variable_named(variables, ALL_ARE_OPEN)->values[SLOT_NORMAL]
		       ? UNKNOWN_TEXT
		       : NULL;
}

static void store(struct variables *variables, struct write write)
{
	const char **slot = &write.variable->values[write.slot];

	variables->expanded += strlen(text_or(write.value, ""));
	if (text_equal(*slot, write.value))
		return;
	PUSH(variables->arena, &variables->log,
	     (struct write){ write.variable, write.slot, *slot });
	*slot = write.value && strlen(write.value) > LONGEST_VALUE ? UNKNOWN_TEXT : write.value;
}

void variable_set(struct variables *variables, const char *name, enum slot slot, const char *value)
{
	if (is_known(name))
		store(variables, (struct write){ variable_named(variables, name), slot, value });
	else
		variables->lost_writes++;
}

void variables_open_prefix(struct variables *variables, const char *prefix)
{
	variables->openings++;
	index_add_once(variables->arena, &variables->prefixes,
		       text_upper(variables->arena, prefix));
}

void variables_open_all(struct variables *variables)
{
	variable_set(variables, ALL_ARE_OPEN, SLOT_NORMAL, "");
}

void variables_take_back(struct variables *variables, size_t mark, struct writes *left)
{
	for (size_t i = mark; i < variables->log.count; i++) {
		struct write write = variables->log.items[i];

		write.value = write.variable->values[write.slot];
		PUSH(variables->arena, left, write);
	}
	for (; variables->log.count > mark; variables->log.count--) {
		const struct write *write = LAST(variables->log);

		write->variable->values[write->slot] = write->value;
	}
}

void variables_leave_scope(struct variables *variables, size_t mark)
{
	struct writes left = { 0 };

	variables_take_back(variables, mark, &left);
	FOR_EACH(const struct write, write, left)
		if (write->slot == SLOT_CACHE)
			store(variables, *write);
		else if (write->slot == SLOT_PARENT && write->value)
			store(variables,
			      (struct write){ write->variable, SLOT_NORMAL, write->value });
}

/* A list that may have been appended to keeps its first items. */
static const char *either(struct arena *arena, const char *old, const char *other)
{
	if (text_equal(old, other))
		return old;
	if (is_empty(old) || !other || !text_starts(other, old))
		return UNKNOWN_TEXT;
	if (text_ends(old, UNKNOWN_TEXT))
		return old;
	return arena_printf(arena, "%s%s" UNKNOWN_TEXT, old, other[strlen(old)] == ';' ? ";" : "");
}

void variables_merge(struct variables *variables, struct writes writes)
{
	FOR_EACH(const struct write, write, writes)
		store(variables,
		      (struct write){ write->variable, write->slot,
				      either(variables->arena, write->variable->values[write->slot],
					     write->value) });
}

static const char *referenced(struct variables *variables, const char *kind, const char *name)
{
	const struct change *argument = changes_find(&variables->macro, SCOPE_OPTION, name);

	if (argument && *kind == '{')
		return argument->value;
	if (text_starts(kind, "ENV"))
		name = arena_printf(variables->arena, "ENV{%s}", name);
	return text_or(variable_get(variables, name), "");
}

/* An escaped semicolon keeps its backslash, as in CMake. */
static const char *unescaped(const char *at, struct buffer *out)
{
	if (at[1] == ';')
		buffer_putc(out, '\\');
	if (at[1] != '\n')
		buffer_add(out, at[1] == 'n' ? "\n" : at[1] == 't' ? "\t" : at + 1, 1);
	return at + 2;
}

/* The references that are open are kept on a stack, because they nest. */
const char *variables_expand(struct variables *variables, const char *word)
{
	enum { DEEPEST = 8 };
	struct buffer out = { .arena = variables->arena };
	const char *kinds[DEEPEST];
	size_t starts[DEEPEST], open = 0;

	if (!strpbrk(word, "$\\"))
		return word;
	for (const char *at = word; *at && out.size <= LONGEST_VALUE;) {
		size_t kind = *at == '$' ? strspn(at + 1, "ENVCAH") : 0;

		if (*at == '\\' && at[1]) {
			at = unescaped(at, &out);
		} else if (*at == '$' && at[kind + 1] == '{') {
			if (open == DEEPEST)
				return UNKNOWN_TEXT;
			kinds[open] = at + 1;
			starts[open++] = out.size;
			at += kind + 2;
		} else if (*at == '}' && open) {
			const char *name =
				arena_strdup(out.arena, buffer_text(&out) + starts[--open]);

			out.size = starts[open];
			buffer_puts(&out, referenced(variables, kinds[open], name));
			at++;
		} else {
			buffer_putc(&out, *at++);
		}
	}
	variables->expanded += out.size;
	return out.size > LONGEST_VALUE ? UNKNOWN_TEXT : buffer_text(&out);
}
