#include "core/goal/effects.h"

#include "core/trace/origin.h"
#include "core/trace/override.h"

/* Beyond this distance in the slice, a switch has little to do with a line. */
enum { FARTHEST_SWITCH = 8 };

struct configure_report effects_of_success(struct configured *configured)
{
	struct arena *arena = configured->scenario.arena;
	const struct trace *trace = configured_trace(configured);
	struct configure_report report = { .is_traced = trace != NULL,
					   .has_no_cuda = trace && !scripts_mention(arena, trace,
										    CUDA_CALLS) };

	for (size_t i = 0; trace && i < trace->store->options.count; i++) {
		const struct option *option = &trace->store->options.items[i];
		const struct event *set =
			type_is_editable(option->type) ? override_find(arena, trace, option) : NULL;

		if (set)
			PUSH(arena, &report.overrides,
			     (struct option){ .name = option->name,
					      .value = event_value(arena, set),
					      .help = event_place(arena, trace, set) });
	}
	return report;
}

static bool is_changed(const struct outcome *outcome, const char *name)
{
	return steps_find(&outcome->steps, &(struct change){ .name = name }) != NULL;
}

/*
 * The switch that controls the origin: one that this commit changed, else the nearest that is on.
 * NULL if there is none.
 */
static const char *switch_behind(const struct origin *origin, const struct outcome *outcome)
{
	const char *nearest = NULL;

	FOR_EACH(const struct control, control, origin->controls) {
		const struct option *option = control->option;

		if (!option || !type_is_editable(option->type) ||
		    control->distance > FARTHEST_SWITCH ||
		    value_constant(option->value) == UNKNOWN || !value_is_found(option->value) ||
		    text_starts(option->name, "CMAKE_"))
			continue;
		if (is_changed(outcome, option->name))
			return option->name;
		if (!nearest && value_is_true(option->value))
			nearest = option->name;
	}
	return nearest;
}

/* The first sentence of the first error. NULL if there is none, as when CMake was killed. */
static const char *first_sentence(struct arena *arena, const char *log)
{
	const char *paragraph = regex_find(arena, "(?m)^CMake Error.*\\n((?:  .+\\n)+)", log);
	const char *text = paragraph
				   ? strings_join(arena, text_split(arena, paragraph, BLANKS), " ")
				   : regex_find(arena, "(?m)^CMake Error: (.+)", log);

	return text_or(regex_find(arena, "^(.{20,400}?\\.)(?: [A-Z]|$)", text),
		       regex_find(arena, "^.{1,400}", text));
}

struct configure_report effects_of_failure(struct configured *configured, const char *log,
					   const struct outcome *outcome)
{
	struct arena *arena = configured->scenario.arena;
	const struct trace *trace = configured_trace(configured);
	struct origin origin = trace ? origin_of_failure(arena, trace, log) : (struct origin){ 0 };
	const char *sentence = first_sentence(arena, log);

	if (!sentence)
		return (struct configure_report){ 0 };
	return (struct configure_report){ .failure = arena_printf(
						  arena, "%s%s%s%s", text_or(origin.place, ""),
						  origin.place ? ": " : "", sentence,
						  text_ends(sentence, ".") ? "" : "."),
					  .failed_option = switch_behind(&origin, outcome) };
}

/* The call that forced another value into the cache, or NULL. */
static const struct event *forcing_event(const struct trace *trace, const char *name)
{
	struct moment moment = moment_at_folder_end(trace, NULL);

	while ((moment.before = trace_writer(trace, name, moment)))
		if (event_declares(moment.before))
			return moment.before;
	return NULL;
}

static const char *forced_at(struct configured *configured, const char *name)
{
	const struct event *event = forcing_event(configured->trace, name);

	return event ? event_place(configured->scenario.arena, configured->trace, event) : NULL;
}

/*
 * A CMAKE_* option that ptconf chose for a setting need not hold if no goal is unmet: the setting
 * was then met in another way.
 */
static bool is_superseded(const struct step *step, const struct outcome *outcome)
{
	if (!step->change.implied || !text_starts(step->change.name, "CMAKE_"))
		return false;
	FOR_EACH(const struct goal_result, goal, outcome->goals)
		if (goal->met == NO)
			return false;
	return outcome->goals.count > 0;
}

static void verify_step(struct configured *configured, const struct configure_report *report,
			const struct outcome *outcome, struct step *step)
{
	struct arena *arena = configured->scenario.arena;
	const struct option *override = options_find(&report->overrides, step->change.name);
	struct step_result *result = &step->result;
	const char *place = result->reverted && result->held == NO && report->is_traced
				    ? forced_at(configured, step->change.name)
				    : NULL;

	if (place)
		result->why = arena_printf(arena, "%s (%s)", result->why, place);
	else if (override && !result->reverted)
		*result = (struct step_result){ .held = NO,
						.why = arena_printf(
							arena, "%s overrides it with '%s'",
							override->help, override->value) };
	else if (!report->is_traced && result->held == YES)
		*result = (struct step_result){
			.why = arena_printf(
				arena,
				"the cache has the value, but the project may override it: %s",
				configured->untraced)
		};
	if ((place || override) && is_superseded(step, outcome))
		*result = (struct step_result){ .why = result->why, .is_superseded = true };
}

