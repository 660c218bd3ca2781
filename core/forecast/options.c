/* The commands that declare cache entries. */
#include "core/base/version.h"
#include "core/forecast/walk.h"

/* From this version on, option() leaves a normal variable of its name alone. */
#define FIRST_WITH_CMP0077 "3.13"

static struct option *declaration_of(const struct walk *walk, const char *name)
{
	size_t at = index_last(&walk->declared_names, name);

	return at == NO_POSITION ? NULL : &walk->forecast.declared.items[at];
}

/* The first declaration that is reached gives the default, and which one that is may be unknown. */
static void record(struct walk *walk, struct option option)
{
	struct option *earlier = declaration_of(walk, option.name);

	if (!is_known(option.name) || !type_is_editable(option.type) ||
	    index_has(&walk->settled, option.name))
		return;
	option.value = is_known(option.value) ? option.value : NULL;
	option.help = is_known(option.help) ? option.help : "";
	option.file = walk->file;
	option.line = walk->call->line;
	if (!earlier) {
		index_add(walk->arena, &walk->declared_names, option.name);
		PUSH(walk->arena, &walk->forecast.declared, option);
	} else if (!text_equal(earlier->value, option.value)) {
		earlier->value = NULL;
	}
	if (!walk->cause.is_uncertain)
		index_add(walk->arena, &walk->settled, option.name);
}

/* Whether a declaration removes a normal variable of the same name depends on policies. */
static void declare(struct walk *walk, struct option option, bool forces)
{
	if (!is_known(option.name))
		return;

	const struct variable *variable = variable_named(&walk->variables, option.name);
	const char *normal = variable->values[SLOT_NORMAL];

	if (!forces || !declaration_of(walk, option.name))
		record(walk, option);
	else if (!walk->cause.is_uncertain && !walk->store->configured)
		declaration_of(walk, option.name)->value =
			is_known(option.value) ? option.value : NULL;
	if (!forces && variable->values[SLOT_CACHE])
		return;
	variable_set(&walk->variables, option.name, SLOT_CACHE, option.value);
	if (normal && !text_equal(normal, option.value))
		walk_set(walk, option.name, UNKNOWN_TEXT);
}

void walk_set_cache(struct walk *walk, struct strings arguments, size_t at)
{
	struct option option = { .name = arguments.items[0],
				 .value = walk_list(walk, arguments, 1, at),
				 .help = arguments.items[at + 2],
				 .type = type_from_name(arguments.items[at + 1]) };

	option.type = option.type == TYPE_NONE ? TYPE_STRING : option.type;
	declare(walk, option, option.type == TYPE_INTERNAL || at + 3 < arguments.count);
}

static void run_option(struct walk *walk, struct strings arguments)
{
	const char *name = arguments.items[0],
		   *value = arguments.count > 2 ? arguments.items[2] : "OFF",
		   *minimum = walk_value(walk, "CMAKE_MINIMUM_REQUIRED_VERSION");

	if (is_known(name) && variable_named(&walk->variables, name)->values[SLOT_NORMAL] &&
	    version_is_valid(minimum) && version_compare(minimum, FIRST_WITH_CMP0077) >= 0)
		return;
	if (is_known(value))
		value = value_constant(value) == YES ? "ON" : value_is_true(value) ? value : "OFF";
	declare(walk,
		(struct option){ .name = name,
				 .value = value,
				 .help = arguments.count > 1 ? arguments.items[1] : "",
				 .type = TYPE_BOOL },
		false);
}

static enum truth all_hold(struct walk *walk, const char *list)
{
	struct strings conditions = text_split(walk->arena, list, ";");
	enum truth all = YES;

	FOR_EACH_STRING(condition, conditions) {
		const char *spaced = text_replace(
			walk->arena, text_replace(walk->arena, condition, "(", " ( "), ")", " ) ");
		enum truth one =
			strchr(condition, '"')
				? UNKNOWN
				: walk_condition(walk, text_split(walk->arena, spaced, BLANKS),
						 &(struct cause){ 0 });

		all = all == NO || one == YES ? all : one;
	}
	return all;
}

/* While its condition is false the option is hidden, and has the value of the last argument. */
static void run_dependent_option(struct walk *walk, struct strings arguments)
{
	enum { CONDITION = 3, FALLBACK = 4 };
	struct cause outer = walk->cause;

	if (arguments.count <= FALLBACK)
		return;

	const char *name = arguments.items[0], *fallback = arguments.items[FALLBACK];
	enum truth is_shown = all_hold(walk, arguments.items[CONDITION]);

	walk->cause.is_uncertain |= is_shown == UNKNOWN;
	if (is_shown != NO)
		run_option(walk, arguments);
	walk->cause = outer;
	if (is_shown == NO && !outer.is_uncertain && !value_is_true(fallback))
		PUSH(walk->arena, &walk->forecast.hidden, name);
	if (is_shown == NO)
		walk_set(walk, name, fallback);
	else if (is_shown == UNKNOWN && !text_equal(walk_value(walk, name), fallback))
		walk_set(walk, name, UNKNOWN_TEXT);
}

static void run_mark_as_advanced(struct walk *walk, struct strings arguments)
{
	FOR_EACH_STRING(name, arguments)
		if (declaration_of(walk, name))
			declaration_of(walk, name)->advanced = !strings_has(arguments, "CLEAR");
}

/* set_property(CACHE NAME PROPERTY STRINGS|VALUE ...) */
static void run_set_property(struct walk *walk, struct strings arguments)
{
	enum { NAME = 1, PROPERTY = 3, FIRST_VALUE = 4 };

	if (arguments.count <= FIRST_VALUE || !text_equal(arguments.items[0], "CACHE"))
		return;

	struct option *option = declaration_of(walk, arguments.items[NAME]);
	const char *value = walk_list(walk, arguments, FIRST_VALUE, arguments.count);

	if (option && text_equal(arguments.items[PROPERTY], "STRINGS") && is_known(value))
		option->choices = text_split(walk->arena, value, ";");
	if (text_equal(arguments.items[PROPERTY], "VALUE"))
		variable_set(&walk->variables, arguments.items[NAME], SLOT_CACHE, value);
}

const struct walk_command option_commands[] = {
	{ "option", run_option },
	{ "cmake_dependent_option", run_dependent_option },
	{ "mark_as_advanced", run_mark_as_advanced },
	{ "set_property", run_set_property },
	{ 0 },
};
