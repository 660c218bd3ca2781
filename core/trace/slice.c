#include "core/trace/slice.h"

#include <string.h>

enum {
	MOST_VARIABLES = 3000,

	/* What a weaker link adds to the distance. */
	BY_SKIPPED_WRITE = 2, /* the condition kept another value from being written */
	BY_EARLY_EXIT = 3,    /* or a return() from running */
	BY_PASSING_ON = 3, /* or the sought text from being handed on; others decide what it is */
	BY_NEIGHBOUR = 6,  /* the variable only stands beside the sought text */
};

/* A variable that is still to be looked into. */
struct lead {
	const char *name;
	struct moment moment;
	int distance;
	bool carries;                /* the sought text may come through it */
	const struct script *tester; /* the script that tests it, or NULL */
	bool is_tested; /* it stands where a condition takes a variable, and not a word to compare
			   with */
};

struct written_call {
	const struct script *script;
	const struct call *call;
};

struct slice {
	struct arena *arena;
	const struct trace *trace;
	const struct regex *sought, *reference, *name;
	bool *visited; /* by event */
	struct {
		ARRAY_OF(struct lead);
	} leads;
	struct index followed, names, controlling;
	struct index outputs; /* with `writes`: what the project's scripts may write, run or not */
	struct {
		ARRAY_OF(struct written_call);
	} writes;
	struct controls controls;
	const struct event *source;
};

struct slice *slice_new(struct arena *arena, const struct trace *trace, const struct regex *sought)
{
	struct slice *slice = ARENA_NEW(arena, struct slice);

	*slice = (struct slice){ arena,
				 trace,
				 sought,
				 regex_of(arena, "\\$\\{([\\w.+-]+)\\}"),
				 regex_of(arena, "^[A-Za-z_][\\w.+-]*$"),
				 arena_alloc(arena, trace->count * sizeof(bool)) };
	for (size_t i = 0; i < trace->scripts.count; i++) {
		const struct script *script = trace->scripts.items[i];

		FOR_EACH(const struct call, call, script->listfile) {
			index_add(arena, &slice->outputs,
				  command_output(call->command, call->arguments));
			PUSH(arena, &slice->writes, (struct written_call){ script, call });
		}
	}
	return slice;
}

static bool any_matches(const struct regex *pattern, struct strings words)
{
	FOR_EACH_STRING(word, words)
		if (regex_matches(pattern, word))
			return true;
	return false;
}

bool slice_seeks(const struct slice *slice, const struct event *event)
{
	return any_matches(slice->sought, event->arguments);
}

/* The argument of the function or macro that the moment is in, or NULL. */
static const char *parameter_at(const struct slice *slice, const char *name, struct moment moment)
{
	const struct event *event = moment.before;
	const struct call *call = event <= LAST(*slice->trace) ? event_call(event) : NULL;

	for (size_t i = 1; call && call->body && i < call->body->arguments.count; i++)
		if (text_equal(call->body->arguments.items[i], name) && event->caller &&
		    i <= event->caller->arguments.count)
			return event->caller->arguments.items[i - 1];
	return NULL;
}

/* What a variable holds, as far as the trace or the cache tells. */
static const char *value_at(const struct slice *slice, const char *name, struct moment moment)
{
	const struct event *writer = trace_writer(slice->trace, name, moment);
	const struct option *option = options_find(&slice->trace->store->options, name);
	const char *parameter = parameter_at(slice, name, moment);

	if (parameter && (!writer || writer < moment.before->caller))
		return parameter;
	if (writer && writer->arguments.count == 3 &&
	    text_is_one_of(writer->arguments.items[0], "TOUPPER TOLOWER"))
		return (text_equal(writer->arguments.items[0], "TOUPPER")
				? text_upper
				: text_lower)(slice->arena, writer->arguments.items[1]);
	return writer ? event_value(slice->arena, writer) : option ? option->value : "";
}

