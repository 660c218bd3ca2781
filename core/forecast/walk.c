/* The flow of control: branches, loops, functions, scripts and folders. */
#include "core/forecast/walk.h"

#include "core/base/path.h"

/*
 * After that many steps in a loop and those inside it, the remaining items are taken as one unknown
 * item. After that many uncertain steps in a function, it is no longer entered from an uncertain
 * block. The other limits end a runaway script.
 */
enum {
	STEPS_IN_A_LOOP = 2000,
	STEPS_IN_A_FUNCTION = 4000,
	DEEPEST_CALL = 200,
	MOST_STEPS = 300000,
	MOST_BYTES = 32 << 20
};

enum { NUMBERED_ARGUMENTS = 16 };

enum jump { JUMP_NONE, JUMP_CONTINUE, JUMP_BREAK, JUMP_RETURN };

/* How a block ended. */
struct flow {
	enum jump jump;
	bool is_uncertain; /* the jump may not have been taken */
};

static struct flow run_block(struct walk *walk, const struct call *first, const struct call *end);

const char *walk_value(struct walk *walk, const char *name)
{
	return text_or(variable_get(&walk->variables, name), "");
}

void walk_set(struct walk *walk, const char *name, const char *value)
{
	variable_set(&walk->variables, name, SLOT_NORMAL, value);
}

const char *walk_path(struct walk *walk, const char *path)
{
	struct strings all = text_split(walk->arena,
					path_join(walk->arena,
						  walk_value(walk, "CMAKE_CURRENT_SOURCE_DIR"),
						  path),
					"/"),
		       parts = { 0 };

	FOR_EACH_STRING(part, all)
		if (text_equal(part, "..") && parts.count)
			parts.count--;
		else if (!text_equal(part, "."))
			PUSH(walk->arena, &parts, part);
	return is_known(path)
		       ? arena_printf(walk->arena, "/%s", strings_join(walk->arena, parts, "/"))
		       : UNKNOWN_TEXT;
}

const char *walk_place(const struct walk *walk)
{
	return line_place(walk->arena, walk->file, walk->call->line, walk->store->source);
}

bool walk_is_certain(const struct walk *walk)
{
	const struct cause *cause = &walk->cause;

	return !cause->is_uncertain &&
	       !(cause->rests_on_undefined && walk->doubts.has_unseen_module) &&
	       !(cause->is_conditional && walk->doubts.has_unseen_code);
}

void walk_hazard(struct walk *walk, enum hazard_kind kind, const char *subject, bool is_certain)
{
	PUSH(walk->arena, &walk->forecast.hazards,
	     (struct hazard){ kind, subject, walk_place(walk), walk->cause.option,
			      is_certain && walk_is_certain(walk) });
}

static struct strings arguments_of(struct walk *walk, const struct call *call)
{
	struct strings arguments = { 0 };

	FOR_EACH_STRING(word, call->words) {
		const char *text = variables_expand(&walk->variables, word + (*word == '"'));

		if (*word == '"' || (*text && !strchr(text, ';'))) {
			PUSH(walk->arena, &arguments, text);
			continue;
		}

		struct strings items = text_split(walk->arena, text, ";");

		FOR_EACH_STRING(item, items)
			PUSH(walk->arena, &arguments, item);
	}
	return arguments;
}

static struct flow either_flow(struct flow one, struct flow other)
{
	return (struct flow){ one.jump > other.jump ? one.jump : other.jump, true };
}

/* Walks a block that may not run, and leaves its writes in `left` without applying them. */
static struct flow run_uncertain(struct walk *walk, const struct call *first,
				 const struct call *end, struct writes *left)
{
	size_t mark = walk->variables.log.count;
	struct cause outer = walk->cause;

	walk->cause.is_uncertain = true;

	struct flow flow = run_block(walk, first, end);

	walk->cause = outer;
	variables_take_back(&walk->variables, mark, left);
	return (struct flow){ flow.jump, true };
}

static struct flow run_maybe(struct walk *walk, const struct call *first, const struct call *end)
{
	struct writes left = { 0 };
	struct flow flow = run_uncertain(walk, first, end, &left);

