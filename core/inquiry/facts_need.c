/* Facts about something that a build needs: what it is, who asked for it, and how to install it. */
#include <string.h>

#include "core/base/path.h"
#include "core/forecast/forecast.h"
#include "core/inquiry/copies.h"
#include "core/inquiry/install.h"
#include "core/inquiry/places.h"
#include "core/rules/fact.h"

static struct value title(const struct scenario *scenario)
{
	return value_text(text_or(table_text(scenario->arena, known_package(scenario), "name"), ""),
			  NULL);
}

static struct value name(const struct scenario *scenario)
{
	return value_text(known_package(scenario) ? title(scenario).text : "it", NULL);
}

/* The name after "include/" may begin with a folder that is itself searched, such as opencv4. */
static const struct node *package_at(const struct scenario *scenario, const char *path)
{
	const char *name = regex_find(scenario->arena, ".*/include/(.+)", path);

	if (!name || places_match(scenario, "toolchain_headers", path))
		return NULL;

	const struct node *package = package_with_header(scenario, name);

	return package || !strchr(name, '/') ? package
					     : package_with_header(scenario, strchr(name, '/') + 1);
}

/* The first known package into whose headers the error or its notes point. */
static struct value quoted_title(const struct scenario *scenario)
{
	struct strings paths = quoted_paths(scenario);

	FOR_EACH_STRING(path, paths) {
		const struct node *package = package_at(scenario, path);

		if (package)
			return value_text(table_text(scenario->arena, package, "name"), NULL);
	}
	return value_text("", NULL);
}

/* Another Python's module is of no use to this one, but any other copy makes installing needless.
 */
static bool is_installed(const struct scenario *scenario)
{
	const struct clue *clue = scenario->clue;

	return clue->is_local && !text_equal(clue->inquiry, "module") &&
	       copy_elsewhere(scenario)->folder;
}

static struct value note(const struct scenario *scenario)
{
	const char *text = table_text(scenario->arena, known_package(scenario), "note");

	return value_text(text && !is_installed(scenario) ? text : "", NULL);
}

static struct value install(const struct scenario *scenario)
{
	if (is_installed(scenario))
		return value_text("", NULL);
	return value_text(strings_join(scenario->arena, install_commands(scenario), ", or "), NULL);
}

static bool is_in_cmake(const struct scenario *scenario)
{
	return regex_find(scenario->arena, "(?m)CMake Error.*\\n(?:.*\\n){0,3}\\z|\\A.*CMake Error",
			  scenario->clue->before) ||
	       regex_find(scenario->arena, "\\A.*CMake Error", scenario->clue->after);
}

static struct value is_cmakes(const struct scenario *scenario)
{
	return value_truth(truth_of(is_in_cmake(scenario)), NULL);
}

/*
 * Whether the file with the error lies in the source that defines the name: the table knows that
 * source by its paths, or else a folder or a library is called as the name begins.
 */
static struct value is_own(const struct scenario *scenario)
{
	struct arena *arena = scenario->arena;

	if (!scenario->clue || !scenario->clue->inquiry)
		return (struct value){ 0 };

	const struct node *package = known_package(scenario);
	const char *file = regex_find(arena, "\\A\\h*(?:\\S*\\bld[.\\w]*: )?([^\\s:(]+)[:(]",
				      scenario->clue->after),
		   *stem = regex_find(
			   arena, "^[a-z]\\w{2,}?(?=::)|^[a-z]{3,}(?=_)",
			   text_lower(arena, symbol_name(arena, scenario->clue->subject)));
	const char *pattern =
		package ? table_text(arena, package, "source")
		: stem && !text_equal(stem, "std")
			? arena_printf(
				  arena,
				  "(?i)(?:^|/)(?:%s(?:[-.][\\w.]+)?/|lib\\w*%s\\w*\\.(?:a|so))",
				  stem, stem)
			: NULL;

	return value_truth(truth_of(pattern && file && !places_match(scenario, "installed", file) &&
				    regex_matches(regex_of(arena, pattern), file)),
			   NULL);
}

static bool is_on(const struct scenario *scenario, const char *option)
{
	const char *value = option ? config_option(&scenario->config, option) : NULL;

	return value && value_constant(value) == YES;
}

/* The switch around a find_package() whose line the message names. */
static const char *foreseen_switch(const struct scenario *scenario)
{
	const struct clue *clue = scenario->clue;
	struct hazards finds = forecast_of(scenario)->finds;

	FOR_EACH(const struct hazard, find, finds) {
		const char *place = arena_printf(scenario->arena, " %s (", find->place);

		if (strstr(clue->before, place) || strstr(clue->after, place))
			return is_on(scenario, find->option) ? find->option : NULL;
	}
	return NULL;
}

/* Without a line of CMake to go by, a switch counts only if it alone is named after the subject. */
static const char *named_switch(const struct scenario *scenario)
{
	const struct regex *asks =
		regex_of(scenario->arena, "(?i)(?:^|_)(?:USE|WITH|ENABLE)_[^_]+$");
	const char *found = NULL;

	FOR_EACH(const struct option, option, config_store(&scenario->config)->options) {
		if (option->type != TYPE_BOOL || !is_on(scenario, option->name) ||
		    !regex_matches(asks, option->name) ||
		    !option_names_subject(scenario, option->name))
			continue;
		if (found)
			return NULL;
		found = option->name;
	}
	return found;
}

static const char *find_switch(const struct scenario *scenario)
{
	const struct configure_report *report = scenario->world->report;

	if (!is_in_cmake(scenario))
		return named_switch(scenario);
	if (report && report->failure && is_on(scenario, report->failed_option))
		return report->failed_option;
	return scenario->config.store->system->forecast ? foreseen_switch(scenario) : NULL;
}

static struct value asking_switch(const struct scenario *scenario)
{
	const char *option = scenario->clue->is_local ? find_switch(scenario) : NULL;

	return value_list(scenario->arena, text_split(scenario->arena, option, "\n"), NULL);
}

const struct fact need_facts[] = {
	{ "known.title", FACT_TEXT, title,
	  "The package to which the subject belongs; empty if unknown", .is_internal = true },
	{ "known.quoted_title", FACT_TEXT, quoted_title,
	  "The package into whose headers the message points; empty if unknown",
	  .is_internal = true },
	{ "known.name", FACT_TEXT, name, "That package, or \"it\"", .is_internal = true },
	{ "known.note", FACT_TEXT, note, "What else to know about installing it",
	  .is_internal = true },
	{ "need.install", FACT_TEXT, install,
	  "The commands that install it; empty if there is no need", .is_internal = true },
	{ "need.is_cmakes", FACT_BOOL, is_cmakes, "Whether it is CMake that did not find it",
	  .is_internal = true },
	{ "subject.is_own", FACT_BOOL, is_own,
	  "Whether a name or a symbol belongs to the source that has the error",
	  .is_internal = true },
	{ "need.switch", FACT_LIST, asking_switch, "The switch that asks for it",
	  .is_internal = true },
	{ 0 },
};
