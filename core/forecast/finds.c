/*
 * The commands that look for packages and libraries. The search here takes in more folders than
 * CMake's, so it can prove that a file is missing, but not that CMake will find it.
 */
#include "core/base/path.h"
#include "core/forecast/walk.h"

#define FIND_KEYWORDS                                                                        \
	"NAMES NAMES_PER_DIR HINTS PATHS PATH_SUFFIXES DOC REQUIRED OPTIONAL ENV VALIDATOR " \
	"NO_CACHE"

struct file_search {
	struct strings names, folders, suffixes;
	bool is_for_library;
};

static void add_folders(struct walk *walk, struct strings *folders, const char *list)
{
	struct strings items = text_split(walk->arena, list, ";:");

	FOR_EACH_STRING(item, items)
		PUSH(walk->arena, folders, walk_path(walk, item));
}

static struct file_search search_of(struct walk *walk, struct strings arguments)
{
	struct file_search search = { .is_for_library =
					      text_equal(walk->call->command, "find_library") };
	const char *mode = "";

	PUSH(walk->arena, &search.suffixes, ".");
	for (size_t i = 1; i < arguments.count; i++) {
		const char *word = arguments.items[i];

		if (text_is_one_of(word, FIND_KEYWORDS) || text_starts(word, "NO_"))
			mode = word;
		else if (text_equal(mode, "NAMES") || i == 1)
			PUSH(walk->arena, &search.names, word);
		else if (text_equal(mode, "PATH_SUFFIXES"))
			PUSH(walk->arena, &search.suffixes, word);
		else if (text_equal(arguments.items[i - 1], "ENV"))
			add_folders(walk, &search.folders,
				    walk_value(walk, arena_printf(walk->arena, "ENV{%s}", word)));
		else if (!text_equal(mode, "DOC"))
			add_folders(walk, &search.folders, word);
	}
	return search;
}

static void add_variable(struct walk *walk, struct strings *folders, const char *name)
{
	const struct variable *variable = variable_named(&walk->variables, name);

	add_folders(walk, folders, variable->values[SLOT_NORMAL]);
	add_folders(walk, folders, variable->values[SLOT_CACHE]);
	add_folders(walk, folders, walk_value(walk, arena_printf(walk->arena, "ENV{%s}", name)));
}

/* Each folder of PATH and its like counts with its parent, which may be a prefix. */
static struct strings usual_prefixes(struct walk *walk)
{
	struct arena *arena = walk->arena;
	struct strings named = { 0 }, prefixes = strings_copy(arena, walk->library->prefixes);

	FOR_EACH_STRING(name, walk->library->search_variables)
		add_variable(walk, &named, name);
	if (walk->package) {
		const char *root = arena_printf(arena, "%s_ROOT", walk->package->subject);

		add_variable(walk, &named, root);
		add_variable(walk, &named, text_upper(arena, root));
	}
	FOR_EACH_STRING(folder, named) {
		PUSH(arena, &prefixes, folder);
		PUSH(arena, &prefixes, path_parent(arena, folder));
	}
	return prefixes;
}

/* The folders below a prefix, with those of Debian's multiarch layout. */
static void add_prefix(struct arena *arena, struct file_search *search, const char *prefix)
{
	struct strings usual =
		text_split(arena, search->is_for_library ? ". lib lib64" : ". include", " ");

	FOR_EACH_STRING(name, usual)
		PUSH(arena, &search->folders, path_join(arena, prefix, name));

	const char *primary = path_join(arena, prefix, usual.items[1]);
	struct strings below = path_list(arena, primary);

	FOR_EACH_STRING(name, below)
		if (strstr(name, "-linux-"))
			PUSH(arena, &search->folders, path_join(arena, primary, name));
}

