/*
 * Facts about a name that the compiler missed in a dependency's headers: which installation they
 * belong to, which options chose it, and whether another one has the name.
 */
#include <string.h>

#include "core/base/path.h"
#include "core/inquiry/copies.h"
#include "core/inquiry/versions.h"
#include "core/rules/fact.h"

struct header {
	const char *folder; /* NULL if the header is unknown */
	const char *name;   /* as in #include */
	const char *version;
};

struct headers {
	struct header used, other;
	bool other_has_name;
};

static struct header header_at(const struct scenario *scenario, const char *folder,
			       const char *name)
{
	return (struct header){
		folder, name, header_version(scenario->arena, known_package(scenario), folder, name)
	};
}

static bool is_dependency(const struct scenario *scenario, const char *path)
{
	const struct store *store = scenario->config.store;
	const char *real = path_resolve(scenario->arena, path);

	return real && !path_is_below(real, store->folder) &&
	       !(store->source && path_is_below(real, store->source)) &&
	       !places_match(scenario, "toolchain_headers", real);
}

/* The header that #include finds, if it is a dependency's. */
static struct header included(const struct scenario *scenario, struct strings folders,
			      const char *name)
{
	const char *folder = folder_with(scenario->arena, folders, name);

	if (!folder || !is_dependency(scenario, path_join(scenario->arena, folder, name)))
		return (struct header){ 0 };
	return header_at(scenario, folder, name);
}

/* The first header that the error or its notes point into. */
static struct header quoted_header(const struct scenario *scenario, struct strings folders)
{
	struct strings paths = quoted_paths(scenario);

	FOR_EACH_STRING(path, paths)
		FOR_EACH_STRING(folder, folders)
			if (path_is_below(path, folder) && is_dependency(scenario, path))
				return header_at(scenario, folder, path_within(path, folder));
	return (struct header){ 0 };
}

/* Among the failing file's own includes, the first whose names begin as the missing one does. */
static struct header related_header(const struct scenario *scenario, struct strings folders,
				    const char *start)
{
	struct arena *arena = scenario->arena;
	const char *file = regex_find(arena, "^\\h*([^:(\\n]+)[:(]\\d", scenario->clue->after),
		   *stem = subject_stem(scenario);
	const char *source = file ? file_text(arena, path_join(arena, start, file)) : NULL;
	struct strings names = regex_capture_all(
		arena, regex_of(arena, "(?m)^\\h*#\\h*include\\h*[<\"]([^>\"\\n]+)"), source);
	const struct regex *related =
		regex_of(arena, arena_printf(arena, "\\b(?i:%s)(?:_\\w|[A-Z]|\\s*[{:])",
					     regex_quoted(arena, stem)));

	FOR_EACH_STRING(name, names) {
		struct header header = included(scenario, folders, name);

		if (header.folder && strlen(stem) > 1 && text_contains_nocase(name, stem) &&
		    regex_matches(related, file_text(arena, path_join(arena, header.folder, name))))
			return header;
	}
	return (struct header){ 0 };
}

static struct header used_header(const struct scenario *scenario)
{
	struct failed_command command = failed_command(scenario);
	struct strings folders = command_search_path(scenario, command, "-I -isystem", "header");
	const char *known = table_text(scenario->arena, known_package(scenario), "header");
	struct header header = { 0 };

	if (known && !command.is_partial)
		header = included(scenario, folders, known);
	if (!header.folder)
		header = quoted_header(scenario, folders);
	if (!header.folder && !command.is_partial)
		header = related_header(scenario, folders, command.folder);
	return header;
}

/* Searches the header and, if it lies in a folder of its own library, the files beside it. */
static bool declares_name(const struct scenario *scenario, struct header header)
{
	enum { MOST_FILES = 500 };
	struct arena *scratch = arena_new();
	const char *word =
		regex_find(scratch, "(\\w+)\\W*$", symbol_name(scratch, scenario->clue->subject));
	const char *path = path_join(scratch, header.folder, header.name),
		   *folder = path_parent(scratch, path);
	const struct regex *wanted =
		word ? regex_of(scratch, arena_printf(scratch, "\\b%s\\b", word)) : NULL;
	struct strings beside =
		strchr(header.name, '/') ? path_list(scratch, folder) : (struct strings){ 0 };
	bool declares = regex_matches(wanted, file_text(scratch, path));

	for (size_t i = 0; i < beside.count && i < MOST_FILES && !declares; i++)
		declares = regex_matches(
			wanted, file_text(scratch, path_join(scratch, folder, beside.items[i])));
	arena_free(scratch);
	return declares;
}

