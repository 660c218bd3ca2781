#include "core/cmake/collector.h"

#include <assert.h>
#include <string.h>

#include "core/base/path.h"
#include "core/base/regex.h"
#include "core/base/words.h"

struct compile {
	const char *node, *target, *source;
	size_t line;
};

struct link {
	const char *node, *target, *libraries;
};

struct configure_step {
	const char *node;
	struct sub_build sub_build;
};

struct collector {
	struct arena *arena;
	const struct store *store;
	const char *sought_flag;

	struct index nodes; /* the graph: an edge goes from nodes[i] to inputs[i] */
	struct strings inputs;

	struct index spellings; /* the text of the command behind each of `lines` */
	struct {
		ARRAY_OF(struct compile_line);
	} lines;
	struct {
		ARRAY_OF(struct compile);
	} compiles;
	struct {
		ARRAY_OF(struct link);
	} links;
	struct {
		ARRAY_OF(struct configure_step);
	} configure_steps;
	const struct regex *gpu_target, *target_folder, *cuda_source, *library, *optimised,
		*host_compiler, *cpu_flag;
};

struct collector *collector_new(const struct store *store, const char *sought_flag)
{
	struct arena *arena = arena_new();
	struct collector *collector = ARENA_NEW(arena, struct collector);

	*collector = (struct collector){
		.arena = arena,
		.store = store,
		.sought_flag = sought_flag,
		.gpu_target =
			regex_of(arena, "^(-gencode|--generate-code|-arch|-code|--gpu-\\w+|"
					"--cuda-gpu-arch|--offload-arch)=(.*(sm|compute|lto)_\\d|"
					"native$|all(-major)?$)"),
		.target_folder = regex_of(arena, "CMakeFiles/([^/]+)\\.dir\\b"),
		.cuda_source = regex_of(arena, "[^\\s\"'=]+\\.cu\\b"),
		.optimised = regex_of(arena, "^(?!.* (-fsanitize=|--coverage|-fprofile-arcs))"
					     ".* -O([1-9sz]|fast)?(?= |$)(?!.* -O[0g]( |$))"),
		.host_compiler =
			regex_of(arena, ".* (?:-ccbin|--compiler-bindir)[= ]\"?([^\\s\"]+)"),
		.cpu_flag = regex_of(arena, "(?<=[\\s=\"'])-m[a-z]{2}[\\w.=+-]*"),
		.library =
			regex_of(arena, "^(?|-l([\\w+.-]+)$|/.*/lib([^/]+?)\\.(?:a|so[.\\d]*)$)"),
	};
	return collector;
}

struct arena *collector_arena(const struct collector *collector)
{
	return collector->arena;
}

void collector_add_dependency(struct collector *collector, const char *node, const char *input)
{
	index_add(collector->arena, &collector->nodes, node);
	PUSH(collector->arena, &collector->inputs, input);
}

static const char *cpu_flags_of(struct arena *arena, const char *command)
{
	struct words words = words_for_host_compiler(arena, command);
	struct strings flags = { 0 };

	for (size_t i = 0; i < words.count; i++) {
		const char *word = words.items[i].text;

		if (word_takes_next(word))
			i++;
		else if (text_starts(word, "-m") && !text_starts(word, "-maxrregcount"))
			PUSH(arena, &flags, word);
	}
	return strings_join(arena, flags, " ");
}

/* Each flag is returned as one word, -name=value, however it was written. */
static struct strings gpu_flags_of(const struct collector *collector, const char *command)
{
	struct words words = words_split(collector->arena, command);
	struct strings flags = { 0 };

	FOR_EACH(const struct word, word, words) {
		const char *flag =
			*word->text != '-' || strchr(word->text, '=') || word == LAST(words)
				? word->text
				: arena_printf(collector->arena, "%s=%s", word->text, word[1].text);

		if (regex_matches(collector->gpu_target, flag))
			PUSH(collector->arena, &flags, flag);
	}
	return flags;
}

static bool has_word(struct arena *arena, const char *command, const char *wanted)
{
	struct words words = words_split(arena, command),
		     host = words_for_host_compiler(arena, command);

	FOR_EACH(const struct word, word, words)
		if (text_equal(word->text, wanted))
			return true;
	FOR_EACH(const struct word, word, host)
		if (text_equal(word->text, wanted))
			return true;
	return false;
}

