#include "core/goal/why.h"

#include <string.h>

#include "core/goal/search.h"
#include "core/model/flag.h"
#include "core/trace/override.h"

enum { MOST_TARGETS_TRACED = 50, MOST_CONTROLS = 6, FARTHEST_CONTROL = 8, LONGEST_QUOTE = 100 };

struct explainer {
	struct arena *arena;
	const char *subject;
	struct why *why;
	struct index seen;
};

static void add(struct explainer *explainer, const char *kind, const char *place, const char *text)
{
	struct arena *arena = explainer->arena;

	if (index_add_once(arena, &explainer->seen,
			   arena_printf(arena, "%s %s", kind, text_or(place, text))))
		PUSH(arena, explainer->why, (struct why_line){ kind, place, text });
}

static const char *quote(struct arena *arena, const char *command, struct strings arguments)
{
	struct strings words = text_split(arena, strings_join(arena, arguments, " "), BLANKS);
	size_t length = 0, count = 0;

	while (count < words.count && (!count || length < LONGEST_QUOTE))
		length += strlen(words.items[count++]) + 1;

	bool is_cut = count < words.count;

	words.count = count;
	return arena_printf(arena, "%s(%s%s)", command, strings_join(arena, words, " "),
			    is_cut ? " ..." : "");
}

static void add_writes(struct explainer *explainer, const struct trace *trace, bool declarations)
{
	const struct option *option = options_find(&trace->store->options, explainer->subject);
	const struct event *override =
		option ? override_find(explainer->arena, trace, option) : NULL;

	FOR_EACH(const struct event, event, *trace)
		if (event_declares(event) == declarations &&
		    (declarations || event == override || !event->script->is_cmake_internal) &&
		    text_equal(command_output(event->command, event->arguments),
			       explainer->subject))
			add(explainer,
			    declarations        ? "declared"
			    : event == override ? "overridden"
						: "set",
			    event_place(explainer->arena, trace, event),
			    quote(explainer->arena, event->command, event->arguments));
}

static bool reads(const struct explainer *explainer, const struct call *call)
{
	const char *reference = arena_printf(explainer->arena, "${%s}", explainer->subject);

	FOR_EACH_STRING(argument, call->arguments)
		if (strstr(argument, reference) || (command_is_condition(call->command) &&
						    text_equal(argument, explainer->subject)))
			return true;
	return false;
}

/*
 * The scripts show the direct reads. The trace adds the conditions that got the option's name from
 * another variable.
 */
static void explain_option(struct explainer *explainer, const struct trace *trace)
{
	struct arena *arena = explainer->arena;

	add_writes(explainer, trace, true);
	for (size_t i = 0; i < trace->scripts.count; i++)
		FOR_EACH(const struct call, call, trace->scripts.items[i]->listfile)
			if (reads(explainer, call))
				add(explainer, "read",
				    script_place(arena, trace, trace->scripts.items[i], call->line),
				    quote(arena, call->command, call->arguments));
	FOR_EACH(const struct event, event, *trace)
		if (command_is_condition(event->command) && !event->script->is_cmake_internal &&
		    strings_has(event->arguments, explainer->subject))
			add(explainer, "read", event_place(arena, trace, event),
			    quote(arena, event->command, event->arguments));
	add_writes(explainer, trace, false);
}

static void add_origin(struct explainer *explainer, const struct origin *origin)
{
	size_t shown = 0;

	if (origin->place)
		add(explainer, "added", origin->place, "");
	if (origin->source_place)
		add(explainer, "written", origin->source_place, "");
	FOR_EACH(const struct control, control, origin->controls) {
		const struct option *option = control->option;

		if (!option || !type_is_editable(option->type) ||
		    control->distance > FARTHEST_CONTROL ||
		    (text_starts(option->name, "CMAKE_") &&
		     !strstr(option->value, explainer->subject)) ||
		    shown++ >= MOST_CONTROLS)
			continue;
		add(explainer, "control", NULL,
		    arena_printf(explainer->arena, "%s=%s", option->name, option->value));
	}
}

static void explain_flag(struct explainer *explainer, struct search *search)
{
	struct change goal = { .name = explainer->subject, .value = "", .implied = true };
	struct gaps gaps = goal_gaps(&search->now.scenario, &goal);
	const struct trace *trace = configured_trace(&search->now);

	FOR_EACH(const struct gap, gap, gaps)
		add(explainer, "target", NULL, gap->text);
	for (size_t i = 0; trace && i < gaps.count && i < MOST_TARGETS_TRACED; i++) {
		struct origin origin =
			gap_origin(&search->now.scenario, trace, &goal, &gaps.items[i]);

		add_origin(explainer, &origin);
	}
	explainer->why->unchecked = text_or(search->now.untraced, gaps.unchecked);
	if (!trace || !gaps.count)
		return;
	search_meet(search, &goal);
	FOR_EACH_STRING(reason, search->reasons)
		add(explainer, "fix", NULL, reason);
	if (search->results.count && search->results.items[0].met == NO)
		add(explainer, "no fix", NULL, search->results.items[0].why);
}

/* For a system without a configure step, the answer is every mention in its files. */
static void explain_mentions(struct explainer *explainer, const struct store *store)
{
	struct arena *arena = explainer->arena;

	FOR_EACH(const struct option, flag, store->flags)
		if (strstr(mention_word(arena, flag), explainer->subject))
			PUSH(arena, explainer->why,
			     (struct why_line){ flag->overridden_by ? "overridden" : "set",
						flag_origin(arena, flag, store->folder),
						mention_word(arena, flag) });
}

static bool explain_by_trace(struct explainer *explainer, const struct scenario *scenario,
			     struct scratch *scratch, struct error *error)
{
	struct search search = { scratch, scenario };

	bool configures = scratch_configure_baseline(scratch, scenario, &search.now, error);

	if (scratch->was_stopped || !search.now.scenario.world)
		return false;
	if (configures && is_flag(explainer->subject))
		explain_flag(explainer, &search);
	else if (!is_flag(explainer->subject) && configured_trace(&search.now))
		explain_option(explainer, search.now.trace);
	explainer->why->unchecked =
		text_or(explainer->why->unchecked,
			configures ? search.now.untraced
				   : "the scripts after the point where configure fails");
	return !scratch->was_stopped || fail(error, "the search was stopped");
}

bool why_explain(const struct scenario *scenario, const char *subject,
		 const struct observer *observer, struct why *why, struct error *error)
{
	struct explainer explainer = { scenario->arena, subject, why };
	struct scratch scratch = { observer };
	struct world world = *scenario->world;
	struct scenario seeking = *scenario;

	*why = (struct why){ 0 };
	if (!scenario->config.store->system->capabilities.has_configure_step) {
		explain_mentions(&explainer, config_store(&scenario->config));
		return true;
	}
	world.sought_flag = is_flag(subject) ? subject : NULL;
	seeking.world = &world;

	bool ok = explain_by_trace(&explainer, &seeking, &scratch, error);

	scratch_close(&scratch);
	return ok;
}
