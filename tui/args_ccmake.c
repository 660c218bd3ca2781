#include "tui/args_ccmake.h"

#include <string.h>

enum kind { SOURCE, BUILD, PRESET, FRESH, EDIT, WORD, WORD_WITH_VALUE };

static const struct parameter {
	const char *name;
	enum kind kind;
	enum cmake_edit_kind edit;
	const char *value, *help; /* an option without help is not listed by --help */
} parameters[] = {
	{ "-S", SOURCE, .value = "FOLDER", "the source folder" },
	{ "-H", SOURCE, .value = "FOLDER" },
	{ "-B", BUILD, .value = "FOLDER", "the build folder, which need not exist" },
	{ "--preset", PRESET, .value = "NAME", "an entry of CMakePresets.json" },
	{ "-C", EDIT, CMAKE_SCRIPT, "SCRIPT", "take the entries that a script sets" },
	{ "-D", EDIT, CMAKE_DEFINE, "NAME[:TYPE]=VALUE", "set or add an entry" },
	{ "-U", EDIT, CMAKE_UNDEFINE, "GLOB", "remove entries" },
	{ "-G", EDIT, CMAKE_GENERATOR, "NAME", "the generator" },
	{ "-T", EDIT, CMAKE_TOOLSET, "NAME", "its toolset" },
	{ "-A", EDIT, CMAKE_PLATFORM, "NAME", "its platform" },
	{ "--toolchain", EDIT, CMAKE_TOOLCHAIN, "FILE", "set CMAKE_TOOLCHAIN_FILE" },
	{ "--install-prefix", EDIT, CMAKE_PREFIX, "FOLDER", "set CMAKE_INSTALL_PREFIX" },
	{ "--fresh", FRESH, .help = "forget the entries and the choices made so far" },
	{ "-W", WORD_WITH_VALUE, .value = "WARNING",
	  "passed to cmake, as are --trace and similar options" },
	{ "--project-file", WORD_WITH_VALUE, .value = "NAME" },
	{ "--log-level", WORD_WITH_VALUE, .value = "LEVEL" },
	{ "--debug-find-pkg", WORD_WITH_VALUE, .value = "NAMES" },
	{ "--debug-find-var", WORD_WITH_VALUE, .value = "NAMES" },
	{ "--graphviz", WORD_WITH_VALUE, .value = "FILE" },
	{ "--loglevel", WORD_WITH_VALUE, .value = "LEVEL" },
	{ "--profiling-format", WORD_WITH_VALUE, .value = "FORMAT" },
	{ "--profiling-output", WORD_WITH_VALUE, .value = "FILE" },
	{ "--trace-format", WORD_WITH_VALUE, .value = "FORMAT" },
	{ "--trace-redirect", WORD_WITH_VALUE, .value = "FILE" },
	{ "--trace-source", WORD_WITH_VALUE, .value = "FILE" },
	{ "--check-system-vars", WORD },
	{ "--compile-no-warning-as-error", WORD },
	{ "--debug-find", WORD },
	{ "--debug-output", WORD },
	{ "--debug-trycompile", WORD },
	{ "--link-no-warning-as-error", WORD },
	{ "--log-context", WORD },
	{ "--no-warn-unused-cli", WORD },
	{ "--trace", WORD },
	{ "--trace-expand", WORD },
	{ "--warn-uninitialized", WORD },
	{ "--warn-unused-vars", WORD },
};

static bool is_short(const struct parameter *parameter)
{
	return parameter->name[1] != '-';
}

static const struct parameter *find(const char *word)
{
	FOR_EACH_ROW(const struct parameter, known, parameters) {
		const char *rest = text_after(word, known->name);

		if (rest && (!*rest || is_short(known) || (*rest == '=' && known->value)))
			return known;
	}
	return NULL;
}

static void store(struct arena *arena, const struct parameter *given, const char *value,
		  struct cmake_arguments *arguments)
{
	if (given->kind == SOURCE)
		arguments->source = value;
	else if (given->kind == BUILD)
		arguments->build = value;
	else if (given->kind == PRESET)
		arguments->preset = value;
	else if (given->kind == FRESH)
		arguments->is_fresh = true;
	else if (given->kind == EDIT)
		PUSH(arena, arguments, (struct cmake_edit){ given->edit, value });
	else
		PUSH(arena, &arguments->words,
		     arena_printf(arena, "%s%s%s", given->name,
				  *value && !is_short(given) ? "=" : "", value));
}

enum truth ccmake_parse(struct arena *arena, char *const **argv, struct cmake_arguments *arguments,
			struct error *error)
{
	const struct parameter *given = find(**argv);

	/* -debug makes ccmake log its key presses. ptconf accepts and ignores it. */
	if (text_equal(**argv, "-debug"))
		return YES;
	if (!given)
		return NO;

	const char *value = **argv + strlen(given->name);

	if (*value)
		value += *value == '=';
	else if (given->value)
		value = (*argv)[1] && *(*argv)[1] != '-' ? *++*argv : "";
	if (given->value && !*value) {
		error_set(error, NULL, 0, "%s needs a value: %s", given->name, given->value);
		return UNKNOWN;
	}
	arguments->first = text_or(arguments->first, given->name);
	store(arena, given, value, arguments);
	return YES;
}

const char *ccmake_respell(const char *word)
{
	static const char *const spellings[][2] = {
		{ "-h", "--help" },     { "-H", "--help" }, { "-help", "--help" },
		{ "-usage", "--help" }, { "/?", "--help" }, { "-version", "--version" },
		{ "/V", "--version" },
	};

	for (size_t i = 0; i < COUNT_OF(spellings); i++)
		if (text_equal(word, spellings[i][0]))
			return spellings[i][1];
	return word;
}

bool ccmake_wants_manual(const char *word)
{
	return text_starts(word, "--help-");
}

void ccmake_describe(struct page *page)
{
	page_heading(page, "As for ccmake (staged as edits; --configure writes them):");
	FOR_EACH_ROW(const struct parameter, known, parameters)
		if (known->help)
			page_item(page, STYLE_PLAIN,
				  arena_printf(page->arena, "  %-25s",
					       arena_printf(page->arena, "%s %s", known->name,
							    text_or(known->value, ""))),
				  known->help);
}
