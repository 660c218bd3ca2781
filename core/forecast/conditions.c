/* Evaluates the condition of an if() to yes, no or unknown. */
#include <stdlib.h>

#include "core/base/path.h"
#include "core/base/version.h"
#include "core/forecast/walk.h"

#define ORDERS "LESS GREATER EQUAL LESS_EQUAL GREATER_EQUAL"
#define OTHER_COMPARISONS "MATCHES IN_LIST IS_NEWER_THAN PATH_EQUAL"
#define TESTS                                                                            \
	"DEFINED EXISTS IS_DIRECTORY COMMAND POLICY TARGET TEST IS_SYMLINK IS_ABSOLUTE " \
	"IS_READABLE IS_WRITABLE IS_EXECUTABLE"

enum { MOST_OPERANDS = 200 };

struct parser {
	struct walk *walk;
	struct cause *cause;
	ARRAY_OF(struct operand);
	size_t at;
	bool has_option;
};

static enum truth parse_all(struct parser *parser);

static const char *keyword(const struct parser *parser)
{
	return parser->at < parser->count && !parser->items[parser->at].is_quoted
		       ? parser->items[parser->at].text
		       : "";
}

static bool accept(struct parser *parser, const char *word)
{
	bool is_next = text_equal(keyword(parser), word);

	parser->at += is_next;
	return is_next;
}

static struct operand next(struct parser *parser)
{
	return parser->at < parser->count ? parser->items[parser->at++]
					  : (struct operand){ UNKNOWN_TEXT, true };
}

static const char *look_up(struct parser *parser, const char *name)
{
	struct walk *walk = parser->walk;
	const char *value = variable_get(&walk->variables, name);
	const struct option *written = options_find(&walk->store->options, name);

	if (!parser->has_option && !text_starts(name, "CMAKE_") &&
	    (index_has(&walk->declared_names, name) ||
	     (written && type_is_editable(written->type)))) {
		parser->cause->option = name;
		parser->has_option = true;
	}
	return value;
}

/* A word that names no variable stands for itself. */
static const char *value_of(struct parser *parser, struct operand operand)
{
	const char *value = operand.is_quoted ? NULL : look_up(parser, operand.text);

	return text_or(value, operand.text);
}

static enum truth truth_of_operand(struct parser *parser, struct operand operand)
{
	if (!is_known(operand.text))
		return UNKNOWN;
	if (value_constant(operand.text) != UNKNOWN)
		return value_constant(operand.text);
	if (operand.is_quoted)
		return UNKNOWN;

	const char *value = look_up(parser, operand.text);

	parser->cause->rests_on_undefined |=
		!value && !regex_matches(parser->walk->library->other_systems, operand.text);
	return is_known(value) ? truth_of(value_is_true(value)) : UNKNOWN;
}

/* Only the project's folders are looked at. */
static enum truth exists(struct parser *parser, const char *given, bool as_folder)
{
	struct walk *walk = parser->walk;
	const char *path = *given == '/' ? walk_path(walk, given) : UNKNOWN_TEXT;

	if (walk_is_generated(walk, path) || (!path_is_below(path, walk->store->source) &&
					      !path_is_below(path, walk->store->folder)))
		return UNKNOWN;
	if (path_exists(path))
		return truth_of(!as_folder || path_is_folder(path));
	parser->cause->missing_path = path;
	return walk_may_have_made(walk, path) || walk->doubts.ran_script ? UNKNOWN : NO;
}

static enum truth test(struct parser *parser, const char *kind, const char *subject)
{
	if (text_is_one_of(kind, "EXISTS IS_DIRECTORY"))
		return exists(parser, subject, *kind == 'I');
	if (!text_equal(kind, "DEFINED") || text_starts(subject, "CACHE{"))
		return UNKNOWN;

	const char *value = look_up(parser, subject);

	parser->cause->rests_on_undefined |= !value;
	return text_equal(value, UNKNOWN_TEXT) ? UNKNOWN : truth_of(value != NULL);
}