/* Of ${flags_${level}} both level and, by its value, the outer variable. */
static void add_references(struct slice *slice, const char *text, struct lead lead)
{
	struct arena *arena = slice->arena;
	struct strings names = regex_capture_all(arena, slice->reference, text);
	const char *outer = text;

	FOR_EACH_STRING(name, names) {
		lead.name = name;
		PUSH(arena, &slice->leads, lead);
		outer = text_replace(
			arena, outer, arena_printf(arena, "${%s}", name),
			text_replace(arena, value_at(slice, name, lead.moment), "$", ""));
	}
	if (names.count && strstr(outer, "${"))
		add_references(slice, outer, lead);
}

static void add_bare_names(struct slice *slice, struct strings arguments, struct lead lead)
{
	for (size_t i = 0; i < arguments.count; i++) {
		lead.name = arguments.items[i];
		lead.is_tested =
			!i || text_is_one_of(arguments.items[i - 1], "NOT AND OR DEFINED (");
		if (regex_matches(slice->name, lead.name))
			PUSH(slice->arena, &slice->leads, lead);
	}
}

/* The run of a condition that led to the event, or NULL. */
static const struct event *run_before(const struct event *event, const struct call *condition)
{
	while (event && event->line != condition->line)
		event = event->sibling;
	return event;
}

/* Adds the conditions around a call, and returns the distance beyond the outermost. */
static int add_conditions(struct slice *slice, const struct call *call, const struct event *event,
			  struct lead lead)
{
	for (const struct call *block = call->block; block; block = block->block) {
		lead.distance++;
		for (const struct call *branch = block; branch; branch = branch->previous) {
			const struct event *run = run_before(event, branch);

			lead.moment = run ? moment_of(run) : lead.moment;
			add_bare_names(slice, run ? run->arguments : branch->arguments, lead);
			FOR_EACH_STRING(argument, branch->arguments)
				add_references(slice, argument, lead);
		}
	}
	return lead.distance;
}

static void add_early_exits(struct slice *slice, const struct event *event, const struct call *call,
			    int distance)
{
	for (const struct call *exit = event->script->listfile.items; exit < call; exit++)
		if (exit->body == call->body && text_is_one_of(exit->command, "return continue"))
			add_conditions(slice, exit, event,
				       (struct lead){ .moment = moment_of(event),
						      .distance = distance + BY_EARLY_EXIT,
						      .tester = event->script });
}

/* In "${A} -march=${B}", B is part of a flag, and A matters only if the sought text is in it. */
static bool is_neighbour(const struct slice *slice, const char *word, struct moment moment)
{
	const char *name = regex_capture(slice->arena, slice->reference, word);

	return name && strlen(word) == strlen(name) + strlen("${}") &&
	       !slice_introducer(slice, name, moment) &&
	       !regex_matches(slice->sought, value_at(slice, name, moment));
}

static void add_inputs(struct slice *slice, const struct event *event, const struct call *call,
		       struct lead lead)
{
	FOR_EACH_STRING(argument, call->arguments) {
		struct strings words = text_split(slice->arena, argument, BLANKS ";");

		FOR_EACH_STRING(word, words) {
			struct lead own = lead;

			if (lead.carries && slice_seeks(slice, event) &&
			    is_neighbour(slice, word, lead.moment)) {
				own.carries = false;
				own.distance += BY_NEIGHBOUR;
			}
			add_references(slice, word, own);
		}
	}
	if (text_is_one_of(event->command, "list string foreach separate_arguments") &&
	    !slice_seeks(slice, event))
		add_bare_names(slice, event->arguments, lead);
}

static void visit_call(struct slice *slice, const struct event *event, const struct call *call,
		       struct lead *lead)
{
	bool has_it = lead->carries && slice_seeks(slice, event);
	struct lead condition = { NULL, lead->moment, lead->distance, false, event->script };
	struct lead input = *lead;

	if (has_it && (!slice->source || event < slice->source))
		slice->source = event;
	if (has_it && !any_matches(slice->sought, call->arguments))
		condition.distance += BY_PASSING_ON;
	input.distance += !has_it;
	add_inputs(slice, event, call, input);
	add_early_exits(slice, event, call, condition.distance);

	int outermost = add_conditions(slice, call, event, condition);

	lead->carries = lead->carries && event->caller && slice_seeks(slice, event->caller);
	lead->distance = lead->carries ? lead->distance : outermost;
}

