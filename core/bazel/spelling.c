/* Normalises each flag to one spelling, which model/flag.h describes. */
#include <string.h>

#include "core/base/words.h"
#include "core/bazel/internal.h"
#include "core/model/flag.h"

/* The flag's name without dashes. A short name such as -k is expanded; NULL if it is unknown. */
static const char *long_name(const struct bazel_table *table, const char *base)
{
	const char *name = text_after(base, "--");

	return name ? name : table_get(&table->short_names, base + 1);
}

/* -k- is --nokeep_going. */
static const char *short_negation(struct arena *arena, const struct bazel_table *table,
				  const char *base)
{
	const char *name = strlen(base) == 3 && base[2] == '-'
				   ? long_name(table, arena_copy(arena, base, 2))
				   : NULL;

	return name ? arena_printf(arena, "no%s", name) : NULL;
}

bool takes_value(const struct bazel_table *table, const char *base)
{
	const char *name = long_name(table, base);

	return name && table_kind(table, name) != KIND_SWITCH;
}

bool is_known_switch(const struct bazel_table *table, const char *base)
{
	const char *name = text_or(long_name(table, base), "");

	return table_get(&table->switches, name) ||
	       table_get(&table->switches, text_or(text_after(name, "no"), ""));
}

const char *slot_of(struct arena *arena, const struct bazel_table *table, const char *name,
		    enum option_type type)
{
	if (!flag_is_item(name, type))
		return name;
	if (!flag_is_for_compiler(name) || flag_operand(name))
		return NULL;
	for (size_t i = 0; i < table->override_patterns.count; i++) {
		const char *shared =
			regex_capture(arena, table->override_patterns.items[i], flag_key(name));

		if (shared)
			return arena_printf(arena, "%s %zu %s", flag_base(arena, name), i, shared);
	}
	return NULL;
}

/* --stamp=0 is --nostamp. Bazel's booleans are not CMake's. */
static bool spell_boolean(struct arena *arena, const char *name, struct change *flag,
			  struct error *error)
{
	bool is_on = regex_find(arena, "(?i)^(true|yes|t|y|1)$", flag->value) != NULL;

	if (!is_on && !regex_find(arena, "(?i)^(false|no|f|n|0)$", flag->value))
		return fail(error, "--%s takes true or false, not '%s'", name, flag->value);
	*flag = (struct change){ .name = arena_printf(arena, "--%s", name),
				 .value = is_on ? "ON" : "OFF",
				 .type = TYPE_BOOL,
				 .implied = flag->implied };
	return true;
}

static bool is_acceptable(const struct bazel_table *table, const char *name, const char *value,
			  struct error *error)
{
	if (value && table_get(&table->startup, name))
		return fail(error, "--%s is a startup option, and `build` does not take it", name);
	FOR_EACH(const struct value_rule, rule, table->values)
		if (value && text_equal(rule->flag, name) && !regex_matches(rule->pattern, value))
			return fail(error, "--%s takes %s, not '%s'", name, rule->in_words, value);
	return true;
}

static bool spell_switch(struct arena *arena, const char *name, struct change *flag,
			 struct error *error)
{
	const char *negated = text_after(name, "no");

	if (negated && flag->type != TYPE_BOOL && flag->value &&
	    value_constant(flag->value) != UNKNOWN)
		return fail(error, "--%s takes no value", name);
	if (negated && (flag->type == TYPE_BOOL || !flag->value)) {
		name = negated;
		flag->value = flag->value ? "OFF" : NULL;
	}
	flag->name = arena_printf(arena, "--%s", name);
	return true;
}

static bool spell_keyed(struct arena *arena, const char *name, struct change *flag,
			struct error *error)
{
	const char *equals = strchr(flag->value, '=');

	if (!equals && text_equal(name, "define"))
		return fail(error, "--define needs NAME=VALUE, not '%s'", flag->value);
	flag->name =
		arena_printf(arena, "--%s=%.*s", name, (int)strcspn(flag->value, "="), flag->value);
	flag->value = equals ? equals + 1 : text_ends(name, "_env") ? INHERITED : "ON";
	flag->type = equals || text_ends(name, "_env") ? TYPE_STRING : TYPE_BOOL;
	return true;
}

bool spell_flag(struct arena *arena, const struct bazel_table *table, struct change *flag,
		struct error *error)
{
	const char *name =
		text_or(long_name(table, flag->name), short_negation(arena, table, flag->name));
	bool is_bare = flag->type == TYPE_BOOL || !flag->value;