	variables_merge(&walk->variables, left);
	return flow;
}

/* What the conditions of the earlier branches rest on counts for the later ones too. */
static struct flow run_if(struct walk *walk, const struct call *branch)
{
	struct cause outer = walk->cause, cause = { outer.is_uncertain, true, outer.option };
	struct flow flow = { 0 };
	struct writes left = { 0 };
	enum truth runs = NO;
	bool is_in_doubt = false;

	for (; runs != YES && branch->end; branch = branch->end) {
		runs = text_equal(branch->command, "else")
			       ? YES
			       : walk_condition(walk, branch->words, &cause);
		is_in_doubt |= runs == UNKNOWN;
		walk->cause = cause;
		if (runs != NO && is_in_doubt)
			flow = either_flow(flow,
					   run_uncertain(walk, branch + 1, branch->end, &left));
		else if (runs == YES)
			flow = run_block(walk, branch + 1, branch->end);
	}
	walk->cause = outer;
	variables_merge(&walk->variables, left);
	return flow;
}

static struct strings loop_items(struct walk *walk, struct strings arguments)
{
	bool has_keywords = arguments.count > 1 && text_equal(arguments.items[1], "IN");
	const char *mode = "ITEMS";
	struct strings items = { 0 };

	for (size_t i = 1 + has_keywords; i < arguments.count; i++) {
		const char *word = arguments.items[i];

		if (text_is_one_of(word, "RANGE ZIP_LISTS"))
			return text_split(walk->arena, UNKNOWN_TEXT, ";");
		if (has_keywords && text_is_one_of(word, "LISTS ITEMS")) {
			mode = word;
			continue;
		}

		struct strings more =
			text_split(walk->arena,
				   text_equal(mode, "LISTS") ? walk_value(walk, word) : word, ";");

		FOR_EACH_STRING(item, more)
			PUSH(walk->arena, &items, item);
	}
	return items;
}

/* An unknown item may be any number of items, so that round is uncertain. */
static struct flow run_foreach(struct walk *walk, const struct call *call)
{
	struct strings arguments = arguments_of(walk, call), items = loop_items(walk, arguments);
	struct flow left = { 0 };
	long outer = walk->loop_deadline;

	walk->loop_deadline = outer ? outer : walk->steps + STEPS_IN_A_LOOP;
	FOR_EACH_STRING(item, items) {
		bool is_last = ++walk->steps > walk->loop_deadline;

		walk_set(walk, arguments.items[0], is_last ? UNKNOWN_TEXT : item);

		struct flow flow = (is_known(item) && !is_last && !left.jump
					    ? run_block
					    : run_maybe)(walk, call + 1, call->end);

		if (flow.jump >= JUMP_BREAK)
			left = flow.is_uncertain ? either_flow(left, flow) : flow;
		if (is_last || (left.jump && !left.is_uncertain))
			break;
	}
	walk->loop_deadline = outer;
	return left.jump == JUMP_RETURN ? left : (struct flow){ 0 };
}

static struct flow run_while(struct walk *walk, const struct call *call)
{
	struct flow flow = walk_condition(walk, call->words, &(struct cause){ 0 }) == NO
				   ? (struct flow){ 0 }
				   : run_maybe(walk, call + 1, call->end);

	return flow.jump == JUMP_RETURN ? flow : (struct flow){ 0 };
}

static struct changes bound_arguments(struct walk *walk, struct strings parameters,
				      struct strings arguments)
{
	struct arena *arena = walk->arena;
	struct changes bound = { 0 };
	const char *all = walk_list(walk, arguments, 0, arguments.count);