static enum truth is_in_order(const char *order, int difference)
{
	return truth_of((difference < 0 && strstr(order, "LESS")) ||
			(difference > 0 && strstr(order, "GREATER")) ||
			(difference == 0 && strstr(order, "EQUAL")));
}

static enum truth compare_numbers(const char *order, const char *left, const char *right)
{
	char *left_end, *right_end;
	double difference = strtod(left, &left_end) - strtod(right, &right_end);

	return left_end == left || right_end == right
		       ? UNKNOWN
		       : is_in_order(order, (difference > 0) - (difference < 0));
}

static enum truth matches(struct walk *walk, const char *text, const char *pattern)
{
	const struct regex *regex = regex_compile(walk->arena, pattern, &(struct error){ 0 });

	return regex ? truth_of(regex_matches(regex, text)) : UNKNOWN;
}

static enum truth compare(struct parser *parser, const char *how, struct operand first,
			  struct operand second)
{
	struct walk *walk = parser->walk;
	const char *left = value_of(parser, first),
		   *right = text_equal(how, "MATCHES")   ? second.text
			    : text_equal(how, "IN_LIST") ? walk_value(walk, second.text)
							 : value_of(parser, second);

	parser->cause->rests_on_undefined |= !*left || (!first.is_quoted && left == first.text);
	if (!is_known(left) || !is_known(right))
		return UNKNOWN;
	if (text_equal(how, "MATCHES"))
		return matches(walk, left, right);
	if (text_equal(how, "IN_LIST"))
		return truth_of(strings_has(text_split(walk->arena, right, ";"), left));
	if (text_starts(how, "STR"))
		return is_in_order(how, strcmp(left, right));
	if (text_starts(how, "VERSION_") && version_is_valid(left) && version_is_valid(right))
		return is_in_order(how, version_compare(left, right));
	return text_is_one_of(how, ORDERS) ? compare_numbers(how, left, right) : UNKNOWN;
}

static bool is_comparison(const char *word)
{
	return text_is_one_of(word, OTHER_COMPARISONS) ||
	       text_is_one_of(text_or(text_after(word, "STR"),
				      text_or(text_after(word, "VERSION_"), word)),
			      ORDERS);
}

static enum truth parse_one(struct parser *parser)
{
	const char *word = keyword(parser);

	if (accept(parser, "NOT")) {
		enum truth inner = parse_one(parser);

		return inner == UNKNOWN ? UNKNOWN : truth_of(inner == NO);
	}
	if (accept(parser, "(")) {
		enum truth inner = parse_all(parser);

		return accept(parser, ")") ? inner : UNKNOWN;
	}

	struct operand first = next(parser);

	if (text_is_one_of(word, TESTS))
		return test(parser, word, next(parser).text);
	if (!is_comparison(keyword(parser)))
		return truth_of_operand(parser, first);

	const char *how = next(parser).text;

	return compare(parser, how, first, next(parser));
}

/* CMake gives AND and OR the same precedence, and goes from left to right. */
static enum truth parse_all(struct parser *parser)
{
	enum truth all = parse_one(parser);

	while (text_is_one_of(keyword(parser), "AND OR")) {
		enum truth decides = truth_of(text_equal(next(parser).text, "OR")),
			   one = parse_one(parser);

		if (all != decides && (one == decides || one == UNKNOWN))
			all = one;
	}
	return all;
}

enum truth walk_condition(struct walk *walk, struct strings words, struct cause *cause)
{
	struct parser parser = { walk, cause };

	FOR_EACH_STRING(word, words) {
		bool is_quoted = *word == '"';
		const char *text = variables_expand(&walk->variables, word + is_quoted);
		struct strings items = text_split(walk->arena, is_quoted ? NULL : text, ";");

		if (is_quoted)
			PUSH(walk->arena, &parser, (struct operand){ text, true });
		FOR_EACH_STRING(item, items)
			PUSH(walk->arena, &parser, (struct operand){ item, false });
	}
	if (!parser.count || parser.count > MOST_OPERANDS)
		return parser.count ? UNKNOWN : NO;

	enum truth result = parse_all(&parser);

	return parser.at == parser.count ? result : UNKNOWN;
}
