#include "core/trace/slice.h"

#include <string.h>

enum {
	MOST_VARIABLES = 3000,

	/* What each weaker kind of dependency adds to the distance. */
	SKIPPED_WRITE_DISTANCE = 2, /* a condition that guards another write of the variable */
	EARLY_EXIT_DISTANCE = 3,    /* a condition that guards an earlier return() or continue() */
	/* A condition that guards a call which only passes the sought text on. */
	PASSING_ON_DISTANCE = 3,
	NEIGHBOUR_DISTANCE = 6, /* a variable that only appears next to the sought text */
};

/* One use of a variable, which the slice has yet to follow. */
struct variable_use {
	const char *name;
	struct moment moment;
	int distance;
	bool may_carry;                      /* the sought text may come through it */
	const struct script *testing_script; /* the script that tests it, or NULL */
	/* A condition uses the name as a variable, and not as a word to compare with. */
	bool is_tested;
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
		ARRAY_OF(struct variable_use);
	} pending;
	struct index followed, names, controlling;
	/*
	 * The variable that each call in the project's scripts writes, whether it ran or not.
	 * `writes` has the calls.
	 */
	struct index outputs;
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

bool slice_has_sought(const struct slice *slice, const struct event *event)
{
	return any_matches(slice->sought, event->arguments);
}

/* The value of `name` if it is a parameter of the enclosing function or macro; else NULL. */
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

/*
 * Adds each ${...} in the text. For ${flags_${level}} that is `level`, and the outer variable that
 * its value selects.
 */
static void add_references(struct slice *slice, const char *text, struct variable_use use)
{
	struct arena *arena = slice->arena;
	struct strings names = regex_capture_all(arena, slice->reference, text);
	const char *outer = text;

	FOR_EACH_STRING(name, names) {
		use.name = name;
		PUSH(arena, &slice->pending, use);
		outer = text_replace(
			arena, outer, arena_printf(arena, "${%s}", name),
			text_replace(arena, value_at(slice, name, use.moment), "$", ""));
	}
	if (names.count && strstr(outer, "${"))
		add_references(slice, outer, use);
}

static void add_bare_names(struct slice *slice, struct strings arguments, struct variable_use use)
{
	for (size_t i = 0; i < arguments.count; i++) {
		use.name = arguments.items[i];
		use.is_tested =
			!i || text_is_one_of(arguments.items[i - 1], "NOT AND OR DEFINED (");
		if (regex_matches(slice->name, use.name))
			PUSH(slice->arena, &slice->pending, use);
	}
}

/* The event in which the condition ran on the way to `event`, or NULL. */
static const struct event *run_before(const struct event *event, const struct call *condition)
{
	while (event && event->line != condition->line)
		event = event->sibling;
	return event;
}

/* Adds the conditions around a call, and returns the distance beyond the outermost. */
static int add_conditions(struct slice *slice, const struct call *call, const struct event *event,
			  struct variable_use use)
{
	for (const struct call *block = call->block; block; block = block->block) {
		use.distance++;
		for (const struct call *branch = block; branch; branch = branch->previous) {
			const struct event *run = run_before(event, branch);

			use.moment = run ? moment_of(run) : use.moment;
			add_bare_names(slice, run ? run->arguments : branch->arguments, use);
			FOR_EACH_STRING(argument, branch->arguments)
				add_references(slice, argument, use);
		}
	}
	return use.distance;
}

static void add_early_exits(struct slice *slice, const struct event *event, const struct call *call,
			    int distance)
{
	for (const struct call *exit = event->script->listfile.items; exit < call; exit++)
		if (exit->body == call->body && text_is_one_of(exit->command, "return continue"))
			add_conditions(
				slice, exit, event,
				(struct variable_use){ .moment = moment_of(event),
						       .distance = distance + EARLY_EXIT_DISTANCE,
						       .testing_script = event->script });
}

/*
 * Whether the word is an unrelated variable next to the sought text. In "${A} -march=${B}", B is
 * part of a flag, but A matters only if it contains the sought text.
 */
static bool is_neighbour(const struct slice *slice, const char *word, struct moment moment)
{
	const char *name = regex_capture(slice->arena, slice->reference, word);

	return name && strlen(word) == strlen(name) + strlen("${}") &&
	       !slice_sought_writer(slice, name, moment) &&
	       !regex_matches(slice->sought, value_at(slice, name, moment));
}

