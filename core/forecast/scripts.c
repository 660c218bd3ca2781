/* The commands that bring in more scripts, and those at which a configure can stop. */
#include "core/base/path.h"
#include "core/base/version.h"
#include "core/forecast/walk.h"

#define OLDEST_FOR_CMAKE_4 "3.5"
#define LANGUAGES "C CXX CUDA HIP Fortran"

static const char *empty_submodule_around(const struct walk *walk, const char *path)
{
	FOR_EACH_STRING(folder, walk->library->empty_submodules)
		if (text_equal(path, folder) || path_is_below(path, folder))
			return path_within(folder, walk->store->source);
	return NULL;
}

void walk_note_written(struct walk *walk, const char *path)
{
	enum { MOST_PATHS = 2000 };

	if (walk->made.count < MOST_PATHS)
		PUSH(walk->arena, &walk->made, walk_path(walk, path));
	else
		walk->doubts.may_fetch = true;
}

void walk_note_made(struct walk *walk, struct strings arguments)
{
	FOR_EACH_STRING(word, arguments) {
		const char *path = *word == '/' ? walk_path(walk, word) : "";

		if ((path_is_below(path, walk->store->source) ||
		     path_is_below(path, walk->store->folder)) &&
		    !path_is_regular(path) && !text_equal(path, walk->store->folder) &&
		    !text_equal(path, walk_value(walk, "CMAKE_CURRENT_SOURCE_DIR")))
			walk_note_written(walk, path);
	}
}

bool walk_may_have_made(const struct walk *walk, const char *path)
{
	for (size_t i = 0; !walk->doubts.may_fetch && i < walk->made.count; i++) {
		const char *made = walk->made.items[i];

		if (text_equal(path, made) || path_is_below(path, made) ||
		    path_is_below(made, path))
			return true;
	}
	return walk->doubts.may_fetch;
}

/* Returns whether the path lies in an empty submodule. */
static bool note_path(struct walk *walk, const char *path, bool is_certain)
{
	const char *submodule = empty_submodule_around(walk, path);

	if (submodule && !walk_may_have_made(walk, path))
		walk_hazard(walk, HAZARD_EMPTY_SUBMODULE, submodule,
			    is_certain && !walk->doubts.ran_script);
	return submodule != NULL;
}

/* A folder of headers may be named and never used, so none of these is certain to fail. */
void walk_note_files(struct walk *walk, struct strings arguments)
{
	for (size_t i = 0; walk->library->empty_submodules.count && i < arguments.count; i++) {
		const char *word = arguments.items[i];
		const char *path = text_or(text_after(word, "$<BUILD_INTERFACE:"), word);

		if (strchr(path, '/'))
			note_path(
				walk,
				walk_path(walk, arena_copy(walk->arena, path, strcspn(path, ">"))),
				false);
	}
}

/* A file directly in the build folder is the user's own, unless the scripts write it. */
bool walk_is_generated(const struct walk *walk, const char *path)
{
	const char *below = path_within(path, walk->store->folder);

	if (below == path)
		return !is_known(path);
	return !text_ends(below, ".cmake") || strchr(below, '/') || walk->doubts.ran_script ||
	       walk_may_have_made(walk, path);
}

/* What a project of its own does is for itself. Any other folder may act for the rest. */
static bool walk_subproject(struct walk *walk, const char *folder)
{
	struct doubts doubts = walk->doubts;
	size_t projects = walk->projects;
	bool has_script = walk_folder(walk, folder);

	if (walk->projects > projects)
		walk->doubts = doubts;
	return has_script;
}

static void run_add_subdirectory(struct walk *walk, struct strings arguments)
{
	const char *folder = walk_path(walk, arguments.items[0]),
		   *below = path_within(folder, walk->store->source);

	if (walk_is_generated(walk, folder) || walk_subproject(walk, folder) ||
	    note_path(walk, folder, true))
		return;
	if (below != folder && !walk_may_have_made(walk, folder) &&
	    !path_exists(path_join(walk->arena, folder, "CMakeLists.txt")))
		walk_hazard(walk, HAZARD_MISSING_FOLDER, below, !walk->doubts.ran_script);
}