	for (size_t i = 1; i < parameters.count; i++)
		PUSH(arena, &bound,
		     (struct change){ .name = parameters.items[i],
				      .value = i <= arguments.count ? arguments.items[i - 1]
								    : UNKNOWN_TEXT });
	for (size_t i = 0; i < arguments.count && i < NUMBERED_ARGUMENTS; i++)
		PUSH(arena, &bound,
		     (struct change){ .name = arena_printf(arena, "ARGV%zu", i),
				      .value = arguments.items[i] });
	PUSH(arena, &bound,
	     (struct change){ .name = "ARGC",
			      .value = is_known(all) ? arena_printf(arena, "%zu", arguments.count)
						     : UNKNOWN_TEXT });
	PUSH(arena, &bound, (struct change){ .name = "ARGV", .value = all });
	PUSH(arena, &bound,
	     (struct change){
		     .name = "ARGN",
		     .value = walk_list(walk, arguments, parameters.count - 1, arguments.count) });
	return bound;
}

static struct flow run_definition(struct walk *walk, size_t at, struct strings arguments)
{
	struct definition definition = walk->functions.items[at];
	bool is_macro = text_equal(definition.call->command, "macro");
	long first_step = walk->steps;
	size_t mark = walk->variables.log.count;
	const char *caller = walk->file;
	struct changes outer = walk->variables.macro,
		       bound = bound_arguments(walk, definition.call->arguments, arguments);

	for (size_t i = 0; !is_macro && i < bound.count; i++)
		walk_set(walk, bound.items[i].name, bound.items[i].value);
	walk->variables.macro = is_macro ? bound : (struct changes){ 0 };
	walk->file = definition.file;

	struct flow flow = run_block(walk, definition.call + 1, definition.call->end);

	walk->file = caller;
	walk->variables.macro = outer;
	if (walk->cause.is_uncertain)
		walk->functions.items[at].uncertain_steps += walk->steps - first_step;
	if (is_macro)
		return flow;
	variables_leave_scope(&walk->variables, mark);
	return (struct flow){ 0 };
}

/*
 * If a function writes to a name that is not known, that may be any of its arguments. If it parses
 * its arguments, what it does with the paths among them is not known.
 */
static struct flow run_function(struct walk *walk, size_t at, struct strings arguments)
{
	const struct call *call = walk->call;
	size_t lost_writes = walk->variables.lost_writes, openings = walk->variables.openings;
	bool is_entered = at != NO_POSITION &&
			  (!walk->cause.is_uncertain ||
			   walk->functions.items[at].uncertain_steps < STEPS_IN_A_FUNCTION);
	struct flow flow = is_entered ? run_definition(walk, at, arguments) : (struct flow){ 0 };

	walk->call = call;
	if (!is_entered || walk->variables.lost_writes > lost_writes)
		walk_opaque(walk, arguments);
	if (!is_entered || walk->variables.openings > openings)
		walk_note_made(walk, arguments);
	return flow;
}

static const struct walk_command *built_in(const char *name)
{
	static const struct walk_command *const tables[] = { value_commands, option_commands,
							     script_commands, find_commands };

	for (size_t i = 0; i < COUNT_OF(tables); i++)
		for (const struct walk_command *command = tables[i]; command->name; command++)
			if (*command->name == *name && text_equal(command->name, name))
				return command;
	return NULL;
}

/*
 * A project may replace a built-in command, which then has an underscore before its name. That is
 * followed only where it matters: most replacements are copies of CMake's modules.
 */
static struct flow run_command(struct walk *walk, const struct call *call)
{
	size_t defined = index_last(&walk->function_names, call->command);
	bool is_replaced = defined != NO_POSITION &&
			   text_is_one_of(call->command, "add_subdirectory find_package");
	const struct walk_command *command =
		is_replaced ? NULL
			    : built_in(call->command +
				       (*call->command == '_' && defined == NO_POSITION));

	if (index_has(&walk->library->inert, call->command))
		return (struct flow){ 0 };

	struct strings arguments = arguments_of(walk, call);

	if (command && arguments.count)
		command->run(walk, arguments);
	else if (index_has(&walk->library->uses_files, call->command))
		walk_note_files(walk, arguments);
	else
		return run_function(walk, defined, arguments);
	return (struct flow){ 0 };
}