/* The command, followed by the text of each @FILE in it that exists. */
static const char *with_response_files(const struct collector *collector, const char *command)
{
	struct arena *arena = collector->arena;
	struct words words =
		strchr(command, '@') ? words_split(arena, command) : (struct words){ 0 };
	const char *whole = command;

	FOR_EACH(const struct word, word, words) {
		const char *path = *word->text == '@' ? path_join(arena, collector->store->folder,
								  word->text + 1)
						      : NULL;

		if (path && path_is_regular(path))
			whole = arena_printf(arena, "%s %s", whole,
					     text_or(file_text(arena, path), ""));
	}
	return whole;
}

static struct compile_line read_line(const struct collector *collector,
				     const struct compile_command *command)
{
	struct arena *arena = collector->arena;
	const char *whole = with_response_files(
		collector, arena_printf(arena, "%s %s", command->launch, command->flags));
	struct words launch = words_split(arena, command->launch);
	struct compile_line line = { .language = arena_strdup(arena, command->language),
				     .cpu_flags = cpu_flags_of(arena, whole),
				     .gpu_flags = gpu_flags_of(collector, whole) };

	FOR_EACH(const struct word, word, launch)
		if (*word->text != '-')
			PUSH(arena, &line.programs, word->text);
	line.is_custom = command->is_custom;
	line.has_sought_flag =
		collector->sought_flag && has_word(arena, whole, collector->sought_flag);
	line.host_compiler = regex_capture(arena, collector->host_compiler, whole);
	line.is_optimised = regex_matches(collector->optimised, whole);
	line.cuda = line.gpu_flags.count || text_equal(line.language, "CUDA");
	return line;
}

/* Thousands of files share a few commands, and each of those is split only once. */
static size_t line_of(struct collector *collector, const struct compile_command *command)
{
	struct arena *scratch = arena_new();
	const char *key = arena_printf(scratch, "%s\n%s\n%s", text_or(command->language, ""),
				       command->launch, command->flags);

	if (!index_has(&collector->spellings, key)) {
		index_add(collector->arena, &collector->spellings,
			  arena_strdup(collector->arena, key));
		PUSH(collector->arena, &collector->lines, read_line(collector, command));
	}

	size_t at = index_last(&collector->spellings, key);

	arena_free(scratch);
	return at;
}

static const char *target_of(const struct collector *collector, const char *object)
{
	return text_or(regex_capture(collector->arena, collector->target_folder, object), "");
}

void collector_add_compile(struct collector *collector, const struct compile_command *command)
{
	const struct store *store = collector->store;
	const char *built = path_within(command->source, store->folder);
	const char *source = built == command->source && store->source
				     ? path_within(command->source, store->source)
				     : built;

	/* No flag decides which instructions an assembly file has. */
	if (text_starts(text_or(command->language, ""), "ASM"))
		return;
	PUSH(collector->arena, &collector->compiles,
	     (struct compile){ command->node, target_of(collector, command->object),
			       arena_strdup(collector->arena, source),
			       line_of(collector, command) });
}

void collector_add_link(struct collector *collector, const char *node, const char *object,
			const char *libraries)
{
	PUSH(collector->arena, &collector->links,
	     (struct link){ node, target_of(collector, object),
			    arena_strdup(collector->arena, libraries) });
}

/* The old FindCUDA module keeps the flags of each file in a script. */
static const char *flags_in_script(struct arena *arena, const char *command)
{
	const char *script =
		regex_find(arena, " -P \"?(/[^\"]*?_generated_[^\"]*?\\.cmake)", command);
	struct strings flags =
		regex_capture_all(arena, regex_of(arena, "(?m)^set\\(CUDA_NVCC_FLAGS (.*)\\) #"),
				  text_or(script ? file_text(arena, script) : NULL, ""));

	return flags.count ? text_replace(arena, strings_join(arena, flags, " "), ";", " ") : NULL;
}

/* ExternalProject ends the step by touching a stamp, NAME-configure. */
static void add_configure_step(struct collector *collector, const char *node, const char *command)
{
	struct arena *arena = collector->arena;
	const char *name = regex_find(arena, " -E touch \"?[^&]*/([^/&]+)-configure\"?$", command);
	struct words words = words_split(arena, command);

	if (name && words.count > 1 && text_equal(words.items[0].text, "cd"))
		PUSH(arena, &collector->configure_steps,
		     (struct configure_step){ node, { name, words.items[1].text } });
}

