/* Running CMake after a write, and finding out what it made of each change. */
#include <string.h>

#include "core/base/path.h"
#include "core/cmake/internal.h"

/*
 * Whether -U and -D can pass the change unaltered. -U takes a glob, and -D strips blanks and quotes
 * and rewrites backslashes, all of which the cache file keeps.
 */
static bool survives_command_line(const struct change *change)
{
	return !strpbrk(change->name, ":=\" *?[") && !strpbrk(change->value, "'\\\t\r") &&
	       !text_ends(change->value, " ");
}

/* Whether no configure has declared the option, so that its name may be a typo. */
static bool is_undeclared(const struct config *config, const struct change *change)
{
	const struct option *option = options_find(&config->store->options, change->name);

	if (change->scope != SCOPE_OPTION || !change->value || change->implied ||
	    !type_is_editable(change->type))
		return false;
	return !option || (option->type == TYPE_UNINITIALIZED &&
			   !text_starts(option->name, "CMAKE_") && config_differs(config, change));
}

/* The entry is already in the cache, but CMake reports an unused name only if -D introduced it. */
static void define_again(struct arena *arena, const struct change *change, struct command *command)
{
	PUSH(arena, &command->argv, arena_printf(arena, "-U%s", change->name));
	PUSH(arena, &command->argv,
	     arena_printf(arena, "-D%s%s%s=%s", change->name, change->type ? ":" : "",
			  type_name(change->type), change->value));
}

/* If the project declares the option as a path, CMake resolves it against its current folder. */
static bool may_be_relative_path(const struct config *config, const struct change *change)
{
	return change->scope == SCOPE_OPTION && change->value &&
	       config_type(config, change->name) == TYPE_UNINITIALIZED && *change->value != '/' &&
	       value_constant(change->value) == UNKNOWN;
}

/* The generator is already in the cache, but CMake reports an unknown one only if -G names it. */
static void add_generator_argument(struct arena *arena, const struct config *config,
				   struct command *command)
{
	const char *name = config_option(config, "CMAKE_GENERATOR"),
		   *extra = text_or(config_option(config, "CMAKE_EXTRA_GENERATOR"), "");

	if (name && config_is_edited(config, "CMAKE_GENERATOR"))
		PUSH(arena, &command->argv,
		     arena_printf(arena, "-G%s%s%s", extra, *extra ? EXTRA_GENERATOR_DASH : "",
				  name));
}

/*
 * Some projects overwrite the host compiler before they enable CUDA. CUDAHOSTCXX beats that too,
 * and CMake reads it whenever it detects nvcc.
 */
static void pass_cuda_host(struct arena *arena, const struct config *config,
			   struct command *command)
{
	struct selection host = cmake_toolchain(arena, config).cuda_host;
	const char *exported = config_env(config, "CUDAHOSTCXX");
	bool detects_nvcc = !recorded_find(&cmake_folder_of(config)->recorded, "CUDA") ||
			    switch_causes(arena, config).count;

	if (exported ? !text_equal(exported, host.path)
		     : detects_nvcc && host.path && text_equal(host.option, CUDA_HOST_OPTION) &&
			       !path_is_folder(host.path))
		command_set_env(arena, command, "CUDAHOSTCXX", host.path);
}

void cmake_configure(struct arena *arena, const struct config *config, struct command *command)
{
	const struct store *store = config->store;
	const struct invocation *invocation = store->place.invocation;

	/* Given another path to the folder, CMake would record it and rebuild everything. */
	const char *folder =
		store->recorded_folder && path_same(store->recorded_folder, store->folder)
			? store->recorded_folder
			: store->folder;

	command->folder = folder;
	FOR_EACH(const struct change, change, config->staged) {
		if (is_undeclared(config, change) && survives_command_line(change))
			define_again(arena, change, command);
		if (invocation && invocation->typed_in && may_be_relative_path(config, change))
			command->folder = invocation->typed_in;
	}
	add_generator_argument(arena, config, command);
	for (size_t i = 0; invocation && i < invocation->configure_words.count; i++)
		PUSH(arena, &command->argv, invocation->configure_words.items[i]);
	PUSH(arena, &command->argv, folder);
	pass_cuda_host(arena, config, command);
}

struct index cmake_unread(struct arena *arena, const char *log)
{
	struct strings lines =
		text_split(arena, strstr(log, "Manually-specified variables were not used"), "\n");
	struct index names = { 0 };

	FOR_EACH_STRING(line, lines)
		if (text_starts(line, "    "))
			index_add(arena, &names, text_after(line, "    "));
	return names;
}

static const char *without_final_slashes(struct arena *arena, const char *path)
{
	size_t length = strlen(path);

	while (length > 1 && path[length - 1] == '/')
		length--;
	return arena_copy(arena, path, length);
}