static void define(struct walk *walk, const struct call *call)
{
	struct strings arguments = arguments_of(walk, call);

	if (!arguments.count)
		return;
	index_add(walk->arena, &walk->function_names, text_lower(walk->arena, arguments.items[0]));
	PUSH(walk->arena, &walk->functions, (struct definition){ call, walk->file });
}

static struct flow run_call(struct walk *walk, const struct call *call)
{
	const char *command = call->command;

	walk->call = call;
	if (call->end && text_equal(command, "if"))
		return run_if(walk, call);
	if (call->end && text_is_one_of(command, "foreach while"))
		return (*command == 'f' ? run_foreach : run_while)(walk, call);
	if (call->end) {
		define(walk, call);
		return (struct flow){ 0 };
	}
	if (text_equal(command, "include_guard"))
		return (struct flow){ index_add_once(walk->arena, &walk->guarded, walk->file)
					      ? JUMP_NONE
					      : JUMP_RETURN };
	walk->doubts.has_unseen_code |= text_is_one_of(command, "block cmake_language") ||
					(text_equal(command, "return") && call->arguments.count);
	if (text_is_one_of(command, "return break continue"))
		return (struct flow){ *command == 'r'   ? JUMP_RETURN
				      : *command == 'b' ? JUMP_BREAK
							: JUMP_CONTINUE };
	return run_command(walk, call);
}

static const struct call *after(const struct call *call)
{
	while (call->end)
		call = call->end;
	return call + 1;
}

/* At a limit the block is skipped, and everything after it counts as uncertain. */
static struct flow run_block(struct walk *walk, const struct call *first, const struct call *end)
{
	struct flow flow = { 0 };
	const struct call *call = first;

	if (walk->depth >= DEEPEST_CALL || walk->steps > MOST_STEPS ||
	    walk->variables.expanded > MOST_BYTES)
		return (struct flow){ JUMP_RETURN, true };
	walk->depth++;
	for (; call < end && !flow.jump; call = after(call)) {
		walk->steps++;
		flow = run_call(walk, call);
	}
	if (flow.is_uncertain && call < end)
		flow = either_flow(flow, run_maybe(walk, call, end));
	walk->depth--;
	return flow;
}

static struct listfile script_at(struct library *library, const char *path)
{
	if (!index_has(&library->paths, path)) {
		index_add(library->arena, &library->paths, arena_strdup(library->arena, path));
		PUSH(library->arena, library,
		     path_is_regular(path) ? listfile_read(library->arena, path)
					   : (struct listfile){ 0 });
	}
	return library->items[index_last(&library->paths, path)];
}

static void enter_file(struct walk *walk, const char *path)
{
	walk->file = path;
	walk_set(walk, "CMAKE_CURRENT_LIST_FILE", path);
	walk_set(walk, "CMAKE_CURRENT_LIST_DIR", path ? path_parent(walk->arena, path) : NULL);
}

bool walk_script(struct walk *walk, const char *path)
{
	struct listfile script = script_at(walk->library, path);
	const char *caller = walk->file, *listed = walk_value(walk, "CMAKE_CURRENT_LIST_FILE");
	const struct call *call = walk->call;
	struct changes macro = walk->variables.macro;

	if (!script.count)
		return false;
	enter_file(walk, path);
	walk->variables.macro = (struct changes){ 0 };
	run_block(walk, script.items, script.items + script.count);
	walk->variables.macro = macro;
	enter_file(walk, caller ? listed : NULL);
	walk->file = caller;
	walk->call = call;
	return true;
}

bool walk_folder(struct walk *walk, const char *folder)
{
	size_t mark = walk->variables.log.count;
	const char *below = path_within(folder, walk->store->source);

	walk_set(walk, "CMAKE_CURRENT_SOURCE_DIR", folder);
	walk_set(walk, "CMAKE_CURRENT_BINARY_DIR",
		 !walk->file       ? walk->store->folder
		 : below != folder ? path_join(walk->arena, walk->store->folder, below)
				   : UNKNOWN_TEXT);

	bool has_script = walk_script(walk, path_join(walk->arena, folder, "CMakeLists.txt"));

	variables_leave_scope(&walk->variables, mark);
	return has_script;
}
