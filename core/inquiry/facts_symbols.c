/* Facts about an undefined symbol: which library has it, and in what other form. nm tells. */
#include <poll.h>
#include <string.h>

#include "core/base/lines.h"
#include "core/base/path.h"
#include "core/base/process.h"
#include "core/base/words.h"
#include "core/inquiry/copies.h"
#include "core/rules/fact.h"

enum { LONGEST_SEARCH_MS = 5000, POLL_MS = 50 };

struct definition {
	const char *library;    /* NULL if none has the symbol */
	const char *variant;    /* the symbol as that library has it */
	const char *difference; /* a word of tables/inquiries.yml; NULL if unknown */
};

struct search {
	const struct scenario *scenario;
	const char *wanted, *name;
	long long deadline;
	bool is_complete; /* every library so far could be read */
	const char *library;
	struct definition best;
};

/* A demangled symbol without what depends on the standard library and its ABI. */
static const char *without_abi(struct arena *arena, const char *symbol)
{
	static const char *const spellings[][2] = {
		{ " ", "" },
		{ "[abi:cxx11]", "" },
		{ "__cxx11::", "" },
		{ "std::__1::", "std::" },
		{ "basic_string<char,std::char_traits<char>,std::allocator<char>>", "string" },
		{ "basic_ostream<char,std::char_traits<char>>", "ostream" },
		{ "basic_istream<char,std::char_traits<char>>", "istream" },
	};

	for (size_t i = 0; i < COUNT_OF(spellings); i++)
		symbol = text_replace(arena, symbol, spellings[i][0], spellings[i][1]);
	return symbol;
}

/*
 * NULL if the two only share a name. A reference without a version accepts any, and nm marks the
 * default one with @@.
 */
static const char *difference(struct arena *arena, const char *wanted, const char *found)
{
	wanted = text_replace(arena, wanted, "@@", "@");
	found = strchr(wanted, '@') ? text_replace(arena, found, "@@", "@")
				    : arena_copy(arena, found, strcspn(found, "@"));
	if (text_equal(wanted, found))
		return "none";
	if (!strchr(wanted, '(') != !strchr(found, '('))
		return strpbrk(wanted, ":&<") || strpbrk(found, ":&<") ? NULL : "linkage";
	if (!text_equal(without_abi(arena, wanted), without_abi(arena, found)))
		return "version";
	if (strstr(wanted, "std::__1::") || strstr(found, "std::__1::"))
		return "standard-library";
	return strstr(found, "cxx11") ? "new-abi" : "old-abi";
}

/* The very symbol is the best evidence, and another overload of its name the weakest. */
static int weight_of(const char *kind)
{
	return !kind ? 0 : text_equal(kind, "version") ? 1 : text_equal(kind, "none") ? 3 : 2;
}

/* A line is ADDRESS KIND NAME. */
static void take_symbol(void *data, const char *line, long long offset)
{
	struct search *search = data;
	struct arena *arena = search->scenario->arena;
	const char *last = strrchr(search->name, ':'), *kind = strchr(line, ' ');

	(void)offset;
	if (!kind || strlen(kind) < strlen(" T x") || !strstr(line, last ? last + 1 : search->name))
		return;

	const char *symbol = kind + strlen(" T ");

	if (!text_equal(symbol_name(arena, symbol), search->name))
		return;
	kind = difference(arena, search->wanted, symbol);
	if (weight_of(kind) > weight_of(search->best.difference))
		search->best =
			(struct definition){ search->library, arena_strdup(arena, symbol), kind };
}

static void feed(void *data, const char *bytes, size_t size)
{
	lines_feed(data, bytes, size);
}

/* The symbols of a large library are more than a probe keeps, so they are read as they come. */
static bool run_nm(struct search *search, const char *path)
{
	struct arena *arena = search->scenario->arena;
	struct line_reader reader = { take_symbol, search };
	struct command command = { text_split(arena, "nm --defined-only --extern-only", " "),
				   .env = search->scenario->config.env };
	struct child child = { .status = -1 };

	if (!text_ends(path, ".a"))
		PUSH(arena, &command.argv, "--dynamic");
	if (!text_starts(search->wanted, "_Z"))
		PUSH(arena, &command.argv, "--demangle");
	PUSH(arena, &command.argv, path);
	search->library = path;
	if (clock_ms() < search->deadline &&
	    child_start(arena, &command, &child, &(struct error){ 0 })) {
		while (child_pump(&child, feed, &reader) && clock_ms() < search->deadline)
			poll(&(struct pollfd){ child.output, POLLIN, 0 }, 1,
			     child.output < 0 ? 1 : POLL_MS);
		if (child.pid)
			child_kill(&child);
	}
	return child.status == 0;
}

