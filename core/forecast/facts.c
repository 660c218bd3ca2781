/* Facts about what the next configure is expected to run into. */
#include "core/base/path.h"
#include "core/forecast/forecast.h"
#include "core/project/project.h"
#include "core/project/submodules.h"

enum { MOST_NAMED = 8 };

static const char *const ORIGIN = "the project's scripts";

static struct hazards hazards_of(const struct scenario *scenario, enum hazard_kind kind,
				 bool are_certain)
{
	void **slot = memo_slot(scenario->memos, "hazards");
	struct hazards some = { 0 };

	if (!*slot) {
		struct hazards *all = *slot = ARENA_NEW(scenario->memos->arena, struct hazards);
		struct scenario lasting = *scenario;

		lasting.arena = scenario->memos->arena;
		if (scenario->config.store->system->forecast)
			*all = forecast_hazards(&lasting);
	}
	FOR_EACH(const struct hazard, hazard, *(const struct hazards *)*slot)
		if (hazard->kind == kind && hazard->is_certain == are_certain)
			PUSH(scenario->arena, &some, *hazard);
	return some;
}

static struct strings subjects_of(const struct scenario *scenario, enum hazard_kind kind,
				  bool are_certain)
{
	struct hazards hazards = hazards_of(scenario, kind, are_certain);
	struct strings subjects = { 0 };

	FOR_EACH(const struct hazard, hazard, hazards)
		PUSH(scenario->arena, &subjects, hazard->subject);
	return strings_unique(scenario->arena, subjects);
}

static struct value in_words(const struct scenario *scenario, struct strings items)
{
	return value_text(strings_in_words(scenario->arena, items, MOST_NAMED), ORIGIN);
}

/*
 * A project that insists on all its submodules fetches them itself if it is a git checkout that has
 * none. That can fail only for want of a network, so those are not certain.
 */
static struct strings submodules(const struct scenario *scenario, bool are_certain)
{
	struct arena *arena = scenario->arena;
	struct conditions insists = scenario->world->project->needs_all_submodules;
	const char *source = scenario->config.store->source;
	struct strings names = subjects_of(scenario, HAZARD_EMPTY_SUBMODULE, are_certain);

	if (!source || !insists.count || conditions_hold(scenario, insists) != YES)
		return names;

	const struct submodules *found = submodules_of(scenario);
	bool fetches = !found->has_filled && path_exists(path_join(arena, source, ".git"));

	if (fetches == are_certain)
		return (struct strings){ 0 };
	FOR_EACH_STRING(path, found->empty_at_top)
		strings_add_once(arena, &names, path_within(path, source));
	return names;
}

static struct value needed_submodules(const struct scenario *scenario)
{
	return in_words(scenario, submodules(scenario, true));
}

static struct value wanted_submodules(const struct scenario *scenario)
{
	return in_words(scenario, submodules(scenario, false));
}

static struct value missing_folders(const struct scenario *scenario)
{
	struct hazards hazards = hazards_of(scenario, HAZARD_MISSING_FOLDER, true);
	struct strings folders = { 0 };

	FOR_EACH(const struct hazard, hazard, hazards)
		PUSH(scenario->arena, &folders,
		     arena_printf(scenario->arena, "%s (%s%s%s)", hazard->subject, hazard->place,
				  hazard->option ? ", because of " : "",
				  text_or(hazard->option, "")));
	return in_words(scenario, strings_unique(scenario->arena, folders));
}

static struct value old_scripts(const struct scenario *scenario, bool are_certain)
{
	struct hazards hazards = hazards_of(scenario, HAZARD_OLD_SCRIPT, are_certain);
	struct strings places = { 0 };

	FOR_EACH(const struct hazard, hazard, hazards)
		PUSH(scenario->arena, &places,
		     arena_printf(scenario->arena, "%s (%s)", hazard->place, hazard->subject));
	return in_words(scenario, strings_unique(scenario->arena, places));
}

static struct value reached_old_scripts(const struct scenario *scenario)
{
	return old_scripts(scenario, true);
}

static struct value possible_old_scripts(const struct scenario *scenario)
{
	return old_scripts(scenario, false);
}

static struct value missing_libraries(const struct scenario *scenario)
{
	return value_list(scenario->arena, subjects_of(scenario, HAZARD_MISSING_LIBRARY, true),
			  ORIGIN);
}

static struct hazard subject_library(const struct scenario *scenario)
{
	struct hazards hazards = hazards_of(scenario, HAZARD_MISSING_LIBRARY, true);

	FOR_EACH(const struct hazard, hazard, hazards)
		if (text_equal(hazard->subject, scenario->subject))
			return *hazard;
	return (struct hazard){ 0 };
}

static struct value required_at(const struct scenario *scenario)
{
	return value_text(subject_library(scenario).place, NULL);
}

static struct value option_of(const struct scenario *scenario, struct hazard hazard)
{
	return value_list(scenario->arena, text_split(scenario->arena, hazard.option, ""), ORIGIN);
}

static struct value required_by(const struct scenario *scenario)
{
	return option_of(scenario, subject_library(scenario));
}

/* The configure stops at its first error, and later ones may only follow from that. */
static struct hazard first_error(const struct scenario *scenario)
{
	struct hazards errors = hazards_of(scenario, HAZARD_FATAL_ERROR, true);
	bool has_other_cause = hazards_of(scenario, HAZARD_EMPTY_SUBMODULE, true).count ||
			       hazards_of(scenario, HAZARD_MISSING_LIBRARY, true).count;

	return errors.count && !has_other_cause ? errors.items[0] : (struct hazard){ 0 };
}

static struct value error(const struct scenario *scenario)
{
	struct hazard hazard = first_error(scenario);
	const char *text = regex_find(scenario->arena, "^.{0,300}(?<![. ])", hazard.subject);

	return value_text(hazard.place ? arena_printf(scenario->arena, "%s: %s", hazard.place,
						      text_or(text, "an error"))
				       : "",
			  ORIGIN);
}

static struct value error_option(const struct scenario *scenario)
{
	return option_of(scenario, first_error(scenario));
}

const struct fact forecast_facts[] = {
	{ "forecast.needed_submodules", FACT_TEXT, needed_submodules,
	  "The empty submodules that the build is certain to need", .is_internal = true },
	{ "forecast.wanted_submodules", FACT_TEXT, wanted_submodules,
	  "The empty submodules that the build may need", .is_internal = true },
	{ "forecast.missing_folders", FACT_TEXT, missing_folders,
	  "The folders that the scripts add, and that have no CMakeLists.txt",
	  .is_internal = true },
	{ "forecast.old_scripts", FACT_TEXT, reached_old_scripts,
	  "The lines that ask for a CMake before 3.5, and that are certain to be reached",
	  .is_internal = true },
	{ "forecast.possible_old_scripts", FACT_TEXT, possible_old_scripts,
	  "The lines that ask for a CMake before 3.5, and that may be reached",
	  .is_internal = true },
	{ "forecast.missing_libraries", FACT_LIST, missing_libraries,
	  "The required libraries that are in none of the folders that CMake searches",
	  .is_internal = true },
	{ "subject.required_at", FACT_TEXT, required_at,
	  "The line that requires the library that the subject names", .is_internal = true },
	{ "subject.required_by", FACT_LIST, required_by,
	  "The option because of which that line is reached, if any", .is_internal = true },
	{ "forecast.error", FACT_TEXT, error,
	  "The first of the project's own errors that the configure will reach; else empty",
	  .is_internal = true },
	{ "forecast.error_option", FACT_LIST, error_option,
	  "The option because of which that error is reached, if any", .is_internal = true },
	{ 0 },
};
