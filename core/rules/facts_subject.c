/* Facts about the subject: the item for which a rule with `each` is being checked. */
#include <string.h>

#include "core/model/flag.h"
#include "core/rules/fact.h"

static struct value subject(const struct scenario *scenario)
{
	return value_text(scenario->subject, NULL);
}

static struct value subject_origin(const struct scenario *scenario)
{
	const struct config *config = &scenario->config;
	const char *name = text_or(scenario->subject, ""),
		   *origin = config_origin(scenario->arena, config, config_scope_of(config, name),
					   name);
	const struct option *option = options_find(&config_store(config)->options, name);

	if (option && option->named_by)
		origin = arena_printf(
			scenario->arena, "%s, which %s names", origin,
			option_place(scenario->arena, option->named_by, config->store->folder));
	return value_text(scenario->subject ? origin : NULL, NULL);
}

static struct value chosen_value(const struct scenario *scenario)
{
	const struct change *kept =
		changes_find(&scenario->config.kept, SCOPE_OPTION, scenario->subject);

	return value_text(kept ? kept->value : NULL, "journal");
}

static struct value options_containing_subject(const struct scenario *scenario)
{
	struct strings names = { 0 };

	FOR_EACH(const struct option, option, config_store(&scenario->config)->options) {
		const char *text = is_flag(option->name)
					   ? option_word(scenario->arena, option->name,
							 option->type, option->value)
					   : config_option(&scenario->config, option->name);

		if (!is_empty(scenario->subject) && type_is_editable(option->type) && text &&
		    strstr(text, scenario->subject))
			PUSH(scenario->arena, &names, option->name);
	}
	return value_list(scenario->arena, names, NULL);
}

static struct value opposite(const struct scenario *scenario)
{
	const char *value =
		scenario->subject ? config_option(&scenario->config, scenario->subject) : NULL;

	return value_text(!value ? NULL : value_is_true(value) ? "OFF" : "ON", NULL);
}

static struct value switched(const struct scenario *scenario)
{
	const struct config *config = &scenario->config;
	const char *name = text_or(scenario->subject, ""), *value = config_option(config, name);
	bool is_switch = config_type(config, name) == TYPE_BOOL || text_equal_nocase(value, "ON") ||
			 text_equal_nocase(value, "OFF");

	return is_switch ? opposite(scenario) : (struct value){ 0 };
}

const struct fact subject_facts[] = {
	{ "subject", FACT_TEXT, subject, "The item of `each` for which the rule is being checked" },
	{ "subject.origin", FACT_TEXT, subject_origin,
	  "Where the option or variable that the subject names is set" },
	{ "subject.chosen", FACT_TEXT, chosen_value,
	  "The journal's value for the option that the subject names" },
	{ "subject.holders", FACT_LIST, options_containing_subject,
	  "The options that have the subject in their value" },
	{ "subject.opposite", FACT_TEXT, opposite,
	  "OFF if the option that the subject names is on, else ON", .is_internal = true },
	{ "subject.switched", FACT_TEXT, switched,
	  "As subject.opposite, but unknown for an option that is no switch", .is_internal = true },
	{ 0 },
};
