#include "core/model/change.h"

#include <string.h>

#include "core/model/flag.h"

const char *scope_name(enum scope scope)
{
	static const char *const names[] = { "option", "env", "setting", "ignore", "fix" };

	return names[scope];
}

struct change change_of_option(struct arena *arena, const char *typed_name, const char *value)
{
	const char *colon = strrchr(typed_name, ':');
	struct change change = { .scope = SCOPE_OPTION, .name = typed_name, .value = value };

	if (colon && !is_flag(typed_name) && colon != typed_name && colon[-1] != ':')
		change.type = type_from_name(text_upper(arena, colon + 1));
	if (change.type != TYPE_NONE)
		change.name = arena_copy(arena, typed_name, (size_t)(colon - typed_name));
	return change;
}

bool change_parse(struct arena *arena, const char *assignment, struct change *change,
		  struct error *error)
{
	const char *equals = strchr(assignment, '=');

	if (is_flag(assignment)) {
		*change = flag_parse(arena, assignment);
		return true;
	}
	if (!equals || equals == assignment || *assignment == ':')
		return fail(error, "'%s' is not of the form NAME[:TYPE]=VALUE", assignment);
	*change = change_of_option(arena,
				   arena_copy(arena, assignment, (size_t)(equals - assignment)),
				   arena_strdup(arena, equals + 1));

	/* Pkg::target_DIR is a name, but FOO:BOL is a mistyped type. */
	const char *colon = strrchr(change->name, ':');

	if (change->type != TYPE_NONE || !colon || strchr(change->name, ':') != colon)
		return true;
	error_set(error, NULL, 0, "unknown type '%s' in '%s'", colon + 1, assignment);
	return fail_hinting(error, "the types are BOOL, STRING, PATH, FILEPATH and INTERNAL");
}

struct change change_copy(struct arena *arena, const struct change *change)
{
	struct change copy = *change;

	copy.name = arena_strdup(arena, change->name);
	copy.value = arena_strdup(arena, change->value);
	return copy;
}

const char *change_text(struct arena *arena, const struct change *change)
{
	if (change->scope == SCOPE_IGNORE)
		return arena_printf(arena, "%s %s", change->value ? "ignore" : "stop ignoring",
				    change->name);
	if (flag_key(change->name) && (!change->value || change->type == TYPE_BOOL))
		return arena_printf(arena, "%s %s", change->value ? "add" : "remove", change->name);
	if (is_flag(change->name) && change->value)
		return arena_printf(arena, "set %s",
				    flag_word(arena, change->name, change->type, change->value));
	if (!change->value)
		return arena_printf(arena, "unset %s", change->name);
	return arena_printf(arena, "%s %s=%s", change->scope == SCOPE_ENV ? "export" : "set",
			    change->name, change->value);
}

static struct change *find(const struct changes *changes, enum scope scope, const char *name)
{
	size_t indexed = changes->names ? changes->names->count : 0;

	for (size_t at = changes->count; at-- > indexed;)
		if (changes->items[at].scope == scope && text_equal(changes->items[at].name, name))
			return &changes->items[at];
	if (!indexed)
		return NULL;

	/* A copy of the struct shares the index with a list that may have grown since. */
	FOR_EACH_POSITION(at, changes->names, name)
		if (at < changes->count && changes->items[at].scope == scope)
			return &changes->items[at];
	return NULL;
}

const struct change *changes_find(const struct changes *changes, enum scope scope, const char *name)
{
	return find(changes, scope, name);
}

static void update_index(struct arena *arena, struct changes *changes)
{
	if (!changes->names)
		changes->names = ARENA_NEW(arena, struct index);
	for (size_t at = changes->names->count; at < changes->count; at++)
		index_add(arena, changes->names, changes->items[at].name);
}

void changes_add(struct arena *arena, struct changes *changes, struct change change)
{
	PUSH(arena, changes, change);
	update_index(arena, changes);
}

void changes_put(struct arena *arena, struct changes *changes, struct change change)
{
	update_index(arena, changes);

	struct change *earlier = find(changes, change.scope, change.name);

	if (!earlier) {
		changes_add(arena, changes, change);
		return;
	}
	if (change.type == TYPE_NONE && change.value)
		change.type = earlier->type;
	*earlier = change;
}

struct changes changes_merge(struct arena *arena, struct changes first, struct changes second)
{
	struct changes merged = { 0 };

	FOR_EACH(const struct change, change, first)
		changes_add(arena, &merged, *change);
	FOR_EACH(const struct change, change, second)
		changes_put(arena, &merged, *change);
	return merged;
}

struct changes changes_without(struct arena *arena, struct changes changes, struct changes gone)
{
	struct changes indexed = changes_merge(arena, gone, (struct changes){ 0 }), rest = { 0 };

	FOR_EACH(const struct change, change, changes)
		if (!find(&indexed, change->scope, change->name))
			changes_add(arena, &rest, *change);
	return rest;
}

struct changes changes_latest(struct arena *arena, struct changes changes,
			      bool (*moves)(const struct change *))
{
	struct changes latest = { 0 };

	FOR_EACH(const struct change, change, changes)
		if (!moves(change) || find(&changes, change->scope, change->name) == change)
			changes_add(arena, &latest, *change);
	return latest;
}

static int by_name(const void *a, const void *b)
{
	return strcmp(((const struct change *)a)->name, ((const struct change *)b)->name);
}

struct changes changes_sorted(struct arena *arena, struct changes changes)
{
	struct changes sorted = { 0 };

	FOR_EACH(const struct change, change, changes)
		PUSH(arena, &sorted, *change);
	SORT(&sorted, by_name);
	update_index(arena, &sorted);
	return sorted;
}

struct strings env_with_all(struct arena *arena, struct strings env, struct changes variables)
{
	struct index names = { 0 };
	struct strings changed = { 0 };

	FOR_EACH(const struct change, variable, variables)
		index_add(arena, &names, variable->name);
	FOR_EACH_STRING(assignment, env)
		if (!index_has(&names, arena_copy(arena, assignment, strcspn(assignment, "="))))
			PUSH(arena, &changed, assignment);
	FOR_EACH(const struct change, variable, variables)
		if (variable->value &&
		    variable == &variables.items[index_last(&names, variable->name)])
			PUSH(arena, &changed,
			     arena_printf(arena, "%s=%s", variable->name, variable->value));
	return changed;
}

void command_set_all_env(struct arena *arena, struct command *command, struct changes variables)
{
	command->env = env_with_all(arena, command->env, variables);
	command->shown_env = env_with_all(arena, command->shown_env, variables);
}

const char *changes_text(struct arena *arena, struct changes changes)
{
	struct strings parts = { 0 };

	FOR_EACH(const struct change, change, changes)
		PUSH(arena, &parts,
		     text_or(text_after(change_text(arena, change), "set "),
			     change_text(arena, change)));
	return strings_join(arena, parts, ", ");
}