static void add_inputs(struct slice *slice, const struct event *event, const struct call *call,
		       struct variable_use use)
{
	FOR_EACH_STRING(argument, call->arguments) {
		struct strings words = text_split(slice->arena, argument, BLANKS ";");

		FOR_EACH_STRING(word, words) {
			struct variable_use own = use;

			if (use.may_carry && slice_has_sought(slice, event) &&
			    is_neighbour(slice, word, use.moment)) {
				own.may_carry = false;
				own.distance += NEIGHBOUR_DISTANCE;
			}
			add_references(slice, word, own);
		}
	}
	if (text_is_one_of(event->command, "list string foreach separate_arguments") &&
	    !slice_has_sought(slice, event))
		add_bare_names(slice, event->arguments, use);
}

static void visit_call(struct slice *slice, const struct event *event, const struct call *call,
		       struct variable_use *use)
{
	bool has_sought = use->may_carry && slice_has_sought(slice, event);
	struct variable_use condition = { NULL, use->moment, use->distance, false, event->script };
	struct variable_use input = *use;

	if (has_sought && (!slice->source || event < slice->source))
		slice->source = event;
	if (has_sought && !any_matches(slice->sought, call->arguments))
		condition.distance += PASSING_ON_DISTANCE;
	input.distance += !has_sought;
	add_inputs(slice, event, call, input);
	add_early_exits(slice, event, call, condition.distance);

	int outermost = add_conditions(slice, call, event, condition);

	use->may_carry = use->may_carry && event->caller && slice_has_sought(slice, event->caller);
	use->distance = use->may_carry ? use->distance : outermost;
}

/* An event depends on its callers too. */
static void visit(struct slice *slice, const struct event *event, int distance, bool may_carry)
{
	struct variable_use use = { .distance = distance, .may_carry = may_carry };

	for (; event && !slice->visited[event - slice->trace->items]; event = event->caller) {
		slice->visited[event - slice->trace->items] = true;
		use.moment = moment_of(event);
		if (event_call(event))
			visit_call(slice, event, event_call(event), &use);
	}
}

void slice_add_event(struct slice *slice, const struct event *event, int distance)
{
	visit(slice, event, distance, slice_has_sought(slice, event));
}

void slice_add_variable(struct slice *slice, const char *name, struct moment moment)
{
	PUSH(slice->arena, &slice->pending, (struct variable_use){ name, moment, 0, true });
}

void slice_add_call(struct slice *slice, const struct script *script, const struct call *call)
{
	add_conditions(slice, call, NULL,
		       (struct variable_use){ .moment = moment_at_folder_end(slice->trace, NULL),
					      .testing_script = script });
}

/* Whether the variable's new value is built from its old one. */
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

const struct event *slice_sought_writer(const struct slice *slice, const char *name,
					struct moment moment)
{
	const struct event *found = NULL;

	while (slice->sought && (moment.before = trace_writer(slice->trace, name, moment))) {
		const struct event *writer = moment.before;
		bool appends = !text_equal(writer->command, "set");

		if (slice_has_sought(slice, writer) &&
		    (!found || count_sought(slice, writer) >= count_sought(slice, found)))
			found = writer;
		else if (found && !appends)
			break;
		if ((found == writer && appends) || !keeps_old_value(slice, writer, name))
			break;
	}
	return found;
}

/*
 * A name with one of these words is a switch for users, unlike MSVC or IS_ARM, which describe the
 * platform.
 */
#define TUNING_WORDS "(?i)NATIVE|PORTABLE|GENERIC|BASELINE|MARCH|SIMD|TUN(E|ING)|OPTIMI[SZ]|AVX|SSE"

/*
 * Whether the script expects the variable from a -D, though it never declares it. The script must
 * test it before anything has set it. It must also use its value, or else the name must match
 * TUNING_WORDS and never be set.
 */