/* An event depends on its callers too. */
static void visit(struct slice *slice, const struct event *event, int distance, bool carries)
{
	struct lead lead = { .distance = distance, .carries = carries };

	for (; event && !slice->visited[event - slice->trace->items]; event = event->caller) {
		slice->visited[event - slice->trace->items] = true;
		lead.moment = moment_of(event);
		if (event_call(event))
			visit_call(slice, event, event_call(event), &lead);
	}
}

void slice_add_event(struct slice *slice, const struct event *event, int distance)
{
	visit(slice, event, distance, slice_seeks(slice, event));
}

void slice_add_variable(struct slice *slice, const char *name, struct moment moment)
{
	PUSH(slice->arena, &slice->leads, (struct lead){ name, moment, 0, true });
}

void slice_add_call(struct slice *slice, const struct script *script, const struct call *call)
{
	add_conditions(slice, call, NULL,
		       (struct lead){ .moment = moment_at_folder_end(slice->trace, NULL),
				      .tester = script });
}

/* Whether the old value lives on in the new one. */
static bool keeps_old_value(const struct slice *slice, const struct event *writer, const char *name)
{
	const struct call *call = event_call(writer);

	if (text_is_one_of(writer->command, "list string") && writer->arguments.count > 1 &&
	    text_equal(writer->arguments.items[1], name) &&
	    !text_starts(writer->arguments.items[0], "TO"))
		return true;

	/* A macro writes set(${variable} "${${variable}} more"). */
	const char *written = call ? command_output(call->command, call->arguments) : name;

	return !call || strstr(strings_join(slice->arena, call->arguments, " "),
			       arena_printf(slice->arena, "${%s}", text_or(written, name)));
}

static size_t count_sought(const struct slice *slice, const struct event *event)
{
	return regex_capture_all(slice->arena, slice->sought,
				 strings_join(slice->arena, event->arguments, " "))
		.count;
}

const struct event *slice_introducer(const struct slice *slice, const char *name,
				     struct moment moment)
{
	const struct event *found = NULL;

	while (slice->sought && (moment.before = trace_writer(slice->trace, name, moment))) {
		const struct event *writer = moment.before;
		bool appends = !text_equal(writer->command, "set");

		if (slice_seeks(slice, writer) &&
		    (!found || count_sought(slice, writer) >= count_sought(slice, found)))
			found = writer;
		else if (found && !appends)
			break;
		if ((found == writer && appends) || !keeps_old_value(slice, writer, name))
			break;
	}
	return found;
}

/* Such a name is a switch for users, where MSVC or IS_ARM states a fact about the platform. */
#define TUNING_WORDS "(?i)NATIVE|PORTABLE|GENERIC|BASELINE|MARCH|SIMD|TUN(E|ING)|OPTIMI[SZ]|AVX|SSE"

/* A script takes a variable by -D if it tests it before anything has set it, and either uses its
 * value or never sets it. */
static bool is_undeclared_input(const struct slice *slice, const struct lead *lead)
{
	const char *reference = arena_printf(slice->arena, "${%s}", lead->name);

	if (!lead->tester || *lead->name == '_' || text_starts(lead->name, "CMAKE_") ||
	    text_starts(lead->name, "ARG") || trace_writer(slice->trace, lead->name, lead->moment))
		return false;
	FOR_EACH(const struct call, call, lead->tester->listfile) {
		if (text_is_one_of(call->command, "function macro foreach") &&
		    strings_has(call->arguments, lead->name))
			return false;
		if (!command_is_condition(call->command) && !text_equal(call->command, "message") &&
		    strstr(strings_join(slice->arena, call->arguments, " "), reference))
			return true;
	}
	return lead->is_tested && !index_has(&slice->outputs, lead->name) &&
	       !text_ends(lead->name, "_FOUND") &&
	       regex_find(slice->arena, TUNING_WORDS, lead->name);
}

