/* Facts about the item that a rule with `each` is looking at. */
#include <string.h>

#include "core/model/flag.h"
#include "core/rules/fact.h"

static struct value subject(const struct inquiry *inquiry)
{
	return value_text(inquiry->subject, NULL);
}

static struct value subject_origin(const struct inquiry *inquiry)
{
	const struct config *config = &inquiry->config;
	const char *name = text_or(inquiry->subject, ""),
		   *origin = config_origin(inquiry->arena, config, config_scope_of(config, name),
					   name);
	const struct option *option = options_find(&config_store(config)->options, name);

	if (option && option->named_by)
		origin = arena_printf(
			inquiry->arena, "%s, which %s names", origin,
			option_place(inquiry->arena, option->named_by, config->store->folder));
	return value_text(inquiry->subject ? origin : NULL, NULL);
}

static struct value chosen_value(const struct inquiry *inquiry)
{
	const struct change *kept =
		changes_find(&inquiry->config.kept, SCOPE_OPTION, inquiry->subject);

	return value_text(kept ? kept->value : NULL, "journal");
}

static struct value subject_holders(const struct inquiry *inquiry)
{
	struct strings names = { 0 };

	FOR_EACH(const struct option, option, config_store(&inquiry->config)->options) {
		const char *text = is_flag(option->name)
					   ? option_word(inquiry->arena, option->name, option->type,
							 option->value)
					   : config_option(&inquiry->config, option->name);

		if (!is_empty(inquiry->subject) && type_is_editable(option->type) && text &&
		    strstr(text, inquiry->subject))
			PUSH(inquiry->arena, &names, option->name);
	}
	return value_list(inquiry->arena, names, NULL);
}

static struct value opposite(const struct inquiry *inquiry)
{
	const char *value =
		inquiry->subject ? config_option(&inquiry->config, inquiry->subject) : NULL;

	return value_text(!value ? NULL : value_is_true(value) ? "OFF" : "ON", NULL);
}

const struct fact subject_facts[] = {
	{ "subject", FACT_TEXT, subject, "The item that `each` is looking at" },
	{ "subject.origin", FACT_TEXT, subject_origin, "Where that option or variable is set" },
	{ "subject.chosen", FACT_TEXT, chosen_value, "The journal's value for that option" },
	{ "subject.holders", FACT_LIST, subject_holders,
	  "The options that have the subject in their value" },
	{ "subject.opposite", FACT_TEXT, opposite, "OFF if that option is on, else ON",
	  .is_internal = true },
	{ 0 },
};