static bool is_undeclared_input(const struct slice *slice, const struct variable_use *use)
{
	const char *reference = arena_printf(slice->arena, "${%s}", use->name);

	if (!use->testing_script || *use->name == '_' || text_starts(use->name, "CMAKE_") ||
	    text_starts(use->name, "ARG") || trace_writer(slice->trace, use->name, use->moment))
		return false;
	FOR_EACH(const struct call, call, use->testing_script->listfile) {
		if (text_is_one_of(call->command, "function macro foreach") &&
		    strings_has(call->arguments, use->name))
			return false;
		if (!command_is_condition(call->command) && !text_equal(call->command, "message") &&
		    strstr(strings_join(slice->arena, call->arguments, " "), reference))
			return true;
	}
	return use->is_tested && !index_has(&slice->outputs, use->name) &&
	       !text_ends(use->name, "_FOUND") && regex_find(slice->arena, TUNING_WORDS, use->name);
}

/*
 * Adds the words that the condition compares the variable `only` with. If `only` is NULL, does so
 * for every variable of the slice.
 */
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

static struct control control_of(const struct slice *slice, const struct variable_use *use,
				 const struct option *option)
{
	struct control control = { use->name, option, use->distance, option ? option->value : "" };

	FOR_EACH_POSITION(at, &slice->trace->outputs, use->name)
		if (!option && text_equal(slice->trace->items[at].command, "set"))
			control.value = event_value(slice->arena, &slice->trace->items[at]);
	for (size_t i = 0; use->testing_script && i < use->testing_script->listfile.count; i++)
		if (command_is_condition(use->testing_script->listfile.items[i].command))
			add_compared_words(slice, &use->testing_script->listfile.items[i],
					   use->name, &control.compared);
	control.compared = strings_unique(slice->arena, control.compared);
	return control;
}

static void add_skipped_writes(struct slice *slice, struct variable_use use)
{
	use.may_carry = false;
	use.distance += SKIPPED_WRITE_DISTANCE;
	FOR_EACH_POSITION(at, &slice->outputs, use.name) {
		use.testing_script = slice->writes.items[at].script;
		add_conditions(slice, slice->writes.items[at].call, NULL, use);
	}
}

static void follow(struct slice *slice, struct variable_use use)
{
	struct arena *arena = slice->arena;
	const struct option *option = options_find(&slice->trace->store->options, use.name);
	const struct event *sought_writer =
		use.may_carry ? slice_sought_writer(slice, use.name, use.moment) : NULL;
	struct moment moment = use.moment;

	if ((option || is_undeclared_input(slice, &use)) &&
	    index_add_once(arena, &slice->controlling, use.name))
		PUSH(arena, &slice->controls, control_of(slice, &use, option));

	/* The whole project appends to CMAKE_*_FLAGS, so follow only the sought text there. */
	bool is_shared = text_starts(use.name, "CMAKE_") && strstr(use.name, "_FLAGS");

	if (sought_writer)
		visit(slice, sought_writer, use.distance, true);
	while (!sought_writer && !is_shared &&
	       (moment.before = trace_writer(slice->trace, use.name, moment))) {
		visit(slice, moment.before, use.distance, use.may_carry);
		if (!keeps_old_value(slice, moment.before, use.name))
			break;
	}
	if (index_add_once(arena, &slice->names, use.name) && !is_shared)
		add_skipped_writes(slice, use);
}

/* Removes and returns the nearest pending use. On a tie, the one that was found first. */
static struct variable_use take_nearest(struct slice *slice)
{
	struct variable_use *nearest = slice->pending.items;

	FOR_EACH(struct variable_use, use, slice->pending)
		nearest = use->distance < nearest->distance ? use : nearest;

	struct variable_use taken = *nearest;

	memmove(nearest, nearest + 1, (size_t)(LAST(slice->pending) - nearest) * sizeof(*nearest));
	slice->pending.count--;
	return taken;
}

struct controls slice_finish(struct slice *slice)
{
	for (int taken = 0; slice->pending.count && taken < MOST_VARIABLES; taken++) {
		struct variable_use use = take_nearest(slice);
		const struct event *writer = trace_writer(slice->trace, use.name, use.moment);

		if (index_add_once(slice->arena, &slice->followed,
				   arena_printf(slice->arena, "%s %td %d%d", use.name,
						writer ? writer - slice->trace->items : -1,
						use.may_carry, use.testing_script != NULL)))
			follow(slice, use);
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