const char *walk_module(struct walk *walk, const char *name)
{
	struct strings folders =
		text_split(walk->arena, walk_value(walk, "CMAKE_MODULE_PATH"), ";");

	FOR_EACH_STRING(folder, folders) {
		const char *path =
			walk_path(walk, arena_printf(walk->arena, "%s/%s.cmake", folder, name));

		if (!walk_is_generated(walk, path) && path_is_regular(path))
			return path;
	}
	return NULL;
}

/* A module that is not the project's is CMake's. Any other script that is unseen may set anything.
 */
static void run_include(struct walk *walk, struct strings arguments)
{
	const char *name = arguments.items[0];
	bool is_module = is_known(name) && !strpbrk(name, "/.");
	const char *path = is_module ? walk_module(walk, name) : walk_path(walk, name);

	if (!path && text_starts(name, "Find"))
		variables_open_prefix(&walk->variables, text_after(name, "Find"));
	if (!path ||
	    (!walk_is_generated(walk, path) && (walk_script(walk, path) || path_exists(path))))
		return;
	if (!strings_has(arguments, "OPTIONAL"))
		note_path(walk, path, true);
	variables_open_all(&walk->variables);
	walk->doubts.has_unseen_code |= !walk->cause.is_uncertain;
}

/* "2.8...3.20" asks for the policies of its upper end. */
static void check_policy_version(struct walk *walk, const char *range)
{
	const char *dots = strstr(range, "..."), *version = dots ? text_after(dots, "...") : range;
	const char *floor =
		text_or(variable_get(&walk->variables, "CMAKE_POLICY_VERSION_MINIMUM"),
			text_or(walk->variables.initial(walk->variables.data,
							"ENV{CMAKE_POLICY_VERSION_MINIMUM}"),
				""));

	if (is_known(version) && version_is_valid(version) && is_known(floor) &&
	    version_compare(version, OLDEST_FOR_CMAKE_4) < 0 &&
	    (!version_is_valid(floor) || version_compare(floor, OLDEST_FOR_CMAKE_4) < 0))
		walk_hazard(walk, HAZARD_OLD_SCRIPT, version,
			    !strings_has(walk->made, walk->file) &&
				    (!walk->doubts.ran_script || walk->depth == 1));
}

static void run_version(struct walk *walk, struct strings arguments)
{
	if (arguments.count < 2 || !text_equal(arguments.items[0], "VERSION"))
		return;
	check_policy_version(walk, arguments.items[1]);
	if (!text_equal(walk->call->command, "cmake_policy"))
		walk_set(walk, "CMAKE_MINIMUM_REQUIRED_VERSION", arguments.items[1]);
}

static bool script_chooses_compiler(struct walk *walk, const char *language)
{
	const char *name = arena_printf(walk->arena, "CMAKE_%s_COMPILER", language);
	const struct variable *variable = variable_named(&walk->variables, name);

	return variable->values[SLOT_NORMAL] ||
	       !text_equal(variable->values[SLOT_CACHE],
			   walk->variables.initial(walk->variables.data, name));
}

static void run_enable_language(struct walk *walk, struct strings arguments)
{
	FOR_EACH_STRING(word, arguments)
		if (text_is_one_of(word, LANGUAGES) && !walk->cause.is_uncertain &&
		    !strings_has(arguments, "OPTIONAL") && !script_chooses_compiler(walk, word))
			strings_add_once(walk->arena, &walk->forecast.languages, word);
}

/* A project that names no language has C and C++. */
static struct strings project_languages(struct walk *walk, struct strings arguments)
{
	struct strings languages = { 0 };