/* Whether the values are equal, apart from the spelling that CMake gives them. */
static bool means_the_same(struct arena *arena, const struct config *after,
			   const struct option *option, const char *chosen)
{
	if (text_equal(option->value, chosen))
		return true;
	if (value_constant(chosen) != UNKNOWN && value_is_found(chosen))
		return value_constant(chosen) == value_constant(option->value);
	if (option->type != TYPE_PATH && option->type != TYPE_FILEPATH &&
	    !text_ends(option->name, "_COMPILER"))
		return false;
	return text_equal(without_final_slashes(arena, chosen), option->value) ||
	       recorded_matches(arena, after, chosen, option->value) ||
	       text_equal(path_absolute(arena, chosen), path_absolute(arena, option->value)) ||
	       path_same(path_join(arena, after->store->folder, chosen), option->value) ||
	       path_same(path_join(arena, text_or(after->store->source, ""), chosen),
			 option->value);
}

/* If the change names a compiler and the build uses a different one, returns that one. */
static const char *overruling_compiler(struct arena *arena, const struct config *after,
				       const struct change *change)
{
	FOR_EACH(const struct recorded_compiler, compiler, cmake_folder_of(after)->recorded) {
		const char *used = compiler->path;

		if (text_equal(change->name, CUDA_HOST_OPTION) && *compiler->host)
			used = compiler->host;
		else if (!text_equal(change->name,
				     arena_printf(arena, "CMAKE_%s_COMPILER", compiler->language)))
			continue;
		if (!recorded_matches(arena, after, change->value, used) &&
		    !path_same(change->value, used))
			return used;
	}
	return NULL;
}

/*
 * A dependent option whose condition is false keeps the chosen value in an INTERNAL entry, but the
 * project uses its fallback, which is nearly always OFF.
 */
static bool is_hidden(const struct config *before, const struct option *option,
		      const struct change *change)
{
	if (option->type != TYPE_INTERNAL || change->type == TYPE_INTERNAL)
		return false;
	if (value_constant(change->value) == UNKNOWN)
		return config_type(before, change->name) != TYPE_INTERNAL;
	return value_is_true(change->value);
}

static const char *never_read(struct arena *arena, const struct config *after,
			      const struct index *unread, const char *name)
{
	const char *nearest =
		index_last(unread, name) < MOST_GUESSES
			? text_nearest(name, options_names(arena, &after->store->options))
			: NULL;

	return nearest ? arena_printf(arena, "the project never read it; did you mean %s?", nearest)
		       : "the project never read it";
}

/*
 * A multi-config generator ignores the build type. ptconf builds the configuration of that name, so
 * it must exist.
 */
static struct step_result verify_configuration(struct arena *arena, const struct config *after,
					       const char *chosen)
{
	struct strings all = cmake_configurations(arena, after);

	FOR_EACH_STRING(configuration, all)
		if (text_equal_nocase(configuration, chosen))
			return (struct step_result){ .held = YES };
	return (struct step_result){ .held = NO,
				     .why = arena_printf(arena,
							 "CMAKE_CONFIGURATION_TYPES has only %s",
							 strings_join(arena, all, ", ")) };
}

struct step_result cmake_verify(struct arena *arena, const struct config *before,
				const struct config *after, const struct change *change,
				const struct index *unread)
{
	const struct option *option = options_find(&after->store->options, change->name);

	/*
	 * Unsetting asks for the default, so it holds whether or not the project declares the name
	 * again.
	 */
	if (!change->value)
		return (struct step_result){ .held = YES, .reverted = option != NULL };
	if (!option)
		return (struct step_result){ .held = NO,
					     .reverted = true,
					     .why = "configure removed it from the cache" };
	if (change->if_present && option->type == TYPE_UNINITIALIZED)
		return (struct step_result){ .reverted = true,
					     .is_superseded = true,
					     .why = "the project does not have it here" };
	if (!means_the_same(arena, after, option, change->value))
		return (struct step_result){ .held = NO,
					     .reverted = true,
					     .why = arena_printf(arena, "configure set it to '%s'",
								 option->value) };
	if (is_hidden(before, option, change))
		return (struct step_result){ .held = NO,
					     .why = "the project hides and ignores it while a "
						    "condition that it depends on is false" };
	if (text_equal(change->name, "CMAKE_BUILD_TYPE") && cmake_configuration(arena, after))
		return verify_configuration(arena, after, change->value);
	if (!change->implied && unread && index_has(unread, change->name))
		return (struct step_result){
			.held = NO, .why = never_read(arena, after, unread, change->name)
		};

	const char *used = overruling_compiler(arena, after, change);

	if (used)
		return (struct step_result){
			.held = NO, .why = arena_printf(arena, "the build uses %s", used)
		};
	return (struct step_result){ .held = YES,
				     .respelt = change->if_present ||
						!text_equal(option->value, change->value) };
}