/* libm.so and its like are scripts for the linker, which name the real files. */
static void read_library(struct search *search, const char *path)
{
	struct arena *arena = search->scenario->arena;

	if (run_nm(search, path))
		return;

	const char *script =
		clock_ms() < search->deadline
			? regex_find(arena, "(?m)^(?:INPUT|GROUP) *(\\(.*)", file_text(arena, path))
			: NULL;
	struct strings files =
		regex_capture_all(arena, regex_of(arena, "[^\\s()]+\\.(?:a|so[.\\d]*)"), script);

	search->is_complete &= files.count > 0;
	FOR_EACH_STRING(file, files)
		search->is_complete &=
			run_nm(search, path_join(arena, path_parent(arena, path), file));
}

static struct strings linked_libraries(struct search *search, struct failed_command command)
{
	const struct scenario *scenario = search->scenario;
	struct arena *arena = scenario->arena;
	struct words words = words_split(arena, command.flags);
	struct strings folders = command_search_path(scenario, command, "-L", "library"),
		       paths = { 0 };
	const struct regex *file = regex_of(arena, "^[^-].*\\.(?:a|so[.\\d]*)$");

	FOR_EACH(const struct word, word, words) {
		const char *path = text_starts(word->text, "-l")
					   ? library_in(arena, folders, word->text + 2)
				   : regex_matches(file, word->text)
					   ? path_join(arena, command.folder, word->text)
					   : NULL;

		if (path && path_is_regular(path))
			strings_add_once(arena, &paths, path);
		else if (text_starts(word->text, "-l"))
			search->is_complete = false;
	}
	return paths;
}

/* The main library of the package to which the name belongs, if it has that very symbol. */
static struct definition unlinked_definition(struct search search)
{
	const struct scenario *scenario = search.scenario;
	const char *name = table_text(scenario->arena, known_package(scenario), "library");
	const char *path =
		name ? library_in(scenario->arena, system_folders(scenario, "library"), name)
		     : NULL;

	if (path && !scenario->toolchain.cross_processor)
		read_library(&search, path);
	return text_equal(search.best.difference, "none")
		       ? (struct definition){ path, search.best.variant, "unlinked" }
		       : (struct definition){ 0 };
}

static struct definition find_definition(const struct scenario *scenario)
{
	const char *wanted = scenario->clue->subject;
	struct failed_command command = failed_command(scenario);
	struct search search = { scenario, wanted, symbol_name(scenario->arena, wanted),
				 clock_ms() + LONGEST_SEARCH_MS, .is_complete = true };
	struct strings libraries = linked_libraries(&search, command);

	if (!*search.name)
		return search.best;
	FOR_EACH_STRING(path, libraries)
		read_library(&search, path);
	if (search.best.library || command.is_partial)
		return search.best;

	struct definition unlinked = unlinked_definition(search);

	return unlinked.library
		       ? unlinked
		       : (struct definition){ .difference = search.is_complete && libraries.count
								    ? "absent"
								    : NULL };
}

static const struct definition *definition_of(const struct scenario *scenario)
{
	void **slot = memo_slot(scenario->clue->memos, "definition");

	if (!*slot) {
		struct definition *definition = *slot =
			ARENA_NEW(scenario->arena, struct definition);

		if (scenario->clue->is_local)
			*definition = find_definition(scenario);
	}
	return *slot;
}

static struct value library(const struct scenario *scenario)
{
	return value_text(definition_of(scenario)->library, NULL);
}

static struct value quoted_library(const struct scenario *scenario)
{
	const char *path = definition_of(scenario)->library;

	return value_text(path ? shell_quoted(scenario->arena, path) : NULL, NULL);
}

static struct value variant(const struct scenario *scenario)
{
	return value_text(definition_of(scenario)->variant, NULL);
}

static struct value kind_of_difference(const struct scenario *scenario)
{
	return value_text(definition_of(scenario)->difference, NULL);
}

static struct value options(const struct scenario *scenario)
{
	const char *path = definition_of(scenario)->library;
	struct strings names = { 0 };

	FOR_EACH(const struct option, option, config_store(&scenario->config)->options)
		if (path && type_is_editable(option->type) && text_equal(option->value, path))
			PUSH(scenario->arena, &names, option->name);
	return value_list(scenario->arena, names, NULL);
}

const struct fact symbol_facts[] = {
	{ "symbol.library", FACT_TEXT, library, "The library that has the symbol in some form",
	  .is_internal = true },
	{ "symbol.quoted_library", FACT_TEXT, quoted_library, "That library as a word of a command",
	  .is_internal = true },
	{ "symbol.variant", FACT_TEXT, variant, "The symbol as that library has it",
	  .is_internal = true },
	{ "symbol.difference", FACT_TEXT, kind_of_difference,
	  "How that differs from what the code needs", .is_internal = true },
	{ "symbol.options", FACT_LIST, options, "The options that name that library",
	  .is_internal = true },
	{ 0 },
};
