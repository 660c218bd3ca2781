/* What the top CMakeLists.txt states outright: its name, its oldest CMake, and its options. */
#include <string.h>

#include "core/base/buffer.h"
#include "core/base/path.h"
#include "core/base/regex.h"
#include "core/base/words.h"
#include "core/cmake/internal.h"

#define CALL                                                    \
	"(?mi)^[ \\t]*((?:option|cmake_dependent_option|set)[ " \
	"\\t]*\\((?:[^()\"]++|\"[^\"]*+\")*+)\\)"

/* Without its comments. Empty if there is none. */
static const char *read_script(struct arena *arena, const char *source)
{
	const char *at =
		source ? file_text(arena, path_join(arena, source, "CMakeLists.txt")) : NULL;
	struct buffer code = { .arena = arena };
	bool is_quoted = false;

	for (; at && *at; at++) {
		if (*at == '#' && !is_quoted) {
			const char *end = text_starts(at, "#[[") ? strstr(at, "]]") : NULL;

			at = end ? end + 1 : at + strcspn(at, "\n") - 1;
			continue;
		}
		is_quoted ^= *at == '"';
		if (*at == '\\' && at[1])
			buffer_putc(&code, *at++);
		buffer_putc(&code, *at);
	}
	return buffer_text(&code);
}

/* NULL unless the call declares a cache entry, and with a value that needs no evaluating. */
static const char *stated_default(const char *call, struct words words)
{
	if (strchr("sS", *call))
		return words.count == 5 && text_equal(words.items[2].text, "CACHE") &&
				       !strpbrk(words.items[1].text, "$#") && !strchr(call, '\\')
			       ? words.items[1].text
			       : NULL;
	if (words.count < 3)
		return "OFF";
	return value_constant(words.items[2].text) == UNKNOWN ? NULL : words.items[2].text;
}

/* A name that is given two values, as in the branches of an if(), has no one default. */
struct changes cmake_defaults(struct arena *arena, const struct store *store)
{
	const char *script = read_script(arena, store->source);
	struct error ignored;
	struct strings calls =
		regex_capture_all(arena, regex_compile(arena, CALL, &ignored), script);
	struct changes declared = { 0 };

	FOR_EACH_STRING(call, calls) {
		struct words words = words_split(arena, strchr(call, '(') + 1);

		if (!words.count)
			continue;

		struct change stated = { .name = words.items[0].text,
					 .value = stated_default(call, words) };
		const struct change *earlier = changes_find(&declared, SCOPE_OPTION, stated.name);

		if (earlier && !text_equal(earlier->value, stated.value))
			stated.value = NULL;
		changes_put(arena, &declared, stated);
	}
	return declared;
}

void script_read(struct arena *arena, struct store *store)
{
	const char *script = read_script(arena, store->source);

	store->builder_floor = regex_find(
		arena, "(?mi)^cmake_minimum_required\\s*\\(\\s*VERSION\\s+(\\d+(?:\\.\\d+)*)",
		script);
	if (store->configured)
		return;
	/* One that is indented is likely to stand in an if(). */
	struct strings declared = regex_capture_all(
		arena,
		regex_compile(arena, "(?mi)^option\\s*\\(\\s*(\\w+)\\s", &(struct error){ 0 }),
		script);

	store->foretold = index_of_strings(arena, declared);
	store->project_name =
		regex_find(arena, "(?mi)^[ \\t]*project\\s*\\(\\s*\"?([\\w.+-]+)[\"\\s)]", script);
}