/* Those for one variable, or with NULL for every variable of the slice. */
static void add_compared_words(const struct slice *slice, const struct call *condition,
			       const char *only, struct strings *words)
{
	const char *const *arguments = condition->arguments.items;

	for (size_t i = 2; i < condition->arguments.count; i++) {
		const char *name =
			text_or(regex_capture(slice->arena, slice->reference, arguments[i - 2]),
				arguments[i - 2]);

		if (!text_is_one_of(arguments[i - 1], "STREQUAL EQUAL MATCHES") ||
		    text_starts(name, "CMAKE_") ||
		    !(only ? text_equal(name, only) : index_has(&slice->names, name)))
			continue;

		struct strings own = text_split(slice->arena, arguments[i], "^$()|");

		FOR_EACH_STRING(word, own)
			PUSH(slice->arena, words, word);
	}
}

static struct control control_of(const struct slice *slice, const struct lead *lead,
				 const struct option *option)
{
	struct control control = { lead->name, option, lead->distance,
				   option ? option->value : "" };

	FOR_EACH_POSITION(at, &slice->trace->outputs, lead->name)
		if (!option && text_equal(slice->trace->items[at].command, "set"))
			control.value = event_value(slice->arena, &slice->trace->items[at]);
	for (size_t i = 0; lead->tester && i < lead->tester->listfile.count; i++)
		if (command_is_condition(lead->tester->listfile.items[i].command))
			add_compared_words(slice, &lead->tester->listfile.items[i], lead->name,
					   &control.compared);
	control.compared = strings_unique(slice->arena, control.compared);
	return control;
}

static void add_skipped_writes(struct slice *slice, struct lead lead)
{
	lead.carries = false;
	lead.distance += BY_SKIPPED_WRITE;
	FOR_EACH_POSITION(at, &slice->outputs, lead.name) {
		lead.tester = slice->writes.items[at].script;
		add_conditions(slice, slice->writes.items[at].call, NULL, lead);
	}
}

static void follow(struct slice *slice, struct lead lead)
{
	struct arena *arena = slice->arena;
	const struct option *option = options_find(&slice->trace->store->options, lead.name);
	const struct event *introducer =
		lead.carries ? slice_introducer(slice, lead.name, lead.moment) : NULL;
	struct moment moment = lead.moment;

	if ((option || is_undeclared_input(slice, &lead)) &&
	    index_add_once(arena, &slice->controlling, lead.name))
		PUSH(arena, &slice->controls, control_of(slice, &lead, option));

	/* The whole project adds to these, so only the sought text is followed through them. */
	bool is_shared = text_starts(lead.name, "CMAKE_") && strstr(lead.name, "_FLAGS");

	if (introducer)
		visit(slice, introducer, lead.distance, true);
	while (!introducer && !is_shared &&
	       (moment.before = trace_writer(slice->trace, lead.name, moment))) {
		visit(slice, moment.before, lead.distance, lead.carries);
		if (!keeps_old_value(slice, moment.before, lead.name))
			break;
	}
	if (index_add_once(arena, &slice->names, lead.name) && !is_shared)
		add_skipped_writes(slice, lead);
}

/* Of equally near ones, the first that was found. */
static struct lead take_nearest(struct slice *slice)
{
	struct lead *nearest = slice->leads.items;

	FOR_EACH(struct lead, lead, slice->leads)
		nearest = lead->distance < nearest->distance ? lead : nearest;

	struct lead taken = *nearest;

	memmove(nearest, nearest + 1, (size_t)(LAST(slice->leads) - nearest) * sizeof(*nearest));
	slice->leads.count--;
	return taken;
}

struct controls slice_finish(struct slice *slice)
{
	for (int taken = 0; slice->leads.count && taken < MOST_VARIABLES; taken++) {
		struct lead lead = take_nearest(slice);
		const struct event *writer = trace_writer(slice->trace, lead.name, lead.moment);

		if (index_add_once(slice->arena, &slice->followed,
				   arena_printf(slice->arena, "%s %td %d%d", lead.name,
						writer ? writer - slice->trace->items : -1,
						lead.carries, lead.tester != NULL)))
			follow(slice, lead);
	}
	return slice->controls;
}

const struct event *slice_source(const struct slice *slice)
{
	return slice->source;
}

struct strings slice_compared_words(const struct slice *slice)
{
	struct strings words = { 0 };

	FOR_EACH(const struct written_call, written, slice->writes)
		if (command_is_condition(written->call->command))
			add_compared_words(slice, written->call, NULL, &words);
	return strings_unique(slice->arena, words);
}