static bool may_hold(struct arena *arena, const struct file_search *search, const char *folder)
{
	FOR_EACH_STRING(name, search->names) {
		const char *library = arena_printf(arena, "%s/lib%s", folder, name);

		if (!is_known(library) || path_exists(path_join(arena, folder, name)) ||
		    (search->is_for_library &&
		     (path_exists(arena_printf(arena, "%s.so", library)) ||
		      path_exists(arena_printf(arena, "%s.a", library)))))
			return true;
	}
	return false;
}

/* The configure may yet download the file, to a folder of the project. */
static bool is_nowhere(struct walk *walk, struct file_search search)
{
	struct strings prefixes = strings_unique(walk->arena, usual_prefixes(walk));

	FOR_EACH_STRING(prefix, prefixes)
		add_prefix(walk->arena, &search, prefix);
	FOR_EACH_STRING(folder, search.folders) {
		if (walk->doubts.may_fetch && (path_is_below(folder, walk->store->folder) ||
					       path_is_below(folder, walk->store->source)))
			return false;
		FOR_EACH_STRING(suffix, search.suffixes)
			if (may_hold(walk->arena, &search, path_join(walk->arena, folder, suffix)))
				return false;
	}
	return search.names.count > 0;
}

/* A failure names the line, and this tells which option led there. */
static void note_find(struct walk *walk, const char *subject)
{
	if (walk->cause.option)
		PUSH(walk->arena, &walk->forecast.finds,
		     (struct hazard){ HAZARD_MISSING_LIBRARY, subject, walk_place(walk),
				      walk->cause.option });
}

/* The file system is searched only where a failure would be certain to stop the configure. */
static void run_find_file(struct walk *walk, struct strings arguments)
{
	const char *name = arguments.items[0], *found = variable_get(&walk->variables, name);
	bool is_required = strings_has(arguments, "REQUIRED");
	const struct variable *variable = variable_named(&walk->variables, name);

	note_find(walk, name);
	if (value_is_true(found) && (variable->values[SLOT_NORMAL] || variable->values[SLOT_CACHE]))
		return;

	bool is_searched = (walk->package || is_required) && !walk->cause.is_uncertain &&
			   walk->sees_this_machine;
	struct file_search search =
		is_searched ? search_of(walk, arguments) : (struct file_search){ 0 };
	bool is_missing = is_searched && is_nowhere(walk, search);

	walk_set(walk, name, NULL);
	variable_set(&walk->variables, name, SLOT_CACHE,
		     is_missing ? arena_printf(walk->arena, "%s-NOTFOUND", name) : UNKNOWN_TEXT);
	walk->has_failed_search |= is_missing;
	if (is_missing && is_required)
		walk_hazard(walk, HAZARD_MISSING_LIBRARY, search.names.items[0], true);
}

static void run_find_program(struct walk *walk, struct strings arguments)
{
	note_find(walk, arguments.items[0]);
	walk_set(walk, arguments.items[0], UNKNOWN_TEXT);
}

void walk_note_missing_package(struct walk *walk)
{
	PUSH(walk->arena, &walk->forecast.hazards, *walk->package);
}

/* find_package_handle_standard_args() */
static void run_standard_arguments(struct walk *walk, struct strings arguments)
{
	const char *result = arena_printf(walk->arena, "%s_FOUND", arguments.items[0]);
	bool is_missing = false;

	for (size_t i = 1; i < arguments.count; i++)
		is_missing |= text_ends(walk_value(walk, arguments.items[i]), "-NOTFOUND");
	walk_set(walk, result, is_missing ? "FALSE" : UNKNOWN_TEXT);
	walk_set(walk, text_upper(walk->arena, result), is_missing ? "FALSE" : UNKNOWN_TEXT);
	if (is_missing && walk->package && walk->has_failed_search && !walk->cause.is_uncertain &&
	    text_equal_nocase(arguments.items[0], walk->package->subject))
		walk_note_missing_package(walk);
}

