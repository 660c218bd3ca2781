#include "core/inquiry/known.h"

#include <stdlib.h>
#include <string.h>

#include "core/base/path.h"
#include "core/data/files.h"

const char *library_name(struct arena *arena, const char *library)
{
	return text_or(regex_find(arena, "^(?|(?:-l:?)?lib(.+?)\\.(?:a|so[.\\d]*)|-l(.+))$",
				  path_base(library)),
		       library);
}

/* A mangled name begins with its parts, each after its length: _ZN3c105Error4whatEv. */
const char *symbol_name(struct arena *arena, const char *symbol)
{
	const char *at = regex_find(arena, "^_Z(?:T[VIS])?N?K?(\\d.*)", symbol);
	struct strings parts = { 0 };
	bool is_nested = regex_find(arena, "^_Z(?:T[VIS])?N", symbol);
	char *end;

	if (!at)
		return regex_find(arena, "^(?:[a-z ]+ for )?([^(\\[@]*)", symbol);
	for (size_t length; (length = strtoul(at, &end, 10)) && length <= strlen(end);
	     at = end + length)
		if (!parts.count || is_nested)
			PUSH(arena, &parts, arena_copy(arena, end, length));
	return strings_join(arena, parts, "::");
}

/* An item that ends in / or * covers every name that begins with it. */
static bool covers(const char *item, const char *name, bool by_prefix)
{
	size_t length = strlen(item);

	if (!by_prefix)
		return text_equal_nocase(item, name);
	return strchr("/*", item[length - 1]) &&
	       !strncmp(item, name, length - (item[length - 1] == '*'));
}

static const struct node *find_listing(struct arena *arena, struct nodes packages, const char *key,
				       const char *name)
{
	for (int by_prefix = 0; by_prefix < 2; by_prefix++)
		FOR_EACH(const struct node, package, packages) {
			struct strings items = table_strings(arena, package, key);

			FOR_EACH_STRING(item, items)
				if (covers(item, name, by_prefix))
					return package;
		}
	return NULL;
}

static const struct node *find_by_name(struct arena *arena, struct nodes packages, const char *name)
{
	FOR_EACH(const struct node, package, packages) {
		const char *pattern = table_text(arena, package, "names");

		if (pattern && regex_matches(regex_of(arena, pattern), name))
			return package;
	}
	return NULL;
}

static struct nodes all_packages(const struct scenario *scenario)
{
	return node_get(data_table(scenario->world->memos, "tables/packages.yml"), "packages")
		->children;
}

const struct node *package_with_header(const struct scenario *scenario, const char *header)
{
	return find_listing(scenario->arena, all_packages(scenario), "header", header);
}

static const struct node *find_package(const struct scenario *scenario)
{
	struct arena *arena = scenario->arena;
	const char *kind = scenario->clue->inquiry, *subject = scenario->clue->subject;
	struct nodes packages = all_packages(scenario);

	if (text_is_one_of(kind, "symbol name"))
		return find_by_name(arena, packages, symbol_name(arena, subject));
	if (text_is_one_of(kind, "library soname"))
		return find_listing(arena, packages, "library", library_name(arena, subject));
	if (text_equal(kind, "module"))
		subject = arena_copy(arena, subject, strcspn(subject, "."));
	return find_listing(arena, packages, kind,
			    text_equal(kind, "program") ? path_base(subject) : subject);
}

const struct node *known_package(const struct scenario *scenario)
{
	if (!scenario->clue || !scenario->clue->inquiry)
		return NULL;

	struct memos *memos = scenario->clue->memos;
	void **slot = memo_slot(memos, "package");

	if (!*slot) {
		const struct node **package = *slot = ARENA_NEW(memos->arena, const struct node *);

		*package = find_package(scenario);
	}
	return *(const struct node **)*slot;
}

const char *subject_stem(const struct scenario *scenario)
{
	struct arena *arena = scenario->arena;
	const char *kind = scenario->clue->inquiry, *subject = scenario->clue->subject;

	if (text_is_one_of(kind, "library soname"))
		subject = library_name(arena, subject);
	if (text_is_one_of(kind, "symbol name"))
		subject = regex_find(arena,
				     "^(?:(?:class|struct|const) )*_*([A-Z]?[a-z\\d]+|[A-Z\\d]*)",
				     symbol_name(arena, subject));
	return text_lower(arena, regex_find(arena, "^/*([^/.]*)", subject));
}

bool option_names_subject(const struct scenario *scenario, const char *option)
{
	struct arena *arena = scenario->arena;
	const char *words = arena_printf(arena, "_%s_", option);
	struct strings names = table_strings(arena, known_package(scenario), "package");

	PUSH(arena, &names, subject_stem(scenario));
	FOR_EACH_STRING(name, names)
		if (*name && text_contains_nocase(words, arena_printf(arena, "_%s_", name)))
			return true;
	return false;
}

struct strings quoted_paths(const struct scenario *scenario)
{
	return regex_capture_all(
		scenario->arena,
		regex_of(scenario->arena, "(?m)^\\h*(/[^:(\\n]+|[^\\s:(]+)[:(]\\d"),
		scenario->clue->after);
}