void effects_verify_steps(struct configured *configured, const struct configure_report *report,
			  struct outcome *outcome)
{
	FOR_EACH(struct step, step, outcome->steps)
		if (step->change.scope == SCOPE_OPTION && step->change.value)
			verify_step(configured, report, outcome, step);
}

struct strings effects_features(struct arena *arena, const struct store *store,
				const struct configure_report *report)
{
	struct strings names = { 0 };

	FOR_EACH(const struct option, option, store->options) {
		const struct option *override =
			report ? options_find(&report->overrides, option->name) : NULL;

		if (option->type == TYPE_BOOL && !option->advanced &&
		    value_is_true((override ? override : option)->value))
			PUSH(arena, &names, arena_strdup(arena, option->name));
	}
	return names;
}

/* Without an earlier trace, an override is assumed to be new if a changed option controls it. */
static bool follows_from_a_step(struct configured *configured, const struct option *option,
				const struct outcome *outcome)
{
	struct arena *arena = configured->scenario.arena;
	struct origin origin = origin_of_event(arena, configured->trace,
					       override_find(arena, configured->trace, option));

	FOR_EACH(const struct control, control, origin.controls)
		if (control->distance <= FARTHEST_SWITCH && is_changed(outcome, control->name))
			return true;
	return false;
}

/* Why the switch is now off, or NULL if it is still on. */
static const char *why_off(struct configured *configured, const struct configure_report *report,
			   const struct option *option)
{
	struct arena *arena = configured->scenario.arena;
	const struct option *override = options_find(&report->overrides, option->name);
	const char *place = override            ? override->help
			    : report->is_traced ? forced_at(configured, option->name)
						: NULL;

	if (option->type == TYPE_INTERNAL)
		return "an option that it depends on is off";
	if (value_is_true((override ? override : option)->value))
		return NULL;
	return arena_printf(arena, "%s turned it off", text_or(place, "configure"));
}

void effects_find_lost(struct configured *configured, const struct configure_report *report,
		       struct strings features, bool knew_overrides, struct outcome *outcome)
{
	const struct store *store = configured->scenario.config.store;

	FOR_EACH_STRING(name, features) {
		const struct option *option = options_find(&store->options, name);
		const char *why = option && !is_changed(outcome, name)
					  ? why_off(configured, report, option)
					  : NULL;

		if (!why || (!knew_overrides && value_is_true(option->value) &&
			     option->type != TYPE_INTERNAL &&
			     !follows_from_a_step(configured, option, outcome)))
			continue;
		PUSH(configured->scenario.arena, &outcome->lost,
		     (struct lost_feature){ name, why });
	}
}

static bool is_feature_choice(const struct step *step)
{
	const char *value = step ? step->change.value : NULL;

	if (!step || step->change.scope != SCOPE_OPTION ||
	    text_ends(step->change.name, "_COMPILER"))
		return false;
	return value ? *value != '/' : *text_or(step->from, "/") != '/';
}

bool effects_may_be_chosen(const struct outcome *outcome)
{
	FOR_EACH(const struct step, step, outcome->steps)
		if (is_feature_choice(step))
			return true;
	return false;
}

/* Whether the trace shows that none of the commit's choices controls the line that turned it off.
 */
static bool is_off_by_itself(struct configured *configured, const struct option *option,
			     const struct outcome *outcome)
{
	struct arena *arena = configured->scenario.arena;
	const struct event *event = override_find(arena, configured->trace, option);

	event = event ? event : forcing_event(configured->trace, option->name);
	if (!event)
		return false;

	struct origin origin = origin_of_event(arena, configured->trace, event);

	FOR_EACH(const struct control, control, origin.controls)
		if (control->distance <= FARTHEST_SWITCH &&
		    is_feature_choice(
			    steps_find(&outcome->steps, &(struct change){ .name = control->name })))
			return false;
	return true;
}

/*
 * A hidden option may only lag behind a switch that an earlier configure forced off, and without an
 * earlier trace an override may be old. Such losses count only if the commands show them too.
 */
void effects_blame_toolchain(struct configured *configured, const struct configure_report *report,
			     bool knew_overrides, struct outcome *outcome)
{
	const struct options *options = &configured->scenario.config.store->options;

	FOR_EACH(struct lost_feature, feature, outcome->lost) {
		const struct option *option = options_find(options, feature->name);

		if (option->type == TYPE_INTERNAL)
			continue;
		if (!knew_overrides && value_is_true(option->value))
			feature->why =
				arena_printf(configured->scenario.arena,
					     "%s, and may have done so before", feature->why);
		else
			feature->by_toolchain = !effects_may_be_chosen(outcome) ||
						(report->is_traced &&
						 is_off_by_itself(configured, option, outcome));
	}
}
