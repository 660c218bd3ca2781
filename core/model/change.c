#include "core/model/change.h"

#include <stdlib.h>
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

	/* Pkg::target_DIR is a name; FOO:BOL is a slip. */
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
		return arena_printf(arena, "%s %s", change->value ? "ignore" : "heed",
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
	for (size_t i = changes->count; i-- > 0;)
		if (changes->items[i].scope == scope && text_equal(changes->items[i].name, name))
			return &changes->items[i];
	return NULL;
}

const struct change *changes_find(const struct changes *changes, enum scope scope, const char *name)
{
	return find(changes, scope, name);
}

void changes_put(struct arena *arena, struct changes *changes, struct change change)
{
	struct change *earlier = find(changes, change.scope, change.name);

	if (!earlier) {
		PUSH(arena, changes, change);
		return;
	}
	if (change.type == TYPE_NONE && change.value)
		change.type = earlier->type;
	*earlier = change;
}

void changes_remove(struct changes *changes, enum scope scope, const char *name)
{
	struct change *found = find(changes, scope, name);

	if (found)
		memmove(found, found + 1,
			(size_t)(changes->items + --changes->count - found) * sizeof(*found));
}

struct changes changes_merge(struct arena *arena, struct changes first, struct changes second)
{
	struct changes merged = { 0 };

	FOR_EACH(const struct change, change, first)
		PUSH(arena, &merged, *change);
	FOR_EACH(const struct change, change, second)
		changes_put(arena, &merged, *change);
	return merged;
}

static int by_name(const void *a, const void *b)
{
	return strcmp(((const struct change *)a)->name, ((const struct change *)b)->name);
}

struct changes changes_sorted(struct arena *arena, struct changes changes)
{
	struct changes sorted = changes_merge(arena, changes, (struct changes){ 0 });

	SORT(&sorted, by_name);
	return sorted;
}

const struct change *changes_find_sorted(const struct changes *sorted, const char *name)
{
	const struct change key = { .name = name };

	return sorted->count ? bsearch(&key, sorted->items, sorted->count, sizeof(key), by_name)
			     : NULL;
}
