/* The defaults in the top CMakeLists.txt. A -D leaves no mark in the cache, but differs from them.
 */
#include <string.h>

#include "core/base/path.h"
#include "core/base/words.h"
#include "core/cmake/internal.h"

#define CALL                                                    \
	"(?mi)^[ \\t]*((?:option|cmake_dependent_option|set)[ " \
	"\\t]*\\((?:[^()\"]++|\"[^\"]*+\")*+)\\)"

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
	struct error ignored;
	const char *script =
		store->source ? file_text(arena, path_join(arena, store->source, "CMakeLists.txt"))
			      : NULL;
	struct strings calls =
		regex_capture_all(arena, regex_compile(arena, CALL, &ignored), script);
	struct changes defaults = { 0 };

	FOR_EACH_STRING(call, calls) {
		struct words words = words_split(arena, strchr(call, '(') + 1);

		if (!words.count || !options_find(&store->options, words.items[0].text))
			continue;

		struct change stated = { .name = words.items[0].text,
					 .value = stated_default(call, words) };
		const struct change *earlier = changes_find(&defaults, SCOPE_OPTION, stated.name);

		if (earlier && !text_equal(earlier->value, stated.value))
			stated.value = NULL;
		changes_put(arena, &defaults, stated);
	}
	return defaults;
}