static void note_python_headers(struct walk *walk, struct strings arguments, bool is_required)
{
	bool are_wanted = text_equal(arguments.items[0], "PythonLibs");

	FOR_EACH_STRING(word, arguments) {
		if (text_equal(word, "OPTIONAL_COMPONENTS"))
			break;
		are_wanted |= text_is_one_of(arguments.items[0], "Python Python3") &&
			      text_starts(word, "Development");
	}
	walk->forecast.requires_python_headers |= are_wanted && is_required;
}

/*
 * A module adds its package's folder to the search paths for a while, and the walk cannot follow
 * how it takes the folder out again.
 */
static void walk_module_script(struct walk *walk, const char *path)
{
	struct changes before = { 0 };

	FOR_EACH_STRING(name, walk->library->search_variables)
		PUSH(walk->arena, &before,
		     (struct change){
			     .name = name,
			     .value =
				     variable_named(&walk->variables, name)->values[SLOT_NORMAL] });
	walk_script(walk, path);
	FOR_EACH(const struct change, saved, before)
		if (!is_known(walk_value(walk, saved->name)))
			walk_set(walk, saved->name, saved->value);
}

static void run_find_module(struct walk *walk, const char *name, const char *path,
			    struct strings arguments)
{
	const struct hazard *outer = walk->package;
	bool had_failed = walk->has_failed_search, is_required = strings_has(arguments, "REQUIRED");
	struct hazard missing = { HAZARD_MISSING_LIBRARY, name, walk_place(walk),
				  walk->cause.option, true };

	walk->package = is_required && walk_is_certain(walk) ? &missing : NULL;
	walk->has_failed_search = false;
	walk_set(walk, arena_printf(walk->arena, "%s_FIND_REQUIRED", name),
		 is_required ? "1" : "0");
	walk_module_script(walk, path);
	walk->package = outer;
	walk->has_failed_search = had_failed;
}

static bool bypasses_module(struct walk *walk, struct strings arguments)
{
	const char *prefers = "CMAKE_FIND_PACKAGE_PREFER_CONFIG";
	const struct variable *variable = variable_named(&walk->variables, prefers);

	return strings_has(arguments, "CONFIG") || strings_has(arguments, "NO_MODULE") ||
	       value_is_true(
		       text_or(variable->values[SLOT_NORMAL], variable->values[SLOT_CACHE])) ||
	       index_has(&walk->fetched, text_lower(walk->arena, arguments.items[0]));
}

static void run_fetch_content_declare(struct walk *walk, struct strings arguments)
{
	index_add(walk->arena, &walk->fetched, text_lower(walk->arena, arguments.items[0]));
	walk_note_made(walk, arguments);
}

/* A find module is walked once, and again only where its failure would stop the configure. */
static void run_find_package(struct walk *walk, struct strings arguments)
{
	const char *name = arguments.items[0],
		   *result = arena_printf(walk->arena, "%s_FOUND", name);
	const char *path = bypasses_module(walk, arguments)
				   ? NULL
				   : walk_module(walk, arena_printf(walk->arena, "Find%s", name));
	bool is_required = strings_has(arguments, "REQUIRED") && !walk->cause.is_uncertain;

	note_find(walk, name);
	note_python_headers(walk, arguments, is_required);
	if (path && (index_add_once(walk->arena, &walk->modules, path) ||
		     (is_required && !text_equal(path, walk->file)))) {
		run_find_module(walk, name, path, arguments);
		return;
	}
	walk->doubts.has_unseen_module = true;
	variables_open_prefix(&walk->variables, name);
	walk_set(walk, result, UNKNOWN_TEXT);
	walk_set(walk, text_upper(walk->arena, result), UNKNOWN_TEXT);
}

const struct walk_command find_commands[] = {
	{ "find_library", run_find_file },
	{ "find_path", run_find_file },
	{ "find_file", run_find_program },
	{ "find_program", run_find_program },
	{ "find_package", run_find_package },
	{ "fetchcontent_declare", run_fetch_content_declare },
	{ "find_dependency", run_find_package },
	{ "find_package_handle_standard_args", run_standard_arguments },
	{ 0 },
};