	if (is_empty(name))
		return fail(error, "'%s' is no flag that Bazel knows%s", flag->name,
			    strlen(flag->name) > 2 ? "; long flags begin with --" : "");

	enum flag_kind kind = table_kind(table, name);

	flag->type = is_bare ? TYPE_BOOL : TYPE_STRING;
	if (kind != KIND_SWITCH && is_bare && (flag->value || kind != KIND_VALUED))
		return fail(error, "--%s needs a value", name);
	if (!is_acceptable(table, name, flag->value, error))
		return false;
	if (kind == KIND_SWITCH)
		return (!is_bare && table_get(&table->switches, name)
				? spell_boolean
				: spell_switch)(arena, name, flag, error);
	if (kind == KIND_KEYED)
		return spell_keyed(arena, name, flag, error);
	flag->name = arena_printf(arena, "--%s", name);
	if (kind == KIND_REPEATABLE) {
		flag->name = arena_printf(arena, "%s=%s", flag->name, flag->value);
		flag->value = "ON";
		flag->type = TYPE_BOOL;
	}
	return true;
}

/* --action_env cannot override --repo_env, so a variable keeps the flag that already sets it. */
static const char *flag_of_variable(struct arena *arena, const struct config *config,
				    const char *variable)
{
	const struct setup *setup = reading_of(config->store)->setup;
	const struct option *option = options_find(&config_store(config)->options, variable);

	if (option)
		return option->stands_for;
	return arena_printf(arena, "--%s_env=%s",
			    bazel_is_at_least(setup, setup->table.since.repo_env) ? "repo"
										  : "action",
			    variable);
}

/* A removal may include a value: "--jobs=8" removes --jobs, and "--define=a=1" --define=a. */
static bool spell_removal(struct arena *arena, const struct bazel_table *table,
			  struct change *change, struct error *error)
{
	struct change flag = flag_parse(arena, change->name);
	const char *base = flag.name, *name = long_name(table, base);
	enum flag_kind kind = name ? table_kind(table, name) : KIND_SWITCH;

	if (kind == KIND_SWITCH || kind == KIND_VALUED)
		flag = (struct change){ .name = base };
	else if (flag.type == TYPE_BOOL)
		return fail(error, "say which one to remove: --%s=...", name);
	else if (kind == KIND_KEYED && !strchr(flag.value, '='))
		flag.value = arena_printf(arena, "%s=", flag.value);
	if (!spell_flag(arena, table, &flag, error))
		return false;
	*change = (struct change){ .name = flag.name, .implied = change->implied };
	return true;
}

static bool spell_change(struct arena *arena, const struct config *config, struct change *change,
			 struct error *error)
{
	const struct bazel_table *table = &reading_of(config->store)->setup->table;
	const struct option *known = options_find(&config_store(config)->options, change->name);
	bool is_switched = text_equal(change->value, "ON") || text_equal(change->value, "OFF");

	if (change->type == TYPE_NONE && known && known->type == TYPE_BOOL && is_switched)
		change->type = TYPE_BOOL;
	if (flag_is_item(change->name, change->type) && !value_is_true(change->value))
		change->value = NULL;
	if (!change->value)
		return spell_removal(arena, table, change, error);
	if (!flag_key(change->name))
		return spell_flag(arena, table, change, error);
	change->type = change->type == TYPE_BOOL ? TYPE_BOOL : TYPE_STRING;
	return true;
}

bool bazel_normalise(struct arena *arena, const struct config *config, struct change *change,
		     struct error *error)
{
	if (!is_flag(change->name) && !change->implied) {
		error_set(error, NULL, 0, "a Bazel workspace takes flags, and '%s' is not a flag",
			  change->name);
		return fail_hinting(error, "write one like --jobs=8, or --action_env=%s=VALUE",
				    change->name);
	}
	if (!is_flag(change->name))
		change->name = flag_of_variable(arena, config, change->name);
	if (strchr(change->name, '\n') || strchr(text_or(change->value, ""), '\n'))
		return fail(error, "an rc file cannot hold a flag with a line break in it");
	if (!spell_change(arena, config, change, error))
		return false;
	return !change->value || !flag_is_for_compiler(change->name) ||
	       !word_takes_next(flag_key(change->name)) ||
	       fail(error, "%s needs its operand, as in '%s X'", change->name, change->name);
}