/*
 * Collects the -m flags of a custom command that runs a compiler, or that passes flags to another
 * build, as in make CFLAGS=...
 */
static void add_custom_cpu_flags(struct collector *collector, const char *node, const char *command)
{
	struct arena *arena = collector->arena;
	struct strings flags =
		strstr(command, "-m") && (strstr(command, " -c ") || strstr(command, "FLAGS"))
			? regex_capture_all(arena, collector->cpu_flag, command)
			: (struct strings){ 0 };

	if (flags.count)
		collector_add_compile(
			collector,
			&(struct compile_command){
				.node = node,
				.object = node,
				.source = text_or(
					regex_find(arena, " -c \"?([^-\\s\"][^\\s\"]*)", command),
					"a custom command"),
				.launch = "",
				.flags = strings_join(arena, flags, " "),
				.is_custom = true });
}

void collector_add_custom(struct collector *collector, const char *node, const char *command)
{
	struct arena *arena = collector->arena;
	const char *scripted =
		strstr(command, "_generated_") ? flags_in_script(arena, command) : NULL;
	const char *source = regex_capture(arena, collector->cuda_source, command);

	if (strstr(command, "-configure"))
		add_configure_step(collector, node, command);
	if (source && (scripted || gpu_flags_of(collector, command).count))
		collector_add_compile(collector, &(struct compile_command){
							 .node = node,
							 .object = node,
							 .source = source,
							 .language = "CUDA",
							 .launch = "",
							 .flags = text_or(scripted, command) });
	else
		add_custom_cpu_flags(collector, node, command);
}

/* Empty if the graph has no `all`. Every node then counts as reached. */
static struct index reachable_nodes(const struct collector *collector, struct strings roots)
{
	struct arena *arena = collector->arena;
	struct strings queue = { 0 };
	struct index reached = { 0 };

	if (!index_has(&collector->nodes, "all"))
		return reached;
	if (!roots.count)
		PUSH(arena, &queue, "all");
	FOR_EACH_STRING(root, roots)
		PUSH(arena, &queue, index_has(&collector->nodes, root) ? root : "all");
	while (queue.count) {
		const char *node = queue.items[--queue.count];

		if (index_add_once(arena, &reached, node))
			FOR_EACH_POSITION(at, &collector->nodes, node)
				PUSH(arena, &queue, collector->inputs.items[at]);
	}
	return reached;
}

/* The state for copying the reached commands from the collector's arena to the result's. */
struct collector_output {
	const struct collector *collector;
	struct arena *arena;
	struct index reached, lines, targets;
	/* The nodes of the compile and link steps. `owners` has the target of each. */
	struct index owned;
	struct strings owners;
	/* One for each of the collector's lines; equivalent lines have equal keys. */
	const char **keys;
	struct generated generated;
};

static bool is_reached(const struct collector_output *output, const char *node)
{
	return !node || !output->reached.count || index_has(&output->reached, node);
}

static const char *key_of(struct arena *arena, const struct compile_line *line)
{
	return arena_printf(arena, "%d%d%d%s\n%s\n%s\n%s\n%s", line->is_custom, line->is_optimised,
			    line->has_sought_flag, text_or(line->language, ""),
			    strings_join(arena, line->programs, " "),
			    text_or(line->host_compiler, ""), line->cpu_flags,
			    strings_join(arena, line->gpu_flags, " "));
}

static size_t keep_line(struct collector_output *output, size_t at)
{
	struct arena *arena = output->arena, *own = output->collector->arena;
	struct compile_line line = output->collector->lines.items[at];

	if (!output->keys[at])
		output->keys[at] = key_of(own, &line);
	if (index_add_once(own, &output->lines, output->keys[at])) {
		line.language = arena_strdup(arena, line.language);
		line.programs = strings_copy(arena, line.programs);
		line.host_compiler = arena_strdup(arena, line.host_compiler);
		line.cpu_flags = arena_strdup(arena, line.cpu_flags);
		line.gpu_flags = strings_copy(arena, line.gpu_flags);
		PUSH(arena, &output->generated.lines, line);
	}
	return index_last(&output->lines, output->keys[at]);
}

