#include "core/log/pattern.h"

#include <string.h>

#include "core/base/buffer.h"
#include "core/data/files.h"

enum { LONGEST_PATTERN = 16384 };

/*
 * What a space matches. CMake rewraps a tool's message, and a forum may make spaces no-break ones.
 */
#define ANY_GAP "(?:\\s|\\xc2\\xa0)++"

/*
 * What \q matches: the quote marks of ASCII and of the translations, and what is left of curly ones
 * in the wrong encoding.
 */
#define ANY_QUOTE                                                                     \
	"(?:['\"`]|\\xe2\\x80[\\x98-\\x9f]|\\xc2[\\xab\\xbb]|\\xe3\\x80[\\x8c\\x8d]|" \
	"\\xc3\\xa2(?:\\xe2\\x82\\xac[\\x80-\\xff]{0,3}?)?|(?:\\xef\\xbf\\xbd|\\?){1,3})"

static const char *expanded(struct arena *arena, const char *text)
{
	struct buffer out = { .arena = arena };

	buffer_puts(&out, "(?m)");
	for (const char *at = text; *at; at++) {
		if (*at == ' ')
			buffer_puts(&out, ANY_GAP);
		else if (*at == '\\' && at[1] == 'q')
			buffer_puts(&out, ANY_QUOTE), at++;
		else if (*at == '\\' && at[1] == '\\')
			buffer_add(&out, at++, 2);
		else
			buffer_putc(&out, *at);
	}
	return buffer_text(&out);
}

/* The part whose name and closing braces begin the text, or NULL. */
static const struct node *part_at(struct nodes parts, const char *text)
{
	FOR_EACH(const struct node, part, parts)
		if (text_starts(text, part->key) && text_starts(text + strlen(part->key), "}}"))
			return part;
	return NULL;
}

/* A part can use only those above it, so this ends. */
static void add_with_parts(struct buffer *out, const char *text, struct nodes parts)
{
	for (const char *open; out->size <= LONGEST_PATTERN && (open = strstr(text, "{{"));) {
		const struct node *part = part_at(parts, open + 2);

		buffer_add(out, text, (size_t)(open - text) + !part);
		text = part ? open + strlen(part->key) + strlen("{{}}") : open + 1;
		if (part)
			add_with_parts(out, part->text,
				       (struct nodes){ parts.items, (size_t)(part - parts.items) });
	}
	buffer_puts(out, text);
}

static const char *with_parts(struct schema *schema, const struct node *node, const char *text,
			      struct nodes parts)
{
	struct buffer out = { .arena = schema->arena };

	if (!parts.count || !strstr(text, "{{"))
		return text;
	add_with_parts(&out, text, parts);
	if (out.size > LONGEST_PATTERN)
		schema_fail(schema, node, "with its parts, this pattern is longer than %d bytes",
			    LONGEST_PATTERN);
	return buffer_text(&out);
}

struct patterns patterns_read(struct schema *schema, const struct node *node, struct nodes parts)
{
	struct strings texts = schema_strings(schema, node);
	struct patterns patterns = { 0 };
	bool is_builtin = node && data_is_builtin(node->file);

	RESERVE(schema->arena, &patterns, texts.count);
	FOR_EACH_STRING(text, texts) {
		struct pattern pattern = { with_parts(schema, node, text, parts), schema->arena,
					   .is_builtin = is_builtin };

		if (!schema_may_defer(schema, node)) {
			pattern.regex =
				schema_pattern(schema, node, expanded(schema->arena, pattern.text));
			regex_jit_compile(pattern.regex);
		}
		PUSH(schema->arena, &patterns, pattern);
	}
	return patterns;
}

/* A user's pattern may use syntax that grams_may_match() does not know, so it is always run. */
const struct regex *pattern_regex(struct pattern *pattern, const struct grams *grams)
{
	if (grams && pattern->is_builtin && !grams_may_match(grams, pattern->text))
		return NULL;
	if (!pattern->regex) {
		pattern->regex = regex_of(pattern->arena, expanded(pattern->arena, pattern->text));
		regex_jit_compile(pattern->regex);
	}
	return pattern->regex;
}

bool patterns_occur_in(struct patterns patterns, const char *text)
{
	FOR_EACH(struct pattern, pattern, patterns)
		if (regex_matches(pattern_regex(pattern, NULL), text))
			return true;
	return false;
}