	for (size_t i = 1; i < arguments.count; i++)
		if (text_is_one_of(arguments.items[i], "VERSION DESCRIPTION HOMEPAGE_URL"))
			i++;
		else
			PUSH(walk->arena, &languages, arguments.items[i]);
	return languages.count ? languages : text_split(walk->arena, "C CXX", " ");
}

static void run_project(struct walk *walk, struct strings arguments)
{
	const char *name = arguments.items[0],
		   *source = walk_value(walk, "CMAKE_CURRENT_SOURCE_DIR"),
		   *binary = walk_value(walk, "CMAKE_CURRENT_BINARY_DIR");
	const char *is_top = text_equal(source, walk->store->source) ? "ON" : "OFF";

	walk->projects++;
	walk_set(walk, "PROJECT_NAME", name);
	walk_set(walk, "PROJECT_SOURCE_DIR", source);
	walk_set(walk, "PROJECT_BINARY_DIR", binary);
	walk_set(walk, "PROJECT_IS_TOP_LEVEL", is_top);
	walk_set(walk, arena_printf(walk->arena, "%s_IS_TOP_LEVEL", name), is_top);
	variable_set(&walk->variables, arena_printf(walk->arena, "%s_SOURCE_DIR", name), SLOT_CACHE,
		     source);
	if (value_is_true(is_top))
		walk_set(walk, "CMAKE_PROJECT_NAME", name);
	run_enable_language(walk, project_languages(walk, arguments));
}

static const char *message_of(struct walk *walk, struct strings arguments)
{
	struct arena *arena = walk->arena;
	const char *text = strings_join(
		arena, (struct strings){ arguments.items + 1, arguments.count - 1 }, "");

	return text_replace(arena, strings_join(arena, text_split(arena, text, BLANKS), " "),
			    UNKNOWN_TEXT, "...");
}

/*
 * A variable that looks undefined may be set in a way that the walk does not follow, so an error
 * that rests on one is not reported.
 */
static void run_message(struct walk *walk, struct strings arguments)
{
	const struct cause *cause = &walk->cause;

	if (!text_is_one_of(arguments.items[0], "FATAL_ERROR SEND_ERROR") ||
	    (cause->missing_path && note_path(walk, cause->missing_path, true)) ||
	    !walk_is_certain(walk))
		return;
	if (walk->package && walk->has_failed_search)
		walk_note_missing_package(walk);
	else if (!cause->rests_on_undefined)
		walk_hazard(walk, HAZARD_FATAL_ERROR, message_of(walk, arguments), true);
}

static void run_configure_file(struct walk *walk, struct strings arguments)
{
	walk_note_files(walk, (struct strings){ arguments.items, 1 });
	if (arguments.count > 1)
		walk_note_written(walk, path_join(walk->arena,
						  walk_value(walk, "CMAKE_CURRENT_BINARY_DIR"),
						  arguments.items[1]));
}

/* git can fetch submodules only into a clone. */
static void run_execute_process(struct walk *walk, struct strings arguments)
{
	bool is_clone = path_exists(path_join(walk->arena, walk->store->source, ".git"));

	FOR_EACH_STRING(word, arguments) {
		walk->doubts.may_fetch |= regex_matches(walk->library->fetches, word) &&
					  (is_clone || !text_equal(word, "submodule"));
		walk->doubts.ran_script |= regex_matches(walk->library->changes_source, word);
	}
	if (is_clone || !strings_has(arguments, "submodule"))
		walk_note_made(walk, arguments);
	walk_opaque(walk, arguments);
}

const struct walk_command script_commands[] = {
	{ "configure_file", run_configure_file },
	{ "execute_process", run_execute_process },
	{ "add_subdirectory", run_add_subdirectory },
	{ "include", run_include },
	{ "cmake_minimum_required", run_version },
	{ "cmake_policy", run_version },
	{ "enable_language", run_enable_language },
	{ "project", run_project },
	{ "message", run_message },
	{ 0 },
};