/* Adds the target if it is new. The pointer is valid until another one is added. */
static NEVER_NULL struct build_target *target_named(struct collector_output *output,
						    const char *name)
{
	if (index_add_once(output->collector->arena, &output->targets, name))
		PUSH(output->arena, &output->generated.targets,
		     (struct build_target){ .name = arena_strdup(output->arena, name) });
	assert(output->generated.targets.items);
	return &output->generated.targets.items[index_last(&output->targets, name)];
}

static void keep_compile(struct collector_output *output, const struct compile *compile)
{
	struct generated *generated = &output->generated;
	size_t line = keep_line(output, compile->line);
	struct build_target *target = target_named(output, compile->target);

	PUSH(output->arena, target,
	     (struct compiled_file){ arena_strdup(output->arena, compile->source), line });
	generated->lines.items[line].files++;
	generated->files++;
	generated->cuda_files += generated->lines.items[line].cuda;
}

static void note_owner(struct collector_output *output, const char *node, const char *target)
{
	index_add(output->collector->arena, &output->owned, node);
	PUSH(output->collector->arena, &output->owners, target);
}

/*
 * Marks `user` as a user of each target that its link step depends on. The walk stops at any step
 * that belongs to a target.
 */
static void add_user(struct collector_output *output, const struct link *link, size_t user)
{
	const struct collector *collector = output->collector;
	struct arena *scratch = arena_new();
	struct strings queue = { 0 };
	struct index seen = { 0 };

	PUSH(scratch, &queue, link->node);
	while (queue.count) {
		const char *node = queue.items[--queue.count];
		size_t owner = index_last(&output->owned, node);

		if (!index_add_once(scratch, &seen, node))
			continue;
		if (node == link->node || owner == NO_POSITION) {
			FOR_EACH_POSITION(at, &collector->nodes, node)
				PUSH(scratch, &queue, collector->inputs.items[at]);
			continue;
		}

		assert(output->owners.items);

		const char *name = output->owners.items[owner];
		struct build_target *used =
			index_has(&output->targets, name) && !text_equal(name, link->target)
				? target_named(output, name)
				: NULL;

		if (used && !(used->users.count && *LAST(used->users) == user))
			PUSH(output->arena, &used->users, user);
	}
	arena_free(scratch);
}

static void keep_link(struct collector_output *output, const struct link *link)
{
	const struct collector *collector = output->collector;
	struct words words = words_split(collector->arena, link->libraries);

	/* A library may be made of object libraries alone, and so have no file of its own. */
	target_named(output, link->target)->is_linked = true;
	FOR_EACH(const struct word, word, words) {
		const char *name = regex_capture(collector->arena, collector->library, word->text);

		if (name && path_within(word->text, collector->store->folder) == word->text &&
		    !strings_has(output->generated.libraries, name))
			PUSH(output->arena, &output->generated.libraries,
			     arena_strdup(output->arena, name));
	}
}

static void connect_targets(struct collector_output *output)
{
	const struct collector *collector = output->collector;

	FOR_EACH(const struct compile, compile, collector->compiles)
		note_owner(output, compile->node, compile->target);
	FOR_EACH(const struct link, link, collector->links)
		note_owner(output, link->node, link->target);
	FOR_EACH(const struct link, link, collector->links)
		if (is_reached(output, link->node))
			add_user(output, link, index_last(&output->targets, link->target));
}

struct generated collector_finish(struct collector *collector, struct arena *arena,
				  struct strings roots)
{
	struct collector_output output = { collector, arena, reachable_nodes(collector, roots) };

	output.keys = arena_alloc(collector->arena, collector->lines.count * sizeof(char *));
	FOR_EACH(const struct compile, compile, collector->compiles)
		if (is_reached(&output, compile->node))
			keep_compile(&output, compile);
	FOR_EACH(const struct link, link, collector->links)
		if (is_reached(&output, link->node))
			keep_link(&output, link);
	connect_targets(&output);
	FOR_EACH(const struct configure_step, step, collector->configure_steps)
		PUSH(arena, &output.generated.sub_builds,
		     (struct sub_build){ arena_strdup(arena, step->sub_build.name),
					 arena_strdup(arena, step->sub_build.folder),
					 is_reached(&output, step->node) });
	strings_sort(&output.generated.libraries);
	arena_free(collector->arena);
	return output.generated;
}
