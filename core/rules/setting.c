#include "core/rules/setting.h"

#include <string.h>

#include "core/model/flag.h"

const struct setting *setting_find(const char *name)
{
	FOR_EACH_SETTING(setting)
		if (text_equal_nocase((*setting)->name, name))
			return *setting;
	return NULL;
}

const struct setting *setting_require(struct schema *schema, const struct node *node,
				      const char *name)
{
	struct strings known = { 0 };

	if (setting_find(name))
		return setting_find(name);
	FOR_EACH_SETTING(setting)
		PUSH(schema->arena, &known, (*setting)->name);
	schema_fail_unknown(schema, node, "setting", name, known);
	return NULL;
}

const char *setting_normalise(struct arena *arena, const char *given)
{
	return strchr(given, '/')
		       ? given
		       : strings_join(arena, text_split(arena, text_lower(arena, given), " "), "-");
}

static struct change read_setting(struct schema *schema, const struct node *node,
				  const struct isas *isas, const struct setting *setting)
{
	struct arena *arena = schema->arena;
	const char *written = strings_join(arena, schema_strings(schema, node), ";");
	const char *value =
		(setting->normalise ? setting->normalise : setting_normalise)(arena, written);

	if (!regex_find(arena, setting->form, value))
		schema_fail(schema, node, "%s must be %s, not '%s'", setting->name,
			    setting->form_in_words, written);
	if (setting->validate)
		setting->validate(schema, node, isas, value);
	return (struct change){ .scope = SCOPE_SETTING, .name = setting->name, .value = value };
}

void settings_read(struct schema *schema, const struct node *node, const struct isas *isas,
		   struct changes *changes)
{
	struct nodes entries = schema_entries(schema, node);

	FOR_EACH(const struct node, entry, entries)
		setting_require(schema, entry, entry->key);
	FOR_EACH_SETTING(setting) {
		const struct node *given = node_get(node, (*setting)->name);

		if (given)
			PUSH(schema->arena, changes, read_setting(schema, given, isas, *setting));
	}
}

bool request_is_auto(const struct request *request)
{
	return text_equal_nocase(request->value, "auto");
}

bool request_skip(const struct request *request, const char *why)
{
	strings_add_once(request->scenario->arena, &request->out->remarks, why);
	return true;
}

/*
 * Whether the change gives a switch a value such as true or no. Such values are normalised to ON
 * and OFF, because tools that process YAML and JSON rewrite one spelling as another.
 */
static bool is_boolean_constant(const struct config *config, const struct change *change)
{
	enum option_type type = change->type ? change->type : config_type(config, change->name);

	return change->scope == SCOPE_OPTION && type == TYPE_BOOL &&
	       value_is_found(change->value) && value_constant(change->value) != UNKNOWN;
}

/* Flag order matters, so a wish for a flag goes after the flags that a setting has added. */
static bool moves_to_the_end(const struct change *change)
{
	return is_flag(change->name);
}

static void put_wish(const struct scenario *scenario, const struct change *wish,
		     struct changes *changes)
{
	struct change change = config_spell(scenario->arena, &scenario->config, *wish);

	/* If the option is only foreseen, the configure shows whether it is present. */
	change.if_present = wish->if_present && scenario->config.forecast &&
			    !scenario->world->build_configures &&
			    !config_chosen(&scenario->config, wish->name);
	change.implied |= change.if_present;
	if (is_boolean_constant(&scenario->config, &change))
		change.value = value_is_true(change.value) ? "ON" : "OFF";
	(moves_to_the_end(&change) ? changes_add : changes_put)(scenario->arena, changes, change);
}

/*
 * Handles an if_present option that does not exist yet. Normally the wish waits for the next
 * configure. If the first configure is part of the build, there is no chance to look for the option
 * in between, so the option is set now.
 */
static void resolve_absent(const struct scenario *scenario, struct change wish,
			   struct resolution *out)
{
	wish.implied = true;
	if (scenario->world->build_configures)
		put_wish(scenario, &wish, &out->changes);
	else
		changes_put(scenario->arena, &out->open, wish);
}

bool changes_resolve(const struct scenario *scenario, struct changes wishes,
		     struct resolution *resolution, struct error *error)
{
	struct arena *arena = scenario->arena;
	struct changes *changes = &resolution->changes, applied = { 0 };

	FOR_EACH(const struct change, wish, wishes) {
		if (wish->scope == SCOPE_SETTING && wish->value) {
			*changes = changes_latest(arena, *changes, moves_to_the_end);

			struct scenario current = scenario_with(scenario, *changes);

			changes_put(arena, &resolution->open, *wish);
			if (!setting_find(wish->name)
				     ->resolve(&(struct request){ &current, wish->value, resolution,
								  error }))
				return false;
		} else if (wish->scope == SCOPE_FIX) {
			changes_put(arena, &resolution->open, *wish);
		} else if (!wish->if_present || config_will_have(&scenario->config, wish->name) ||
			   changes_find(changes, SCOPE_OPTION, wish->name)) {
			PUSH(arena, &applied, *wish);
			put_wish(scenario, wish, changes);
		} else {
			resolve_absent(scenario, *wish, resolution);
		}
	}
	*changes = changes_latest(arena, *changes, moves_to_the_end);
	resolution->open = changes_without(arena, resolution->open, applied);
	return true;
}