static void find_other(const struct scenario *scenario, struct headers *headers)
{
	struct strings prefixes = all_prefixes(scenario);
	struct header used = headers->used;
	bool lacks_name = !declares_name(scenario, used);

	FOR_EACH_STRING(prefix, prefixes) {
		const char *folder = header_folder(scenario, prefix, used.name);

		if (!folder || path_same(folder, used.folder))
			continue;

		struct header other = header_at(scenario, folder, used.name);

		headers->other_has_name = lacks_name && declares_name(scenario, other);
		if (headers->other_has_name ||
		    (!headers->other.folder && !text_equal(other.version, used.version)))
			headers->other = other;
		if (headers->other_has_name)
			return;
	}
}

static const struct headers *headers_of(const struct scenario *scenario)
{
	void **slot = memo_slot(scenario->clue->memos, "headers");

	if (!*slot) {
		struct headers *headers = *slot = ARENA_NEW(scenario->arena, struct headers);

		if (scenario->clue->is_local)
			headers->used = used_header(scenario);
		if (headers->used.folder)
			find_other(scenario, headers);
	}
	return *slot;
}

static struct value described(struct arena *arena, const char *place, const char *version)
{
	return value_text(with_version(arena, place, version), NULL);
}

static struct value description(const struct scenario *scenario)
{
	struct header used = headers_of(scenario)->used;

	return described(scenario->arena,
			 used.folder ? path_join(scenario->arena, used.folder, used.name) : "",
			 used.version);
}

static struct value other(const struct scenario *scenario)
{
	struct header header = headers_of(scenario)->other;

	return described(scenario->arena,
			 header.folder ? prefix_of(scenario->arena, header.folder) : "",
			 header.version);
}

static struct value other_has_name(const struct scenario *scenario)
{
	return value_truth(truth_of(headers_of(scenario)->other_has_name), NULL);
}

/* A prefix holds many libraries, so an option counts only if it is named after this one. */
static struct strings choosing_options(const struct scenario *scenario)
{
	struct arena *arena = scenario->arena;
	struct header used = headers_of(scenario)->used;
	struct strings names = { 0 };

	if (!used.folder)
		return names;

	const char *prefix = prefix_of(arena, used.folder);
	const char *word = arena_printf(arena, "_%s_", regex_find(arena, "^[^/.]*", used.name));

	FOR_EACH(const struct option, option, config_store(&scenario->config)->options)
		if (type_is_editable(option->type) && option->value &&
		    (text_equal(option->value, prefix) || path_is_below(option->value, prefix)) &&
		    (option_names_subject(scenario, option->name) ||
		     text_contains_nocase(arena_printf(arena, "_%s_", option->name), word)))
			PUSH(arena, &names, option->name);
	return names;
}

static struct value options(const struct scenario *scenario)
{
	return value_list(scenario->arena, choosing_options(scenario), NULL);
}

static struct value chosen_by(const struct scenario *scenario)
{
	return value_text(strings_in_words(scenario->arena, choosing_options(scenario), 3), NULL);
}

/* Unknown unless the other installation has that very file or folder. */
static struct value in_other_copy(const struct scenario *scenario)
{
	struct arena *arena = scenario->arena;
	const struct headers *headers = headers_of(scenario);
	const char *value = config_option(&scenario->config, scenario->subject),
		   *prefix = prefix_of(arena, headers->other.folder);
	const char *moved = arena_printf(arena, "%s%s", prefix,
					 value + strlen(prefix_of(arena, headers->used.folder)));
	struct strings libraries = prefix_folders(scenario, prefix, "library");

	if (text_equal(value, headers->used.folder))
		return value_text(headers->other.folder, NULL);
	return value_text(path_exists(moved)
				  ? moved
				  : library_in(arena, libraries, library_name(arena, value)),
			  NULL);
}

const struct fact header_facts[] = {
	{ "header.description", FACT_TEXT, description,
	  "The dependency's header that the build uses, with its version", .is_internal = true },
	{ "header.options", FACT_LIST, options, "The options that chose it", .is_internal = true },
	{ "header.chosen_by", FACT_TEXT, chosen_by, "The same, in words", .is_internal = true },
	{ "header.other", FACT_TEXT, other, "Another installation of that header, with its version",
	  .is_internal = true },
	{ "header.other_has_name", FACT_BOOL, other_has_name, "Whether only that one has the name",
	  .is_internal = true },
	{ "subject.in_other_copy", FACT_TEXT, in_other_copy,
	  "The option's path, moved to that installation", .is_internal = true },
	{ 0 },
};
